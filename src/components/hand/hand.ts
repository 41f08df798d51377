import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { centreOf } from '../../browser/measure.js';
import type { PieceAnswers } from '../../context/game-context.js';
import { FitText } from '../../controllers/fit-text.js';
import { amountToMinor } from '../../element/amount-attribute.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { RoundControl } from '../../element/round-control.js';
import { isSameSelection } from '../../game/bets.js';
import { defaultChipsMinor } from '../../game/money.js';
import { HAND_STATUSES, type HandStatus } from '../../game/table.js';
import { parseName } from '../../input/names.js';
import {
  parseAmount,
  parseHandIndex,
  parsePercent,
  parsePrice,
  parseSignedAmount,
} from '../../input/numbers.js';
import { oneOf, parseFlag } from '../../input/text.js';
import { parseCards, parseKnownCards, type CardList } from '../../poker/cards.js';
import { cardEmphasisStyles } from '../../templates/card-emphasis.js';
import { freshText } from '../../templates/fresh-text.js';
import { CANCEL_ICON, icon } from '../../templates/icons.js';
import { partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { silkStyles } from '../../theme/silks.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { renderPressedFirst } from '../../timing/press-first.js';
import { cardTextStyles } from '../card/card-text.js';
import { chipStyles } from '../chip-rack/chip.js';
import { renderCards } from './cards.js';
import { renderDetails } from './details.js';
import { describeHand, factsInGame, type HandFacts } from './hand-facts.js';
import { handLayoutStyles } from './hand-layout.styles.js';
import { handStyles } from './hand.styles.js';
import { loneFacts, parseBoardFor, parseHand } from './lone-facts.js';
import { renderOdds } from './odds.js';
import { signedAmountStyles } from './signed-amount.js';

/** A second tap this soon after a bet bets another chip, whatever has appeared under the finger. */
const DOUBLE_TAP_MS = 500;

/**
 * Inside a game, it shows the hand at `index`, and pressing it bets the chosen chip on that hand.
 * Outside a game, it shows that hand of the round that `hands`, `board` and `bets` describe. Without
 * `hands`, it shows `cards` and the figures that you set, and with `board` it says what it holds.
 *
 * @tag hedge-hand
 * @summary Shows two cards with their chance, their price, and what the player gains or loses if they win.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart hand - The whole panel. Its states are also part names: `favourite`, `cant-lose`, `dead`, `winner`, `backed`, and `runner-1` to `runner-10`.
 * @csspart runner-number - The runner's number, on its colour.
 * @csspart runner-name - The runner's name, if it has one.
 * @csspart price - The plate that shows the price. Its states are also part names: `rising`, `falling`, `closed`, `winner`, `cant-lose` and `dead`.
 * @csspart chance - The chance of winning, on the price's plate.
 * @csspart badge - The word Favourite.
 * @csspart holding - The name of the hand's poker hand, such as "Pair of aces". If betting on the hand is closed, it also gives the reason.
 * @csspart outs - The river cards with which the hand would still win or tie.
 * @csspart stake - The bets on the hand, and what they pay. A small hand shows only their total.
 * @csspart position - What the player gains or loses on the round if this hand wins. It also has the part name `gain` or `loss`.
 * @csspart cover - The bet on this hand that would cancel that loss.
 * @csspart cancel-button - The button that refunds this stage's bets on the hand.
 * @exportsparts hedge-card
 * @cssproperty [--hedge-color-price] - The colour of the price's plate. Its text is black or white, whichever is clearer.
 * @cssproperty [--hedge-color-felt] - The panel is a dark shade of this colour.
 * @cssproperty [--hedge-color-win] - A gain, the stakes and the winning hand.
 * @cssproperty [--hedge-color-loss] - A loss.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeHand extends RoundControl {
  static override styles = [
    baseStyles,
    buttonStyles,
    silkStyles,
    chipStyles,
    cardEmphasisStyles,
    cardTextStyles,
    fitStyles,
    signedAmountStyles,
    handStyles,
    handLayoutStyles,
  ];

  /**
   * Which hand of the game to show, counted from 0. Without a game or `hands`, it only sets the number
   * and the colour.
   */
  @parsedProperty({ parse: parseHandIndex }) index: number | null = null;

  /** The runner's name. Inside a game, it overrides the name in the game's `names`. */
  @parsedProperty({ parse: parseName }) name: string | null = null;

  /** Two cards, as in `AcKd`. */
  @parsedProperty() cards: CardList | null = null;

  /** The chance to win alone, from 0 to 100. */
  @parsedProperty({ parse: parsePercent }) percentWin: number | null = null;

  /** The chance to share the win, from 0 to 100. */
  @parsedProperty({ parse: parsePercent }) percentDraw: number | null = null;

  /** The number that a winning stake is multiplied by. It is 0 when betting is closed. */
  @parsedProperty({ parse: parsePrice }) price: number | null = null;

  /** The hand's status, such as `favourite` or `dead`. */
  @parsedProperty({ parse: oneOf(...HAND_STATUSES) }) status: HandStatus = 'live';

  /** The river cards with which the hand would win or tie. */
  @parsedProperty({ parse: parseKnownCards }) outs: CardList | null = null;

  /** The price at the last stage. An arrow then shows which way `price` has moved. */
  @parsedProperty({ parse: parsePrice }) previousPrice: number | null = null;

  /** The amount that is bet on the hand at `price`, as in `2.50`. */
  @parsedProperty({ parse: parseAmount }) stake: number | null = null;

  /** What the player gains or loses on the round if this hand wins, as in `28.99` or `-14.50`. */
  @parsedProperty({ parse: parseSignedAmount }) position: number | null = null;

  /** Outside a game, this shows the round as it looks while no bets can be placed or removed. */
  @parsedProperty({ parse: parseFlag }) disabled: boolean = false;

  /** @internal */
  protected override readonly answers: PieceAnswers = {
    describeSelf: () => ({ kind: 'hand', index: this.#indexInGame, isInTable: this.#isInTable }),
    locateHand: (index) => (index === this.#indexInGame ? centreOf(this) : undefined),
  };
  #ownCards: readonly string[] = [];
  #ownBoard: readonly string[] = [];
  #lastBetTime = -Infinity;

  constructor() {
    super();
    new FitText(this);
    this.addEventListener('click', (event) => this.#onPress(event));
  }

  /** @internal */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector('button')?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // The Cancel button is about to be removed, so focus moves to the hand.
    const isCancelFocused = this.shadowRoot?.activeElement?.matches('.cancel');
    if (isCancelFocused && !this.#canCancel) this.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { game, round, words } = this;
    const index = this.index ?? (round ? 0 : null);
    const facts = this.#facts;
    const name = this.name || (game?.names[index ?? 0] ?? '');
    const label = index === null ? name : words.runner(index, name);
    const shownName = { text: round && !facts.holding.length ? label : name, isOwn: !!name };
    const content = html`<span class="unseen">${freshText(describeHand(words, label, facts))}</span>
      <span class="panel" aria-hidden="true">
        ${renderCards(facts)} ${renderOdds(words, facts)}
        ${renderDetails(words, shownName, facts, round?.chipsMinor ?? defaultChipsMinor(this.currency))}
      </span>`;
    const part = partNames('hand', {
      [facts.status]: facts.status !== 'live',
      backed: facts.bets.length,
      [`runner-${(index ?? 0) + 1}`]: index !== null,
    });
    const isOpen = !!facts.price && !round?.blockedBy;
    // A hand that only illustrates the odds must not look as if it can be pressed.
    const isMockUp = round && (round.slip.length || round.blockedBy);
    const hasDetails =
      round || [this.board, this.outs, this.stake, this.position].some((given) => given !== null);
    const { fourColour } = this.speedContext.settings;
    return html`<div class="sizer ${hasDetails ? '' : 'brief'} ${fourColour ? 'four-colour' : ''}">
      <div
        class="hand ${facts.status} ${this.#canCancel ? 'cancellable' : ''}"
        part=${part}
        data-silk=${index ?? nothing}
      >
        ${
          game
            ? html`<button class="body" tabindex="0" aria-disabled=${!isOpen}>${content}</button>`
            : html`<div class="body" aria-disabled=${isMockUp ? !isOpen : nothing}>${content}</div>`
        }
        ${index === null ? nothing : html`<div class="number" part="runner-number"><b aria-hidden="true">${index + 1}</b></div>`}
        ${this.#canCancel ? this.#renderCancel(label) : nothing}
      </div>
    </div>`;
  }

  protected override readAttributes(): void {
    const cards = this.check('cards', this.cards, () => parseHand(this.cards)) ?? this.#ownCards;
    this.#ownCards = cards;
    if (this.hands !== null) return super.readAttributes();
    this.loneRound.readBets();
    const board = this.check('board', this.board, () => parseBoardFor(cards, this.board));
    // The last valid board stays, unless the hand now holds one of its cards.
    const canKeep = !this.#ownBoard.some((card) => cards.includes(card));
    this.#ownBoard = board ?? (canKeep ? this.#ownBoard : []);
  }

  get #indexInGame(): number {
    return this.index ?? 0;
  }

  /**
   * Inside a `<hedge-table>`, the hand takes its cards from the table and not from the game. The
   * table shows cards while they are being dealt, before the game's `state` has them.
   */
  get #isInTable(): boolean {
    return this.hasAttribute('data-in-table');
  }

  get #canCancel(): boolean {
    const selection = { hand: this.#indexInGame };
    return !!this.round?.refundable.some((bet) => isSameSelection(bet, selection));
  }

  get #facts(): HandFacts {
    const { round, words, percentWin, percentDraw, price, previousPrice, status, currency } = this;
    if (!round) {
      return loneFacts(words, {
        percentWin,
        percentDraw,
        price,
        previousPrice,
        status,
        currency,
        cards: this.#ownCards,
        board: this.#ownBoard,
        outs: parseCards(this.outs),
        stakeMinor: amountToMinor(this, 'stake', this.stake),
        netMinor:
          this.position === null ? undefined : amountToMinor(this, 'position', this.position),
      });
    }
    const { potentialWins } = this.speedContext.settings;
    const facts = factsInGame(words, round, this.#indexInGame, potentialWins);
    if (!this.game) return { ...facts, offerMinor: undefined };
    return this.#isInTable ? { ...facts, cards: this.#ownCards } : facts;
  }

  #renderCancel(label: string): TemplateResult {
    const title = this.words.say('hand.cancel', { runner: label });
    return html`<button
      class="cancel"
      part="cancel-button"
      tabindex="0"
      aria-label=${title}
      title=${title}
      @click=${this.#onCancel}
    >
      ${icon(CANCEL_ICON)}
    </button>`;
  }

  #onPress(event: MouseEvent): void {
    renderPressedFirst(this, event);
    const isPlaced = this.gameContext?.request('bet-chosen-chip', { hand: this.#indexInGame });
    if (isPlaced) this.#lastBetTime = event.timeStamp;
  }

  /** `detail` counts a pointer's clicks, and is 0 for a key. */
  #isRepeatedTap({ detail, timeStamp }: MouseEvent): boolean {
    return detail > 0 && timeStamp - this.#lastBetTime < DOUBLE_TAP_MS;
  }

  #onCancel(event: MouseEvent): void {
    if (this.#isRepeatedTap(event)) return;
    event.stopPropagation();
    this.focus({ preventScroll: true });
    this.gameContext?.request('cancel-bets', { hand: this.#indexInGame });
  }
}
