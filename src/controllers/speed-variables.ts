import type { LitElement } from 'lit';
import { adoptSheets } from '../browser/style-sheets.js';
import type { Playback } from '../timing/playback.js';

/**
 * Publishes `--hedge-time-scale` and `--hedge-play-state` on an element. They go in a sheet of the
 * shadow root, because a framework owns the `style` attribute: it would wipe the values, or warn
 * of them when hydrating.
 */
export function publishSpeed(host: LitElement, playback: () => Playback): void {
  let sheets: CSSStyleSheet[] = [];
  let published: string | undefined;
  const publish = (): void => {
    const { resolved, paused } = playback();
    const state = paused ? 'paused' : 'running';
    const cssText = `:host{--hedge-time-scale:${resolved.timeScale};--hedge-play-state:${state}}`;
    if (cssText === published || !host.shadowRoot) return;
    published = cssText;
    sheets = adoptSheets(host.shadowRoot, [cssText], sheets);
  };
  host.addController({
    hostUpdated: publish,
    hostConnected() {
      // It may have come from another document, and left its sheet there.
      published = undefined;
      if (host.hasUpdated) publish();
    },
  });
}
