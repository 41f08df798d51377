import type { ReactiveElement } from 'lit';
import { endTask } from '../../timing/end-task.js';
import { LAYOUT_PIECES } from './default-layout.js';

/** True until the task that loaded this script has ended. */
let isLoading = true;
void endTask().then(() => (isLoading = false));

/**
 * Renders the default layout one piece per task while the page or the script is loading, so that
 * loading does not block the page. A game that is added later is rendered all at once.
 */
export class IncrementalRender {
  /**
   * Resolves when it is time to render the next piece. It is `undefined` once the layout is
   * complete.
   */
  nextPiece: Promise<true> | undefined;

  readonly #host: ReactiveElement;
  #pieces = isLoading || globalThis.document?.readyState === 'loading' ? 0 : LAYOUT_PIECES;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Returns how many pieces to render now, and schedules the next. A stage needs all of them. */
  countPieces(needsAll: boolean): number {
    if (needsAll) this.#pieces = LAYOUT_PIECES;
    if (this.#pieces < LAYOUT_PIECES) {
      this.nextPiece ??= endTask().then(() => {
        this.nextPiece = undefined;
        this.#pieces++;
        this.#host.requestUpdate();
        return true;
      });
    }
    return this.#pieces;
  }
}
