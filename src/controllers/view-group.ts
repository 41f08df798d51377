import type { Timers } from '../game/round-timers.js';
import type { Position } from '../game/table.js';
import { emit } from '../element/events.js';
import type { StageView } from './game-context.js';
import type { HedgeElement } from '../element/hedge-element.js';

const WAIT_LIMIT_MS = 30_000;

/** Takes a game's views through a stage's three moments, without knowing what they are. */
export class ViewGroup {
  readonly views = new Set<StageView>();

  readonly #game: HedgeElement;
  readonly #timers: Timers;

  constructor(game: HedgeElement, timers: Timers) {
    this.#game = game;
    this.#timers = timers;
  }

  /** Resolves when every view has come to rest on what the game now holds. */
  async settle(): Promise<void> {
    await Promise.all([...this.views].map((view) => view.show().settled));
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

    let markRevealed = (): void => {};
    const revealed = new Promise<void>((resolve) => (markRevealed = resolve));
    await Promise.all([...this.views].map((view) => view.show(revealed).seen));
    reveal();
    markRevealed();
    // The reveal can give a view more to do, such as showing the winner.
    await revealed;
    await Promise.all([this.settle(), ...waits]);
  }

  /** A host's promise may hold the stage, but never stop the game. */
  #wait(promise: PromiseLike<unknown>): Promise<void> {
    return new Promise((resolve) => {
      let isOver = false;
      const end = (problem?: string): void => {
        if (problem && !isOver) this.#game.report('wait-failed', `A waitUntil promise ${problem}`);
        isOver = true;
        resolve();
      };
      const cancel = this.#timers.after(WAIT_LIMIT_MS, () => end('took over 30 s.'), end);
      Promise.resolve(promise)
        .finally(cancel)
        .then(
          () => end(),
          (cause: unknown) => end(`was rejected: ${String(cause)}`),
        );
    });
  }
}
