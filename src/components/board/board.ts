import { html, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { GameViewController } from '../../controllers/game-view-controller.js';
import { SceneController } from '../../controllers/scene-controller.js';
import { range } from '../../data/range.js';
import { AnimatedElement } from '../../element/animated-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { BOARD_SIZE, FACE_DOWN, parseBoard, type CardList } from '../../poker/cards.js';
import { isNextBoard } from '../../poker/next-board.js';
import { cardEmphasisStyles, emphasisOf } from '../../templates/card-emphasis.js';
import { baseStyles } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import { findMover } from '../../timing/movers.js';
import type { Plan } from '../../timing/plan.js';
import { flipMoves } from '../card/flip.js';
import { boardStyles } from './board.styles.js';

/** Always five cards; those still to come are face down. */
type Scene = readonly string[];

const filled = (cards: readonly string[]): Scene =>
  range(BOARD_SIZE).map((place) => cards[place] ?? FACE_DOWN);

const faceUp = (scene: Scene): string[] => scene.filter((card) => card !== FACE_DOWN);

/**
 * Inside a game it follows the game. Alone, it follows `cards`.
 *
 * @tag hedge-board
 * @summary The five community cards. The next stage's cards flip; any other change cuts.
 * @fires {CustomEvent<null>} hedge-settled - After every change, animated or cut.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart board - The row of cards.
 * @csspart card - Any card.
 * @csspart card-face - A card's face.
 * @csspart card-back - A card's back.
 * @cssproperty [--hedge-duration-flip=280ms] - One card's flip. The flop's three start half of it apart.
 * @cssproperty [--hedge-color-card-back] - The cards still to come.
 * @cssproperty [--hedge-card-back-image] - A picture on their backs.
 */
export class HedgeBoard extends AnimatedElement<Scene> {
  static override styles = [baseStyles, cardEmphasisStyles, boardStyles];

  /** None, three, four or five cards, as in `Ah 3s 9d`. */
  @parsedProperty() cards: CardList | null = null;

  protected readonly scenes: SceneController<Scene> = new SceneController(this, {
    initial: filled([]),
    plan: (from, to) => this.#plan(from, to),
  });
  readonly #view = new GameViewController(this, this.scenes, {
    ofGame: (game) => filled(game.scene.board),
    ofAttributes: () => this.check('cards', this.cards, () => filled(parseBoard(this.cards))),
  });
  readonly #words = new GameLanguage(this);

  protected override willUpdate(changed: PropertyValues): void {
    this.#view.read(changed);
  }

  protected override render(): TemplateResult {
    const outcome = this.#view.game?.snapshot.outcome;
    // Keyed, so that a card starts face up and the flip belongs to this element's sequence.
    return html`<div part="board" role="group" aria-label=${this.#words.say('board.label')}>
      ${this.scenes.scene.map((card, place) =>
        keyed(
          card,
          html`<hedge-card
            exportparts="card, card-face, card-back"
            data-move="card-${place}"
            class=${emphasisOf(card, outcome)}
            .card=${card}
          ></hedge-card>`,
        ),
      )}
    </div>`;
  }

  #plan(from: Scene, to: Scene): Plan | undefined {
    if (!isNextBoard(faceUp(from), faceUp(to))) return undefined;
    const { reduced } = this.timeline;
    const flips = to
      .flatMap((card, place) => (card === from[place] ? [] : `card-${place}`))
      .map((card, order) => {
        const duration = readDurations(findMover(this, card) ?? this).flip;
        return { card, at: (order * duration) / 2, duration };
      });
    return {
      moves: flips.flatMap((flip) => flipMoves({ ...flip, to: 'face', reduced })),
      cues: flips.map(({ at }) => ({ at, name: 'flip' })),
    };
  }
}
