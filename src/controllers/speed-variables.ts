import type { LitElement } from 'lit';
import { adoptSheets } from '../browser/style-sheets.js';
import type { Playback } from '../timing/playback.js';

/**
 * Sets `--hedge-time-scale` and `--hedge-play-state` on an element. They go in a style sheet in its
 * shadow root. The `style` attribute belongs to the page's framework, which would remove the values
 * or warn about them during hydration.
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
      // The element may have moved from another document, and lost its style sheet.
      published = undefined;
      if (host.hasUpdated) publish();
    },
  });
}
