import type { ReactiveElement } from 'lit';
import { isSameJson } from '../data/same-json.js';
import { Consumer } from './context.js';
import {
  gameContextKey,
  type GameContext,
  type LayoutPiece,
  type PieceAnswers,
} from './game-context.js';
import { warnOfIncompatibleGame } from './version-check.js';

/**
 * Connects a piece to the nearest game. The piece updates when the game changes, and the game can
 * call the piece's handlers.
 */
export class GameConsumer extends Consumer<GameContext> {
  readonly #getAnswers: () => PieceAnswers;
  /** How the piece described itself at its last update in this game. */
  #description: LayoutPiece | undefined;

  constructor(host: ReactiveElement, getAnswers: () => PieceAnswers) {
    super(host, gameContextKey);
    this.#getAnswers = getAnswers;
    warnOfIncompatibleGame(host, () => this.value !== undefined);
  }

  hostUpdated(): void {
    const description = this.#getAnswers().describeSelf?.();
    if (!this.isSubscribed || isSameJson(description, this.#description)) return;
    this.#description = description;
    this.value?.layoutChanged();
  }

  protected override subscribe(game: GameContext): () => void {
    const stopUpdating = super.subscribe(game);
    const stopAnswering = game.questions.add((ask) => ask(this.#getAnswers()));
    return () => {
      stopUpdating();
      stopAnswering();
      this.#description = undefined;
      if (this.#getAnswers().describeSelf) game.layoutChanged();
    };
  }
}
