import { html, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { GameViewController } from '../../controllers/game-view-controller.js';
import { SceneController } from '../../controllers/scene-controller.js';
import { range } from '../../data/range.js';
import { AnimatedElement } from '../../element/animated-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { GameLanguage } from '../../i18n/game-language.js';
import {
  BOARD_SIZE,
  FACE_DOWN,
  parseBoard,
  parseKnownCards,
  type CardList,
} from '../../poker/cards.js';
import { isNextBoard } from '../../poker/next-board.js';
import { baseStyles } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import { findMover } from '../../timing/movers.js';
import type { Plan } from '../../timing/plan.js';
import { flipMoves } from '../card/flip.js';
import { boardStyles } from './board.styles.js';

/** A scene always has five cards. Those that have not been dealt are face down. */
type Scene = readonly string[];

const toScene = (cards: readonly string[]): Scene =>
  range(BOARD_SIZE).map((place) => cards[place] ?? FACE_DOWN);

const faceUp = (scene: Scene): string[] => scene.filter((card) => card !== FACE_DOWN);

/**
 * Inside a game, the board shows that game's cards. Outside a game, it shows its `cards` attribute.
 * The cards of the next stage flip over. Any other change appears at once.
 *
 * @tag hedge-board
 * @summary Shows the five community cards.
 * @fires {CustomEvent<null>} hedge-settled - A change has finished, with or without an animation.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart board - The row of cards.
 * @csspart card - Any card.
 * @csspart card-face - A card's face.
 * @csspart card-back - A card's back.
 * @cssproperty [--hedge-duration-flip=280ms] - How long one card takes to flip. Each card of the flop starts half this time after the last.
 * @cssproperty [--hedge-color-card-back] - The colour of the cards that are still face down.
 * @cssproperty [--hedge-card-back-image] - An image on the backs of the cards.
 */
export class HedgeBoard extends AnimatedElement<Scene> {
  static override styles = [baseStyles, boardStyles];

  /** The cards to show, as in `Ah 3s 9d`. Give none, three, four or five. */
  @parsedProperty() cards: CardList | null = null;

  /**
   * Outside a game, this sets the cards to highlight, as in `Ah Td`. The other cards are dimmed.
   * The list may include cards that are not on the board, so you can pass the five cards of a poker
   * hand.
   */
  @parsedProperty({ parse: parseKnownCards }) highlight: CardList | null = null;

  protected readonly scenes: SceneController<Scene> = new SceneController(this, {
    initial: toScene([]),
    plan: (from, to) => this.#plan(from, to),
  });
  readonly #view = new GameViewController(this, this.scenes, {
    ofGame: (game) => toScene(game.scene.board),
    ofAttributes: () => this.check('cards', this.cards, () => toScene(parseBoard(this.cards))),
  });
  readonly #words = new GameLanguage(this);

  protected override willUpdate(changed: PropertyValues): void {
    this.#view.read(changed);
  }

  protected override render(): TemplateResult {
    const { game } = this.#view;
    const highlight =
      (game ? game.snapshot.outcome?.cards : (this.highlight as string[] | null)) ?? [];
    // Each card is keyed, so that a new card is created face up. The board then animates the flip,
    // and the card does not.
    return html`<div part="board" role="group" aria-label=${this.#words.say('board.label')}>
      ${this.scenes.scene.map((card, place) =>
        keyed(
          card,
          html`<hedge-card
            exportparts="card, card-face, card-back"
            data-move="card-${place}"
            ?highlighted=${highlight.includes(card)}
            ?dimmed=${highlight.length > 0 && !highlight.includes(card)}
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
