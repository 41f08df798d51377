import type { ReactiveElement } from 'lit';
import { isInStandIn } from '../../shared-state/stand-in.js';
import { LAYOUT_PIECES } from './default-layout.js';

/** Whether the task that loaded this code is still running. */
let isLoading = true;
setTimeout(() => (isLoading = false));

/** Not a timer, which a hidden tab would hold back for a second. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/**
 * A game that arrives with the script draws its default layout one piece a task, so that loading
 * does not hold up the page. A game that is added later is drawn at once.
 */
export class FirstDrawing {
  /** Resolves once the next piece has been asked for. None when the layout is whole. */
  next: Promise<true> | undefined;

  readonly #host: ReactiveElement;
  #pieces: number;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#pieces = isLoading && !isInStandIn(host) ? 0 : LAYOUT_PIECES;
  }

  /** How many pieces to draw now. It sees to the rest. */
  take(): number {
    if (this.#pieces < LAYOUT_PIECES) {
      this.next ??= nextTask().then(() => {
        this.next = undefined;
        this.#pieces++;
        this.#host.requestUpdate();
        return true;
      });
    }
    return this.#pieces;
  }

  /** Has the rest drawn at the next update, since a stage needs its views. */
  finish(): void {
    this.#pieces = LAYOUT_PIECES;
    if (this.next) this.#host.requestUpdate();
  }
}
