import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BOARD_SIZE, FACE_DOWN, parseBoard, type CardList } from '../../poker/cards.js';
import { baseStyles } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import type { Plan } from '../../timing/plan.js';
import { cardMarkStyles, markOf } from '../card/marks.js';
import type { GameLink } from '../../controllers/game-context.js';
import { GameView } from '../../element/game-view.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { isNextBoard } from '../../poker/next-board.js';
import { boardStyles } from './board.styles.js';

/** Always five cards; those still to come are face down. */
type Scene = readonly string[];

const filled = (cards: readonly string[]): Scene =>
  Array.from({ length: BOARD_SIZE }, (_, place) => cards[place] ?? FACE_DOWN);

const faceUp = (scene: Scene): string[] => scene.filter((card) => card !== FACE_DOWN);

/**
 * Inside a game it follows the game. Alone, it follows `cards`.
 *
 * @tag hedge-board
 * @summary The five community cards. The next stage's cards flip; any other change cuts.
 * @fires {CustomEvent<null>} hedge-settled - After every change, animated or cut.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @cssproperty [--hedge-duration-flip=280ms] - One card's flip. The flop's three start half of it apart.
 * @cssproperty [--hedge-color-card-back] - The cards still to come.
 */
export class HedgeBoard extends GameView<Scene> {
  static override styles = [baseStyles, cardMarkStyles, boardStyles];

  /** None, three, four or five cards, as in `Ah 3s 9d`. */
  @parsedProperty({ attribute: 'cards' }) cards: CardList | null = null;

  protected scene = filled([]);

  protected sceneOfGame(game: GameLink): Scene {
    return filled(game.scene.board);
  }

  protected sceneOfAttributes(): Scene | undefined {
    return this.check('cards', this.cards, () => filled(parseBoard(this.cards)));
  }

  protected plan(from: Scene): Plan | undefined {
    if (!isNextBoard(faceUp(from), faceUp(this.scene))) return undefined;
    const flips = [...this.renderRoot.querySelectorAll('hedge-card')]
      .filter((_, place) => from[place] !== this.scene[place])
      .map((card, order) => {
        const { flip } = readDurations(card);
        return { card, at: (order * flip) / 2, flip };
      });
    return {
      moves: flips.flatMap(({ card, at, flip }) => card.flipMoves(at, flip)),
      cues: flips.map(({ at }) => this.soundAt(at, 'flip')),
    };
  }

  protected override render(): TemplateResult {
    const outcome = this.game?.outcome;
    // Keyed, so that a card starts face up and the flip belongs to this element's sequence.
    return html`<div role="group" aria-label=${this.words.say('board.label')}>
      ${this.scene.map((card) =>
        keyed(card, html`<hedge-card class=${markOf(card, outcome)} .card=${card}></hedge-card>`),
      )}
    </div>`;
  }
}
