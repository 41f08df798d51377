import type { ReactiveController, ReactiveElement } from 'lit';

/** Text shrinks in fixed steps, because the browser is slow to prepare a font at each new size. */
const STEP = 0.95;
const MAX_LAYOUTS = 10;
/**
 * A box this narrow has been collapsed by the page. Its text is fitted when the box becomes wider.
 */
const MIN_WIDTH = 12;

/**
 * Returns how many steps smaller a box's text must be, at least. The height uses a square root,
 * because wrapped text shrinks in both directions.
 */
function stepsToFit(box: HTMLElement): number {
  const content = box.firstElementChild as HTMLElement;
  const { clientWidth: width, clientHeight: height } = box;
  const room = Math.min(width / content.offsetWidth, Math.sqrt(height / content.offsetHeight));
  return width > MIN_WIDTH && room < 1 ? Math.ceil(Math.log(room) / Math.log(STEP)) : 0;
}

/** Measures all the boxes together, so that each shrinking step costs only one layout. */
function fit(entries: ResizeObserverEntry[]): void {
  const boxes = entries.map(({ target }) => target as HTMLElement);
  const taken = boxes.map(() => 0);
  for (const box of boxes) box.style.removeProperty('--_fit');
  for (let layout = 0; layout < MAX_LAYOUTS; layout++) {
    const needed = boxes.map(stepsToFit);
    if (!needed.some(Boolean)) return;
    needed.forEach((steps, index) => {
      if (steps === 0) return;
      taken[index]! += steps;
      boxes[index]!.style.setProperty('--_fit', String(STEP ** taken[index]!));
    });
  }
}

/** A ResizeObserver runs after layout and before paint, so the player never sees text overflow. */
let observer: ResizeObserver | undefined;
let observedCount = 0;

/**
 * Shrinks text that would overflow its box, in any font and language. A box must have the class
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
    // A simulated DOM, such as jsdom, has no ResizeObserver and no layout.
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
    observedCount--;
    if (observedCount > 0) observer?.unobserve(box);
    else observer?.disconnect();
  }

  readonly #refit = (): void => {
    for (const box of this.#boxes.keys()) this.#forget(box);
    this.hostUpdated();
  };
}
