import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { centreOf } from '../../browser/measure.js';
import type { PieceAnswers } from '../../context/game-context.js';
import { FitText } from '../../controllers/fit-text.js';
import { amountToMinor } from '../../element/amount-attribute.js';
import { GameControl } from '../../element/game-control.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { HedgeError } from '../../errors/hedge-error.js';
import { isSameSelection } from '../../game/bets.js';
import { DEFAULT_CURRENCY, parseKnownCurrency } from '../../game/money.js';
import { HAND_STATUSES, type HandStatus } from '../../game/table.js';
import { parseName } from '../../input/names.js';
import {
  parseAmount,
  parseHandIndex,
  parsePercent,
  parsePrice,
  parseSignedAmount,
} from '../../input/numbers.js';
import { oneOf } from '../../input/text.js';
import {
  checkDistinct,
  parseBoard,
  parseCards,
  parseKnownCards,
  type CardList,
} from '../../poker/cards.js';
import { cardEmphasisStyles } from '../../templates/card-emphasis.js';
import { freshText } from '../../templates/fresh-text.js';
import { CANCEL_ICON, icon } from '../../templates/icons.js';
import { partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { silkStyles } from '../../theme/silks.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { cardTextStyles } from '../card/card-text.js';
import { chipStyles } from '../chip-rack/chip.js';
import { renderCards } from './cards.js';
import { renderDetails } from './details.js';
import { describeHand, factsInGame, type HandFacts } from './hand-facts.js';
import { handLayoutStyles } from './hand-layout.styles.js';
import { handStyles } from './hand.styles.js';
import { loneFacts } from './lone-facts.js';
import { renderOdds } from './odds.js';
import { signedAmountStyles } from './signed-amount.js';

/** A second tap this soon after a bet bets another chip, whatever has appeared under the finger. */
const DOUBLE_TAP_MS = 500;

function parseHand(value: unknown): string[] {
  const cards = parseCards(value);
  if (cards.length === 0 || cards.length === 2) return cards;
  throw new HedgeError('bad-hands', `Expected two cards, as in AcKd, not ${cards.length}.`);
}

/**
 * Inside a game, it shows the hand at `index`, and pressing it bets the chosen chip on that hand.
 * Outside a game, it shows its own attributes.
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
 * @csspart position - What the player gains or loses on the round if this hand wins. It is also `gain` or `loss`.
 * @csspart cover - The bet on this hand that would cancel that loss. In a game with cash out or side bets, pressing it places that bet.
 * @csspart cancel-button - The button that refunds this stage's bets on the hand.
 * @exportsparts hedge-card
 * @cssproperty [--hedge-color-price] - The colour of the price's plate. Its text is black or white, whichever is clearer.
 * @cssproperty [--hedge-color-felt] - The panel is a dark shade of this colour.
 * @cssproperty [--hedge-color-win] - A gain, the stakes and the winning hand.
 * @cssproperty [--hedge-color-loss] - A loss.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeHand extends GameControl {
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
   * Which hand of the game to show, counted from 0. Outside a game, it only sets the number and the
   * colour.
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

  /** The community cards, as in `Ks 9s 6d`. With them, the hand says what it holds. */
  @parsedProperty() board: CardList | null = null;

  /** The river cards with which the hand would win or tie. */
  @parsedProperty({ parse: parseKnownCards }) outs: CardList | null = null;

  /** The price at the last stage. An arrow then shows which way `price` has moved. */
  @parsedProperty({ parse: parsePrice }) previousPrice: number | null = null;

  /** The amount that is bet on the hand at `price`, as in `2.50`. */
  @parsedProperty({ parse: parseAmount }) stake: number | null = null;

  /** What the player gains or loses on the round if this hand wins, as in `28.99` or `-14.50`. */
  @parsedProperty({ parse: parseSignedAmount }) position: number | null = null;

  /** The currency of `stake` and `position`: an ISO 4217 code, or `points`. */
  @parsedProperty({ parse: parseKnownCurrency }) currency: string = DEFAULT_CURRENCY;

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
    if (changed.has('cards') || changed.has('board')) this.#readCards();
    // The Cancel button is about to be removed, so focus moves to the hand.
    const isCancelFocused = this.shadowRoot?.activeElement?.matches('.cancel');
    if (isCancelFocused && !this.#canCancel) this.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { game, words } = this;
    const index = this.index ?? (game ? 0 : null);
    const facts = this.#facts;
    const name = this.name || (game?.names[index ?? 0] ?? '');
    const label = index === null ? name : words.runner(index, name);
    const shownName = { text: game && !facts.holding.length ? label : name, isOwn: !!name };
    const content = html`<span class="unseen">${freshText(describeHand(words, label, facts))}</span>
      <span class="panel" aria-hidden="true">
        ${renderCards(facts)} ${renderOdds(words, facts)}
        ${renderDetails(words, shownName, facts, game?.chipsMinor ?? [])}
      </span>`;
    const part = partNames('hand', {
      [facts.status]: facts.status !== 'live',
      backed: facts.bets.length,
      [`runner-${(index ?? 0) + 1}`]: index !== null,
    });
    const isOpen = !!facts.price && !game?.blockedBy;
    const hasDetails =
      game || [this.board, this.outs, this.stake, this.position].some((given) => given !== null);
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
            : html`<div class="body">${content}</div>`
        }
        ${index === null ? nothing : html`<div class="number" part="runner-number"><b aria-hidden="true">${index + 1}</b></div>`}
        ${this.#canCancel ? this.#renderCancel(label) : nothing}
      </div>
    </div>`;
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
    return !!this.game?.refundable.some((bet) => isSameSelection(bet, selection));
  }

  get #facts(): HandFacts {
    const { game, words, percentWin, percentDraw, price, previousPrice, status, currency } = this;
    if (!game) {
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
    const facts = factsInGame(words, game, this.#indexInGame, potentialWins);
    return this.#isInTable ? { ...facts, cards: this.#ownCards } : facts;
  }

  #readCards(): void {
    const cards = this.check('cards', this.cards, () => parseHand(this.cards)) ?? this.#ownCards;
    const board = this.check('board', this.board, () => {
      const given = parseBoard(this.board);
      checkDistinct([...cards, ...given]);
      return given;
    });
    this.#ownCards = cards;
    // The last valid board stays, unless the hand now holds one of its cards.
    const canKeep = !this.#ownBoard.some((card) => cards.includes(card));
    this.#ownBoard = board ?? (canKeep ? this.#ownBoard : []);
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

  /** A press on "£2.40 to cover" bets that amount. Any other press bets the chosen chip. */
  #onPress(event: MouseEvent): void {
    const hand = this.#indexInGame;
    const isOnCover = (event.composedPath()[0] as Element).matches('.pressable');
    const stakeMinor = isOnCover && !this.#isRepeatedTap(event) && this.#facts.coverMinor;
    const isPlaced = stakeMinor
      ? this.gameContext?.request('place-bet', { hand, stakeMinor })
      : this.gameContext?.request('bet-chosen-chip', { hand });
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
