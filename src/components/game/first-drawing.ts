import type { ReactiveElement } from 'lit';
import { endTask } from '../../timing/end-task.js';
import { LAYOUT_PIECES } from './default-layout.js';

/** Whether the task that loaded this code is still running. */
let isLoading = true;
void endTask().then(() => (isLoading = false));

/**
 * A game that arrives with the script or the page draws its default layout one piece a task, so that
 * loading does not hold up the page. A game that is added later is drawn at once.
 */
export class FirstDrawing {
  /** Resolves once the next piece has been asked for. None when the layout is whole. */
  next: Promise<true> | undefined;

  readonly #host: ReactiveElement;
  #pieces = isLoading || globalThis.document?.readyState === 'loading' ? 0 : LAYOUT_PIECES;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** How many pieces to draw now. It sees to the rest. */
  take(): number {
    if (this.#pieces < LAYOUT_PIECES) {
      this.next ??= endTask().then(() => {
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
