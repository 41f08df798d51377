import type { StageView } from './game-context.js';

/** Takes a game's views through a stage, without knowing what they are. */
export class ViewGroup {
  readonly views = new Set<StageView>();

  /** Resolves when every view has come to rest on what the game now holds. */
  settle(): Promise<void> {
    return this.#everyView((view) => view.show().settled);
  }

  /** Calls `reveal` when every view has shown the cards, and resolves when all are at rest. */
  async play(reveal: () => void): Promise<void> {
    let markRevealed = (): void => {};
    const revealed = new Promise<void>((resolve) => (markRevealed = resolve));
    await this.#everyView((view) => view.show(revealed).seen);
    reveal();
    markRevealed();
    // The reveal can give a view more to do, such as showing the winner.
    await revealed;
    await this.settle();
  }

  /** A view that fails to draw must not leave the round unfinished. */
  async #everyView(wait: (view: StageView) => Promise<void>): Promise<void> {
    await Promise.all([...this.views].map((view) => wait(view).catch(console.error)));
  }
}
