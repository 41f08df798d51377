import type { ReactiveController } from 'lit';
import { ifRemoved } from '../../browser/if-removed.js';
import type { HedgeElement } from '../../element/hedge-element.js';

const WAIT_LIMIT_MS = 30_000;

interface Wait {
  remainingMs: number;
  countdown?: { readonly since: number; readonly timer: ReturnType<typeof setTimeout> };
  readonly end: (problem?: string) => void;
}

/** Tracks the promises that the page passes to `waitUntil`. They can delay a stage, but not stop it. */
export class StageWaits implements ReactiveController {
  readonly #game: HedgeElement;
  readonly #waits = new Set<Wait>();

  constructor(game: HedgeElement) {
    this.#game = game;
    game.addController(this);
  }

  /**
   * Resolves when the given promise resolves, rejects or times out. The returned promise never
   * rejects.
   */
  add(promise: PromiseLike<unknown>): Promise<void> {
    return new Promise((resolve) => {
      const wait: Wait = {
        remainingMs: WAIT_LIMIT_MS,
        end: (problem) => {
          if (!this.#waits.delete(wait)) return;
          clearTimeout(wait.countdown?.timer);
          if (problem) this.#game.report('wait-failed', `A waitUntil promise ${problem}`);
          resolve();
        },
      };
      this.#waits.add(wait);
      Promise.resolve(promise).then(
        () => wait.end(),
        (cause: unknown) => wait.end(`was rejected: ${String(cause)}`),
      );
      this.#updateCountdowns();
    });
  }

  /** The game updates whenever `paused` changes. */
  hostUpdated(): void {
    this.#updateCountdowns();
  }

  hostDisconnected(): void {
    ifRemoved(this.#game, () => this.#updateCountdowns());
  }

  /**
   * A countdown stops while the game is paused. All waits end when the game is removed from the
   * page.
   */
  #updateCountdowns(): void {
    const { paused } = this.#game.speedContext;
    for (const wait of this.#waits) {
      if (!this.#game.isConnected) wait.end();
      else if (paused && wait.countdown) {
        clearTimeout(wait.countdown.timer);
        wait.remainingMs -= performance.now() - wait.countdown.since;
        wait.countdown = undefined;
      } else if (!paused) {
        wait.countdown ??= {
          since: performance.now(),
          timer: setTimeout(() => wait.end('took over 30 s.'), wait.remainingMs),
        };
      }
    }
  }
}
