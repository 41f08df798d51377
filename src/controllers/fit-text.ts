import type { ReactiveController, ReactiveElement } from 'lit';

const HALVINGS = 6;
/** A narrower box has been collapsed by the page, and is fitted once it opens. */
const LEAST_WIDTH = 12;

function spills(box: HTMLElement): boolean {
  const content = box.firstElementChild as HTMLElement;
  const { clientWidth: width, clientHeight: height } = box;
  return width > LEAST_WIDTH && (content.offsetWidth > width || content.offsetHeight > height);
}

/** Finds the largest scale that fits. All the boxes take each step together, for one layout. */
function fit(entries: ResizeObserverEntry[]): void {
  const setScale = (box: HTMLElement, scale: number): void =>
    box.style.setProperty('--_fit', String(scale));
  const boxes = entries.map(({ target }) => target as HTMLElement);
  for (const box of boxes) box.style.removeProperty('--_fit');
  const tooFull = boxes.filter(spills);
  let scales = tooFull.map(() => 0);
  for (let step = 1 / 2; step >= 2 ** -HALVINGS; step /= 2) {
    tooFull.forEach((box, index) => setScale(box, scales[index]! + step));
    scales = tooFull.map((box, index) => scales[index]! + (spills(box) ? 0 : step));
  }
  tooFull.forEach((box, index) => setScale(box, scales[index]!));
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
