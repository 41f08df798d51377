import type { ReactiveElement } from 'lit';
import { ifRemoved } from '../../browser/if-removed.js';
import type { GameStore } from '../../store/game-store.js';

/** Tells a store when its element joins or leaves the page, and when the player comes back to it. */
export function reportPresence(host: ReactiveElement, store: GameStore): void {
  let stopListening: (() => void) | undefined;
  host.addController({
    hostConnected() {
      const page = host.ownerDocument;
      const view = page.defaultView;
      const onVisibility = (): void => void (page.hidden || store.cameIntoView());
      const onShow = (event: PageTransitionEvent): void =>
        void (event.persisted && store.cameIntoView(true));
      page.addEventListener('visibilitychange', onVisibility);
      view?.addEventListener('pageshow', onShow);
      stopListening = () => {
        page.removeEventListener('visibilitychange', onVisibility);
        view?.removeEventListener('pageshow', onShow);
      };
      store.setOnPage(true);
    },
    hostDisconnected() {
      stopListening?.();
      ifRemoved(host, () => store.setOnPage(false));
    },
  });
}
