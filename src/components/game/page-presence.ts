import type { ReactiveElement } from 'lit';
import { ifRemoved } from '../../browser/if-removed.js';
import type { GameStore } from '../../store/game-store.js';

/** Notifies the store when its element is added or removed, and when the page is shown again. */
export function reportPresence(host: ReactiveElement, store: GameStore): void {
  let stopListening: (() => void) | undefined;
  host.addController({
    hostConnected() {
      const page = host.ownerDocument;
      const view = page.defaultView;
      const onVisibility = (): void => {
        if (!page.hidden) store.pageShown();
      };
      const onShow = (event: PageTransitionEvent): void => {
        if (event.persisted) store.pageShown({ fromCache: true });
      };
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
