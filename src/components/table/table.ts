import { html, type PropertyValues, type TemplateResult } from 'lit';
import { zoomOf } from '../../browser/zoom.js';
import { GameViewController } from '../../controllers/game-view-controller.js';
import { SceneController } from '../../controllers/scene-controller.js';
import { range } from '../../data/range.js';
import { isSameJson } from '../../data/same-json.js';
import { AnimatedElement } from '../../element/animated-element.js';
import { LoneRound } from '../../element/lone-round.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { DEFAULT_CURRENCY, parseKnownCurrency } from '../../game/money.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { parseNames } from '../../input/names.js';
import { parseFlag } from '../../input/text.js';
import { parseHands, type CardList } from '../../poker/cards.js';
import { EVERY_PART } from '../../templates/part-names.js';
import { containedViewStyles } from '../../theme/contained-view.styles.js';
import { baseStyles, intrinsicWidthFallback } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import { findMover } from '../../timing/movers.js';
import type { Plan } from '../../timing/plan.js';
import { feltStyles } from './art/felt.styles.js';
import { shoe, shoeStyles } from './art/shoe.js';
import { glowMove, planDeal, planGather, type Path } from './plans.js';
import { tableStyles } from './table.styles.js';

const DEFAULT_SEATS = 3;

interface Scene {
  readonly hands: readonly (readonly string[])[];
  readonly winners: readonly number[];
}

const hasCards = ({ hands }: { hands: readonly unknown[] }): boolean => hands.length > 0;

/**
 * Inside a game, the table shows that game's hands. Outside a game, it shows its `hands` attribute.
 * Giving hands to an empty table deals them, and removing all hands gathers them. Any other change
 * appears at once.
 *
 * @tag hedge-table
 * @summary Shows the felt, the dealing shoe, and a hand in each seat.
 * @slot - Content for the felt beside the shoe, such as a `hedge-board`.
 * @fires {CustomEvent<null>} hedge-settled - A change has finished, with or without an animation.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart felt - The table, with its rail.
 * @csspart shoe - The dealing shoe.
 * @exportsparts hedge-hand
 * @cssproperty [--hedge-duration-stagger=300ms] - The time between two cards leaving the shoe.
 * @cssproperty [--hedge-duration-launch=100ms] - How long a card takes to slide out of the shoe.
 * @cssproperty [--hedge-duration-flight-min=350ms] - The shortest time that a card is in flight.
 * @cssproperty [--hedge-duration-flight-max=500ms] - The longest time that a card is in flight.
 * @cssproperty [--hedge-duration-flip=280ms] - How long a card takes to turn face up in flight.
 * @cssproperty [--hedge-duration-gather=500ms] - How long the cards take to return to the shoe.
 * @cssproperty [--hedge-duration-win=1500ms] - How long the winning hand glows.
 * @cssproperty [--hedge-color-felt] - The felt.
 * @cssproperty [--hedge-color-rail] - The table's edge.
 * @cssproperty [--hedge-color-card-back] - The backs of the cards.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeTable extends AnimatedElement<Scene> {
  static override styles = [
    baseStyles,
    intrinsicWidthFallback,
    feltStyles,
    shoeStyles,
    tableStyles,
    containedViewStyles(360),
  ];

  /** The hands to show, as in `AcKd QsJs`. Give none, or two to ten hands of two cards each. */
  @parsedProperty() hands: CardList | null = null;

  /**
   * The community cards, as in `Ks 9s 6d`. With them, the table works out each hand's chance and
   * price. Give an empty `board` for the odds before the flop. The table does not draw these cards.
   */
  @parsedProperty({ parsesEmpty: true }) board: CardList | null = null;

  /**
   * The runners' names, as a comma-separated list or an array. Inside a game, the game's names are
   * used.
   */
  @parsedProperty({ parse: parseNames })
  names: string | readonly string[] | null = null;

  /**
   * Outside a game, this sets the bets on `hands`, as in
   * `10 on AcKd; flop: cash out; turn: 2 on flush`.
   */
  @parsedProperty() bets: string | null = null;

  /** Outside a game, this sets the currency of `bets`: an ISO 4217 code, or `points`. */
  @parsedProperty({ parse: parseKnownCurrency }) currency: string = DEFAULT_CURRENCY;

  /** Outside a game, this shows the round as it looks while no bets can be placed or removed. */
  @parsedProperty({ parse: parseFlag }) disabled: boolean = false;

  protected readonly scenes: SceneController<Scene> = new SceneController<Scene>(this, {
    initial: { hands: [], winners: [] },
    plan: (from, to) => this.#plan(from, to),
  });
  readonly #view: GameViewController<Scene> = new GameViewController(this, this.scenes, {
    ofGame: ({ scene, outcome }) => ({
      hands: scene.hands.map(({ cards }) => cards),
      winners: outcome?.winners ?? [],
    }),
    ofAttributes: () =>
      this.check('hands', this.hands, () => ({ hands: parseHands(this.hands), winners: [] })),
    measure: ({ scene, seats }) => {
      const cardsFly = hasCards(scene) !== hasCards(this.scenes.scene);
      this.#paths = cardsFly && seats === this.#seats ? this.#measurePaths() : undefined;
    },
  });
  readonly #words = new GameLanguage(this);
  #seats = DEFAULT_SEATS;
  readonly #loneRound: LoneRound = new LoneRound(this);
  /** The board of the round that the hands show outside a game. Without one, they show only cards. */
  #roundBoard: readonly string[] | undefined;
  /**
   * The cards' flight paths. In a game they are measured before the deal or the gather is rendered,
   * unless that render will move the seats.
   */
  #paths: Path[] | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    this.#view.read(changed);
    this.#view.fillBoxIfContained();
    this.#seats =
      this.#view.game?.snapshot.seats ?? (this.scenes.scene.hands.length || this.#seats);
    if (changed.size) this.#readRound();
    // If the focused seat is about to be removed, move focus to the first seat.
    const seats = [...this.renderRoot.querySelectorAll('hedge-hand')];
    if (seats.slice(this.#seats).some((hand) => hand.matches(':focus'))) seats[0]?.focus();
  }

  protected override render(): TemplateResult {
    const { scene, leaving } = this.scenes;
    const { hands } = scene.hands.length ? scene : (leaving ?? scene);
    return html`<div class="table">
      <div class="felt" part="felt">
        <div class="dealer">
          <div><slot></slot></div>
          <div class="shoe" part="shoe">${shoe()}</div>
        </div>
        <div
          class="seats"
          data-seats=${this.#seats}
          role="group"
          aria-label=${this.#words.say('table.label')}
        >
          ${range(this.#seats).map((seat) => this.#renderSeat(seat, hands[seat] ?? []))}
        </div>
      </div>
    </div>`;
  }

  #renderSeat(seat: number, cards: readonly string[]): TemplateResult {
    const board = this.#view.game ? undefined : this.#roundBoard;
    return html`<div class="seat">
      <hedge-hand
        data-move="hand-${seat}"
        data-in-table
        exportparts=${EVERY_PART}
        ?data-fill=${this.hasAttribute('data-fill')}
        .index=${seat}
        .name=${this.#view.game ? null : this.names?.[seat]}
        .cards=${cards}
        .hands=${board ? this.scenes.scene.hands : null}
        .board=${board ?? (this.board === null ? null : [])}
        .bets=${board ? this.#loneRound.bets : null}
        .currency=${this.currency}
        .disabled=${this.disabled}
      ></hedge-hand>
      <div class="glow" data-move="glow-${seat}"></div>
    </div>`;
  }

  /**
   * If `board` is invalid, the table shows no odds, because the previous odds may belong to other
   * hands.
   */
  #readRound(): void {
    const round = this.#loneRound;
    const hands = this.#view.game ? [] : this.scenes.scene.hands;
    const board = round.readBoard(hands);
    const hasRound = this.board !== null || this.bets !== null;
    if (board && !this.#view.game) round.readBets(hasRound ? { hands, board } : undefined);
    this.#roundBoard = board && round.snapshot?.table.board;
  }

  #plan(from: Scene, { hands, winners }: Scene): Plan | undefined {
    const { reduced } = this.timeline;
    if (!from.hands.length) {
      const isDeal = !winners.length && !this.#view.game?.snapshot.scene.board.length;
      return isDeal ? planDeal(this.#paths ?? this.#measurePaths(), reduced) : undefined;
    }
    if (!hands.length) return planGather(this.#paths ?? this.#measurePaths(), reduced);
    if (!isSameJson(hands, from.hands)) return undefined;
    return { moves: winners.map((seat) => glowMove(`glow-${seat}`, readDurations(this).win)) };
  }

  /** Measures the path from each card to the shoe, in the order that the cards are dealt. */
  #measurePaths(): Path[] {
    const shoeElement = this.renderRoot.querySelector('.shoe') ?? this;
    const shoeBox = shoeElement.getBoundingClientRect();
    const zoom = zoomOf(shoeElement);
    return range(2 * this.#seats).flatMap((order) => {
      const seat = order % this.#seats;
      const round = Math.floor(order / this.#seats);
      const element = findMover(this, `hand-${seat}/place-${round}`);
      if (!element) return [];
      const box = element.getBoundingClientRect();
      return {
        card: `hand-${seat}/card-${round}`,
        durations: readDurations(element),
        x: (shoeBox.left - box.left - box.width / 2) / zoom,
        y: (shoeBox.top + shoeBox.height * 0.6 - box.top - box.height / 2) / zoom,
        scale: box.width ? (shoeBox.height * 0.5) / box.width : 1,
        slide: (shoeBox.width * 0.25) / zoom,
      };
    });
  }
}
