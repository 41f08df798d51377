import type { LitElement, ReactiveController } from 'lit';

/**
 * Publishes `--hedge-time-scale` on an element. It goes in a sheet of the shadow root, because a
 * framework owns the `style` attribute: it would wipe the value, or warn of it when hydrating.
 */
export function publishTimeScale(host: LitElement, timeScale: () => number): void {
  let sheet: CSSStyleSheet | undefined;
  let published: number | undefined;
  const controller: ReactiveController = {
    hostUpdated() {
      if (published === timeScale()) return;
      published = timeScale();
      if (!sheet) host.shadowRoot?.adoptedStyleSheets.push((sheet = new CSSStyleSheet()));
      sheet?.replaceSync(`:host{--hedge-time-scale:${published}}`);
    },
  };
  host.addController(controller);
}
