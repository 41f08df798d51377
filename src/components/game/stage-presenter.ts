import type { ReactiveController } from 'lit';
import { ifRemoved } from '../../browser/if-removed.js';
import type { StageView } from '../../context/game-context.js';
import type { HedgeElement } from '../../element/hedge-element.js';
import { emit } from '../../events/events.js';
import type { Position } from '../../game/table.js';
import type { Presenter } from '../../store/round-host.js';
import { endTask } from '../../timing/end-task.js';

const WAIT_LIMIT_MS = 30_000;

/** A host's promise that is holding the end of a stage. */
interface Wait {
  remainingMs: number;
  countdown?: { readonly since: number; readonly timer: ReturnType<typeof setTimeout> };
  readonly end: (problem?: string) => void;
}

/** Shows a stage: to the game's views, and to a host that draws it and calls `waitUntil`. */
export class StagePresenter implements Presenter, ReactiveController {
  readonly views = new Set<StageView>();

  readonly #game: HedgeElement;
  readonly #waits = new Set<Wait>();

  constructor(game: HedgeElement) {
    this.#game = game;
    game.addController(this);
  }

  /** With what came before it, drawing a scene would be a long task. */
  prepare(): Promise<void> | void {
    if (this.#game.speedContext.motion !== 'none') return endTask();
  }

  gather(): Promise<void> {
    return this.#everyView((view) => view.show().settled);
  }

  async play({ stage, hands, board }: Position, reveal: () => void): Promise<void> {
    const waits: Promise<void>[] = [];
    let isDispatching = true;
    emit(this.#game, 'hedge-stage-start', {
      stage,
      hands: hands.map(({ cards }) => [...cards]),
      board: [...board],
      waitUntil: (promise) => {
        if (isDispatching) waits.push(this.#wait(promise));
        else this.#game.report('wait-failed', 'waitUntil came late: call it during the event.');
      },
    });
    isDispatching = false;
    await Promise.all([this.#playViews(reveal), ...waits]);
  }

  /** The game updates whenever `paused` changes. */
  hostUpdated(): void {
    this.#countDown();
  }

  hostDisconnected(): void {
    ifRemoved(this.#game, () => this.#countDown());
  }

  /** Calls `reveal` when every view has shown the cards, and resolves when all are at rest. */
  async #playViews(reveal: () => void): Promise<void> {
    let markRevealed: () => void;
    const revealed = new Promise<void>((resolve) => (markRevealed = resolve));
    await this.#everyView((view) => view.show(revealed).seen);
    reveal();
    markRevealed!();
    // The reveal can give a view more to do, such as showing the winner.
    await revealed;
    await this.#everyView((view) => view.show().settled);
  }

  /** A view that fails to draw must not leave the round unfinished. */
  async #everyView(wait: (view: StageView) => Promise<void>): Promise<void> {
    await Promise.all([...this.views].map((view) => wait(view).catch(console.error)));
  }

  /** A host's promise may hold the stage, but never stop the game. */
  #wait(promise: PromiseLike<unknown>): Promise<void> {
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
      this.#countDown();
    });
  }

  /** The time allowed runs only while the game is not paused, and ends when it leaves the page. */
  #countDown(): void {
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
