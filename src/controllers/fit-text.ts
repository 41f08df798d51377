import type { ReactiveController, ReactiveElement } from 'lit';
import { makeTextFit } from './make-text-fit.js';

/** A ResizeObserver runs after layout and before paint, so the player never sees text overflow. */
let observer: ResizeObserver | undefined;
let observedCount = 0;

/**
 * Keeps text inside its box, in any font and language. Text shrinks, but only to a readable size.
 * After that, the elements that have a `data-omit` number are hidden, lowest number first. A box
 * must have the class `fit`, one child, and a size that does not depend on that child. See
 * `fitStyles`.
 */
export class FitText implements ReactiveController {
  readonly #host: ReactiveElement;
  /** Each box, with the text that it was last fitted for. */
  readonly #boxes = new Map<Element, string | null>();
  #fonts: FontFaceSet | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#fonts = this.#host.ownerDocument.fonts;
    this.#fonts?.addEventListener('loadingdone', this.#refit);
    this.hostUpdated();
  }

  hostUpdated(): void {
    // A simulated DOM, such as jsdom, has no ResizeObserver and no layout.
    if (!this.#host.isConnected || !globalThis.ResizeObserver) return;
    observer ??= new ResizeObserver((entries) =>
      makeTextFit(entries.map(({ target }) => target as HTMLElement)),
    );
    for (const [box, text] of this.#boxes) {
      if (!box.isConnected || box.textContent !== text) this.#forget(box);
    }
    for (const box of this.#host.renderRoot.querySelectorAll('.fit')) {
      if (this.#boxes.has(box)) continue;
      this.#boxes.set(box, box.textContent);
      observer.observe(box);
      observedCount++;
    }
  }

  hostDisconnected(): void {
    this.#fonts?.removeEventListener('loadingdone', this.#refit);
    for (const box of this.#boxes.keys()) this.#forget(box);
  }

  #forget(box: Element): void {
    this.#boxes.delete(box);
    observedCount--;
    if (observedCount > 0) observer?.unobserve(box);
    else observer?.disconnect();
  }

  readonly #refit = (): void => {
    for (const box of this.#boxes.keys()) this.#forget(box);
    this.hostUpdated();
  };
}
