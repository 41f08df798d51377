import type { ReactiveController, ReactiveElement } from 'lit';

const MOST_STEPS = 8;

/** By how much a box's content must shrink next, or 1 if it fits. */
function shrinkFor(box: HTMLElement): number {
  const content = box.firstElementChild as HTMLElement | null;
  if (!content || !box.clientWidth || !box.clientHeight) return 1;
  const across = box.clientWidth / Math.max(1, content.offsetWidth);
  // Smaller text is also fewer lines, so height falls faster than size.
  const down = Math.sqrt(box.clientHeight / Math.max(1, content.offsetHeight));
  const needed = Math.min(across, down);
  return needed < 1 ? Math.min(needed, 0.95) : 1;
}

/** Every box is measured before any is changed, so that a step costs one layout for them all. */
function fit(entries: ResizeObserverEntry[]): void {
  let boxes = entries.map(({ target }) => ({ box: target as HTMLElement, scale: 1 }));
  for (const { box } of boxes) box.style.removeProperty('--_fit');
  for (let step = 0; step < MOST_STEPS && boxes.length; step++) {
    boxes = boxes.flatMap(({ box, scale }) => {
      const shrink = shrinkFor(box);
      return shrink < 1 ? { box, scale: scale * shrink } : [];
    });
    for (const { box, scale } of boxes) box.style.setProperty('--_fit', scale.toFixed(3));
  }
}

/** It reports after the browser's own layout and before the paint, so nothing is seen unfitted. */
let observer: ResizeObserver | undefined;

/**
 * Shrinks text that would spill out of its box, whatever the font and language. A box has the class
 * `fit`, one child, and a size that does not depend on that child. See `fitStyles`.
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
    // The DOM stand-ins of unit tests have no observer, and no layout.
    if (!this.#host.isConnected || !globalThis.ResizeObserver) return;
    observer ??= new ResizeObserver(fit);
    for (const [box, text] of this.#boxes) {
      if (!box.isConnected || box.textContent !== text) this.#forget(box);
    }
    for (const box of this.#host.renderRoot.querySelectorAll('.fit')) {
      if (this.#boxes.has(box)) continue;
      this.#boxes.set(box, box.textContent);
      observer.observe(box);
    }
  }

  hostDisconnected(): void {
    this.#fonts?.removeEventListener('loadingdone', this.#refit);
    for (const box of this.#boxes.keys()) this.#forget(box);
  }

  #forget(box: Element): void {
    this.#boxes.delete(box);
    observer?.unobserve(box);
  }

  readonly #refit = (): void => {
    for (const box of this.#boxes.keys()) this.#forget(box);
    this.hostUpdated();
  };
}
