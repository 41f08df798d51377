import type { Progress } from '../../context/game-context.js';
import type { HedgeElement } from '../../element/hedge-element.js';
import { emit } from '../../events/events.js';
import type { Position } from '../../game/table.js';
import type { Presenter } from '../../store/store-host.js';
import { endTask } from '../../timing/end-task.js';
import { StageWaits } from './stage-waits.js';

/** Asks every view in the game to show the current scene, and returns the progress of each. */
type ShowScene = (reveal?: Promise<void>) => Progress[];

/** Waits for all the promises. A view that fails to render must not leave the stage unfinished. */
async function allFinished(promises: Promise<void>[]): Promise<void> {
  await Promise.all(promises.map((promise) => promise.catch(console.error)));
}

/** Presents each stage. It waits for the game's views, and for a page that calls `waitUntil`. */
export class StagePresenter implements Presenter {
  readonly #game: HedgeElement;
  readonly #showScene: ShowScene;
  readonly #waits: StageWaits;

  constructor(game: HedgeElement, showScene: ShowScene) {
    this.#game = game;
    this.#showScene = showScene;
    this.#waits = new StageWaits(game);
  }

  /**
   * Yields to the browser, so that the dealer's work and the new scene do not form one long task.
   */
  prepare(): Promise<void> | void {
    if (this.#game.speedContext.motion !== 'none') return endTask();
  }

  gather(): Promise<void> {
    return allFinished(this.#showScene().map((view) => view.settled));
  }

  async play({ stage, hands, board }: Position, reveal: () => void): Promise<void> {
    const waits: Promise<void>[] = [];
    let isDispatching = true;
    emit(this.#game, 'hedge-stage-start', {
      stage,
      hands: hands.map(({ cards }) => [...cards]),
      board: [...board],
      waitUntil: (promise) => {
        if (isDispatching) waits.push(this.#waits.add(promise));
        else this.#game.report('wait-failed', 'waitUntil came late: call it during the event.');
      },
    });
    isDispatching = false;
    await Promise.all([this.#playViews(reveal), ...waits]);
  }

  /** Calls `reveal` when every view has shown the cards. Resolves when every view has finished. */
  async #playViews(reveal: () => void): Promise<void> {
    let resolveRevealed: () => void;
    const revealed = new Promise<void>((resolve) => (resolveRevealed = resolve));
    await allFinished(this.#showScene(revealed).map((view) => view.seen));
    reveal();
    resolveRevealed!();
    // The reveal can give a view more to do, such as showing the winner.
    await revealed;
    await allFinished(this.#showScene().map((view) => view.settled));
  }
}
