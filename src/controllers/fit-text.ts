import type { ReactiveController, ReactiveElement } from 'lit';

/** Sizes come from one series, because a font at a new size is slow to make. */
const STEP = 0.95;
const MOST_LAYOUTS = 10;
/** A narrower box has been collapsed by the page, and is fitted once it opens. */
const LEAST_WIDTH = 12;

/** How many steps smaller a box's text must at least be. Wrapped text fills an area, hence the root. */
function stepsToFit(box: HTMLElement): number {
  const content = box.firstElementChild as HTMLElement;
  const { clientWidth: width, clientHeight: height } = box;
  const room = Math.min(width / content.offsetWidth, Math.sqrt(height / content.offsetHeight));
  return width > LEAST_WIDTH && room < 1 ? Math.ceil(Math.log(room) / Math.log(STEP)) : 0;
}

/** All the boxes are measured together, for one layout. */
function fit(entries: ResizeObserverEntry[]): void {
  const boxes = entries.map(({ target }) => target as HTMLElement);
  const taken = boxes.map(() => 0);
  for (const box of boxes) box.style.removeProperty('--_fit');
  for (let layout = 0; layout < MOST_LAYOUTS; layout++) {
    const needed = boxes.map(stepsToFit);
    if (!needed.some(Boolean)) return;
    needed.forEach((steps, index) => {
      if (steps)
        boxes[index]!.style.setProperty('--_fit', String(STEP ** (taken[index]! += steps)));
    });
  }
}

/** It reports after the browser's own layout and before the paint, so nothing is seen unfitted. */
let observer: ResizeObserver | undefined;
let observedCount = 0;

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
      observedCount++;
    }
  }

  hostDisconnected(): void {
    this.#fonts?.removeEventListener('loadingdone', this.#refit);
    for (const box of this.#boxes.keys()) this.#forget(box);
  }

  #forget(box: Element): void {
    this.#boxes.delete(box);
    if (--observedCount) observer?.unobserve(box);
    else observer?.disconnect();
  }

  readonly #refit = (): void => {
    for (const box of this.#boxes.keys()) this.#forget(box);
    this.hostUpdated();
  };
}
