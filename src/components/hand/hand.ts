import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { HAND_STATUSES, type Bet, type HandStatus } from '../../game/table.js';
import { HedgeError } from '../../parse/hedge-error.js';
import { parseHandIndex, parsePercent, parsePrice } from '../../parse/numbers.js';
import { oneOf } from '../../parse/text.js';
import { parseCards, type CardList } from '../../poker/cards.js';
import { silkStyles } from '../../theme/silks.js';
import { baseStyles } from '../../theme/tokens.js';
import { cardMarkStyles, markOf } from '../card/marks.js';
import { chipStyles } from '../chip-rack/chip.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { GameControl } from '../../element/game-control.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { describeOdds, type Odds } from '../../i18n/describe-odds.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { describeBets, renderName, renderOdds, renderPayouts, renderStake } from './figures.js';
import { handStyles } from './hand.styles.js';

function parseHand(value: unknown): string[] {
  const cards = parseCards(value);
  if (cards.length === 0 || cards.length === 2) return cards;
  throw new HedgeError('bad-hands', `Expected two cards, as in AcKd, not ${cards.length}.`);
}

/**
 * In a game it shows the hand at `index`, and a press backs it with the chosen chip. Alone, it shows
 * its own attributes.
 *
 * @tag hedge-hand
 * @summary Two cards with their chance, price and stake.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @cssproperty [--hedge-color-felt] - The panel is a dark shade of it.
 * @cssproperty [--hedge-radius=12px] - The corners.
 */
export class HedgeHand extends GameControl {
  static override styles = [
    baseStyles,
    buttonStyles,
    silkStyles,
    chipStyles,
    cardMarkStyles,
    handStyles,
  ];

  /** Which hand of the game, from 0. Alone, it only gives the number and colour. */
  @parsedProperty({ attribute: 'index', parse: parseHandIndex }) index: number | null = null;

  /** Two cards, as in `AcKd`. */
  @parsedProperty({ attribute: 'cards' }) cards: CardList | null = null;

  /** The chance to win alone, from 0 to 100. */
  @parsedProperty({ attribute: 'percent-win', parse: parsePercent }) percentWin: number | null =
    null;

  /** The chance to share the win, from 0 to 100. */
  @parsedProperty({ attribute: 'percent-draw', parse: parsePercent }) percentDraw: number | null =
    null;

  /** What a stake is multiplied by; 0 when betting is closed. */
  @parsedProperty({ attribute: 'price', parse: parsePrice }) price: number | null = null;

  /** How the hand stands. */
  @parsedProperty({ attribute: 'status', parse: oneOf(...HAND_STATUSES) }) status: HandStatus =
    'live';

  #ownCards: readonly string[] = [];
  #dealtCards: readonly string[] | undefined;

  constructor() {
    super();
    this.addEventListener('click', () => this.link?.back(this.index ?? 0));
  }

  /**
   * A table's cards for this seat, which are ahead of the game's state during a deal.
   * @internal
   */
  set dealt(cards: readonly string[]) {
    this.#dealtCards = cards;
    this.requestUpdate();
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
    const { game, words } = this;
    const index = this.index ?? (game ? 0 : null);
    // From the gather until the next reveal, the game's state is still the last round's.
    const state = game?.scene.roundId === game?.state.roundId ? game?.state : undefined;
    const hand = state?.hands[index ?? 0];
    const odds: Odds = game ? (hand ?? {}) : this;
    const cards = this.#dealtCards ?? (game ? (hand?.cards ?? []) : this.#ownCards);
    const bets = state?.bets.filter((bet) => bet.hand === index) ?? [];
    const name = index === null ? '' : words.say('hand.name', { number: index + 1 });
    const facts = [name, words.cards(cards), ...describeOdds(words, odds)];
    const status = odds.status ?? 'live';
    const isOpen = !!odds.price && !game?.hold;
    if (game) {
      const amount = words.money(game.chipMinor, game.state.currency);
      facts.push(
        ...describeBets(words, game, bets, status, this.speedContext.settings.potentialWins),
      );
      if (odds.price) facts.push(words.say('hand.bet', { amount }));
    }
    // The figures are laid out for the eye; a screen reader gets them as one sentence.
    const content = html`<span class="unseen">${facts.filter(Boolean).join(', ')}</span>
      <span class="panel" aria-hidden="true"
        >${this.#renderContent(index, cards, odds, bets)}</span
      >`;
    const frame = game
      ? html`<button class="hand ${status}" tabindex="0" aria-disabled=${!isOpen}>
          ${content}
        </button>`
      : html`<div class="hand ${status}">${content}</div>`;
    return html`<div class="sizer">${frame}</div>`;
  }

  #renderContent(
    index: number | null,
    cards: readonly string[],
    odds: Odds,
    bets: readonly Bet[],
  ): TemplateResult {
    const { game, words } = this;
    const { status } = odds;
    const outcome = game?.outcome;
    const isOut = status === 'dead';
    return html`<span class="head">
        ${index === null ? nothing : html`<b data-silk=${index}>${index + 1}</b>`}
        ${status && status !== 'live' ? html`<span class="tag">${words.say(`status.${status}`)}</span>` : nothing}
      </span>
      <span class="cards">
        ${[cards[0], cards[1]].map(
          (card, place) =>
            html`<span class="place"
              >${
                card
                  ? html`<hedge-card
                      data-move="card-${place}"
                      class=${isOut ? 'spare' : markOf(card, outcome)}
                      .card=${card}
                    ></hedge-card>`
                  : nothing
              }</span
            >`,
        )}
      </span>
      <span class="odds">
        ${game && outcome && cards.length ? renderName(words, game, cards) : renderOdds(words, odds)}
      </span>
      ${game ? html`<span class="money">${this.#renderMoney(game, bets, status)}</span>` : nothing}`;
  }

  #renderMoney(game: GameSnapshot, bets: readonly Bet[], status: Odds['status']): unknown {
    if (!bets.length) return nothing;
    if (game.outcome) return renderPayouts(this.words, game, bets, status === 'winner');
    const showsPays = status !== 'dead' && this.speedContext.settings.potentialWins;
    return renderStake(this.words, game, bets, showsPays);
  }
}
