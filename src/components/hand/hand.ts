import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { centreOf } from '../../browser/measure.js';
import type { PieceAnswers } from '../../context/game-context.js';
import { FitText } from '../../controllers/fit-text.js';
import { GameControl } from '../../element/game-control.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { HedgeError } from '../../errors/hedge-error.js';
import { HAND_STATUSES, type HandStatus } from '../../game/table.js';
import { parseName } from '../../input/names.js';
import { parseHandIndex, parsePercent, parsePrice } from '../../input/numbers.js';
import { oneOf } from '../../input/text.js';
import { parseCards, type CardList } from '../../poker/cards.js';
import { cardEmphasisStyles, emphasisOf } from '../../templates/card-emphasis.js';
import { freshText } from '../../templates/fresh-text.js';
import { CANCEL_ICON, icon } from '../../templates/icons.js';
import { EVERY_PART, partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { silkStyles } from '../../theme/silks.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { cardTextStyles } from '../card/card-text.js';
import { chipStyles } from '../chip-rack/chip.js';
import { renderDetails, renderOdds } from './figures.js';
import { describeHand, factsInGame, loneFacts, type HandFacts } from './hand-facts.js';
import { handLayoutStyles } from './hand-layout.styles.js';
import { handStyles } from './hand.styles.js';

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
 * @summary Shows two cards with their chance, their price and the stake on them.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart hand - The whole panel. Its states are also part names: `favourite`, `cant-lose`, `dead`, `winner`, `backed`, and `runner-1` to `runner-10`.
 * @csspart runner-number - The runner's number, on its colour.
 * @csspart runner-name - The runner's name, if it has one.
 * @csspart price - The plate that shows the price. Its states are also part names: `rising`, `falling`, `closed`, `winner`, `cant-lose` and `dead`.
 * @csspart chance - The chance of winning, on the price's plate.
 * @csspart badge - The word Favourite.
 * @csspart holding - What the hand holds, and why betting on it is closed.
 * @csspart outs - The river cards with which the hand would still win or tie.
 * @csspart stake - The bets on the hand, and what they pay.
 * @csspart cancel-button - The button that refunds this stage's bets on the hand.
 * @exportsparts hedge-card
 * @cssproperty [--hedge-color-price] - The colour of the price's plate. Its text is black or white, whichever is clearer.
 * @cssproperty [--hedge-color-felt] - The panel is a dark shade of this colour.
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

  /** @internal */
  protected override readonly answers: PieceAnswers = {
    describeSelf: () => ({ kind: 'hand', index: this.#indexInGame, isInTable: this.#isInTable }),
    locateHand: (index) => (index === this.#indexInGame ? centreOf(this) : undefined),
  };
  #ownCards: readonly string[] = [];

  constructor() {
    super();
    new FitText(this);
    this.addEventListener('click', () => {
      this.gameContext?.request('bet-chosen-chip', { hand: this.#indexInGame });
    });
  }

  /** @internal */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector('button')?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('cards')) return;
    this.#ownCards = this.check('cards', this.cards, () => parseHand(this.cards)) ?? this.#ownCards;
  }

  protected override render(): TemplateResult {
    const { game, words, percentWin, percentDraw, price, status } = this;
    const { potentialWins, fourColour } = this.speedContext.settings;
    const index = this.index ?? (game ? 0 : null);
    const shown = game
      ? factsInGame(words, game, index ?? 0, potentialWins)
      : loneFacts(this.#ownCards, { percentWin, percentDraw, price, status });
    const facts = this.#isInTable ? { ...shown, cards: this.#ownCards } : shown;
    const name = this.name || (game?.names[index ?? 0] ?? '');
    const label = index === null ? name : words.runner(index, name);
    const content = html`<span class="unseen">${freshText(describeHand(words, label, facts))}</span>
      <span class="panel" aria-hidden="true">
        ${this.#renderCards(facts)} ${renderOdds(words, facts)}
        ${renderDetails(words, game && !facts.holding.length ? label : name, facts, game?.chipsMinor ?? [])}
      </span>`;
    const part = partNames('hand', {
      [facts.status]: facts.status !== 'live',
      backed: facts.bets.length,
      [`runner-${(index ?? 0) + 1}`]: index !== null,
    });
    const isOpen = !!facts.price && !game?.blockedBy;
    return html`<div class="sizer ${game ? '' : 'alone'} ${fourColour ? 'four-colour' : ''}">
      <div class="hand ${facts.status}" part=${part} data-silk=${index ?? nothing}>
        ${
          game
            ? html`<button class="body" tabindex="0" aria-disabled=${!isOpen}>${content}</button>`
            : html`<div class="body">${content}</div>`
        }
        ${index === null ? nothing : this.#renderNumber(index, label)}
      </div>
    </div>`;
  }

  get #indexInGame(): number {
    return this.index ?? 0;
  }

  /**
   * A table sets `cards` even in a game, because it shows cards that are being dealt and are not in
   * `state` yet.
   */
  get #isInTable(): boolean {
    return this.hasAttribute('data-in-table');
  }

  #renderCards({ cards, status }: HandFacts): TemplateResult {
    const outcome = this.game?.outcome;
    const card = (place: number): unknown =>
      cards[place]
        ? html`<hedge-card
            data-move="card-${place}"
            exportparts=${EVERY_PART}
            class=${status === 'dead' ? 'spare' : emphasisOf(cards[place], outcome)}
            .card=${cards[place]}
          ></hedge-card>`
        : nothing;
    return html`<span class="cards"
      ><span class="place" data-move="place-0">${card(0)}</span
      ><span class="place" data-move="place-1">${card(1)}</span></span
    >`;
  }

  /**
   * Renders the runner's number. Pressing it never places a bet. Otherwise the second tap of a
   * double tap could hit the Cancel button that appears there.
   */
  #renderNumber(index: number, label: string): TemplateResult {
    const canCancel = this.game?.refundable.some((bet) => 'hand' in bet && bet.hand === index);
    const title = this.words.say('hand.cancel', { runner: label });
    return html`<div
      class="number ${canCancel ? 'cancellable' : ''}"
      part="runner-number"
      @click=${this.#onNumberClick}
    >
      <b aria-hidden="true">${index + 1}</b>
      ${
        canCancel
          ? html`<button
              part="cancel-button"
              tabindex="0"
              aria-label=${title}
              title=${title}
              @click=${this.#cancel}
            >
              ${icon(CANCEL_ICON)}
            </button>`
          : nothing
      }
    </div>`;
  }

  #onNumberClick(event: Event): void {
    if (this.game) event.stopPropagation();
  }

  /** The button is about to be removed, so focus moves to the hand. */
  #cancel(): void {
    this.focus({ preventScroll: true });
    this.gameContext?.request('cancel-bets', { hand: this.#indexInGame });
  }
}
