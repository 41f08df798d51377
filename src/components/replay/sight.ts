import type { ReactiveController, ReactiveElement } from 'lit';

/** Art is drawn this far ahead of being scrolled to. */
const MARGIN = 200;

/** Knows whether an element can be seen, and updates it when that changes. */
export class Sight implements ReactiveController {
  /** Whether it has been near the window, or otherwise needs its art. It never goes back. */
  isWanted = false;

  readonly #host: ReactiveElement;
  #isNear: boolean | undefined;
  #leave: (() => void) | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isOutOfSight(): boolean {
    return !this.#isNear || this.#host.ownerDocument.hidden;
  }

  hostConnected(): void {
    const host = this.#host;
    const { ownerDocument: document } = host;
    const view = document.defaultView;
    const update = (): void => host.requestUpdate();
    const print = (): void => {
      this.isWanted = true;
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
    view?.addEventListener('beforeprint', print);
    this.#leave = () => {
      observer?.disconnect();
      document.removeEventListener('visibilitychange', update);
      view?.removeEventListener('beforeprint', print);
    };
    this.#isNear = undefined;
    update();
  }

  hostUpdate(): void {
    // The observer's first word comes a frame late, and one that is in view must not flash empty.
    this.#isNear ??= this.#measure();
    this.isWanted ||= this.#isNear;
  }

  hostDisconnected(): void {
    this.#leave?.();
  }

  #measure(): boolean {
    const { top, bottom } = this.#host.getBoundingClientRect();
    return (
      bottom > -MARGIN && top < (this.#host.ownerDocument.defaultView?.innerHeight ?? 0) + MARGIN
    );
  }
}
