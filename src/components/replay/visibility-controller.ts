import type { ReactiveController, ReactiveElement } from 'lit';

/** The art is drawn when the element comes within this many pixels of the viewport. */
const MARGIN = 200;

/**
 * Tracks whether an element can be seen, and requests an update when that changes. A page with many
 * replays uses it to draw and play only the ones that are near the viewport.
 */
export class VisibilityController implements ReactiveController {
  /** Becomes true when the element first nears the viewport or is printed, and then stays true. */
  needsArt = false;

  readonly #host: ReactiveElement;
  #isNear: boolean | undefined;
  #isArtPostponed = false;
  #removeListeners: (() => void) | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isOutOfView(): boolean {
    return !this.#isNear || this.#host.ownerDocument.hidden;
  }

  get showsArt(): boolean {
    return this.needsArt && !this.#isArtPostponed;
  }

  /** Delays the art until a later task. Call this when the current task already has much to do. */
  postponeArt(): void {
    this.#isArtPostponed = true;
    setTimeout(() => {
      this.#isArtPostponed = false;
      this.#host.requestUpdate();
    });
  }

  hostConnected(): void {
    const host = this.#host;
    const { ownerDocument: document } = host;
    const view = document.defaultView;
    const update = (): void => host.requestUpdate();
    const onBeforePrint = (): void => {
      this.needsArt = true;
      update();
    };
    const observer =
      view?.IntersectionObserver &&
      new view.IntersectionObserver(
        (entries) => {
          this.#isNear = entries.at(-1)?.isIntersecting;
          update();
        },
        { rootMargin: `${MARGIN}px` },
      );
    observer?.observe(host);
    document.addEventListener('visibilitychange', update);
    view?.addEventListener('beforeprint', onBeforePrint);
    this.#removeListeners = () => {
      observer?.disconnect();
      document.removeEventListener('visibilitychange', update);
      view?.removeEventListener('beforeprint', onBeforePrint);
    };
    this.#isNear = undefined;
    update();
  }

  hostUpdate(): void {
    // The observer's first report comes one frame late. Measure now, so a visible replay is never
    // blank.
    this.#isNear ??= this.#measureIsNear();
    this.needsArt ||= this.#isNear;
  }

  hostDisconnected(): void {
    this.#removeListeners?.();
  }

  #measureIsNear(): boolean {
    const { top, bottom } = this.#host.getBoundingClientRect();
    return (
      bottom > -MARGIN && top < (this.#host.ownerDocument.defaultView?.innerHeight ?? 0) + MARGIN
    );
  }
}
