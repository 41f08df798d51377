import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { offsetTo } from '../../browser/measure.js';
import { FitText } from '../../controllers/fit-text.js';
import { amountToMinor } from '../../element/amount-attribute.js';
import { GameControl } from '../../element/game-control.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { DEFAULT_CURRENCY, parseKnownCurrency } from '../../game/money.js';
import type { GameState } from '../../game/table.js';
import { parseAmount, parseSignedAmount } from '../../input/numbers.js';
import { parseFlag } from '../../input/text.js';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import { findMover } from '../../timing/movers.js';
import { Timeline } from '../../timing/timeline.js';
import { chip, chipStyles } from '../chip-rack/chip.js';
import { balanceStyles } from './balance.styles.js';
import { figuresOf, type Figures } from './figures.js';
import { FLYING_CHIPS, planWinnings, sumsUpTo } from './winnings.js';

/** Whether the round has a win to animate, with flying chips and a balance that counts up. */
const hasWinnings = ({ isProfit, riverWinMinor }: Figures): boolean =>
  isProfit && riverWinMinor > 0;

/** If the amounts are too long to be read side by side, figures are left out in this order. */
const OMIT = { net: 1, bet: 2, win: 3, balance: undefined } as const;

/**
 * The net position is wins minus stakes, over every round played on this page. When play money has
 * run out, a Refill button appears. Outside a game, its attributes set the figures.
 *
 * @tag hedge-balance
 * @summary Shows the balance, this round's total bet and win, and the net position.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart figure - The box of each of the four figures. The balance's box also has the part name `balance`. The win's box also has the part name `profit` when the win is more than the stakes.
 * @csspart figure-label - A figure's label.
 * @csspart figure-value - A figure's amount.
 * @csspart refill-button - The Refill button, which appears when play money has run out.
 * @cssproperty [--hedge-duration-win=1500ms] - How long the winnings take to fly in and be counted.
 * @cssproperty [--hedge-color-accent] - The colour of the Refill button.
 */
export class HedgeBalance extends GameControl {
  static override styles = [baseStyles, buttonStyles, chipStyles, fitStyles, balanceStyles];

  /** Outside a game, this sets the balance, as in `92.50`. */
  @parsedProperty({ parse: parseAmount }) balance: number | null = null;

  /** Outside a game, this sets the total of the round's stakes. */
  @parsedProperty({ parse: parseAmount }) stake: number | null = null;

  /**
   * Outside a game, this sets the round's win. It is shown as a profit if it is more than the
   * stake.
   */
  @parsedProperty({ parse: parseAmount }) win: number | null = null;

  /** Outside a game, this sets the net position, as in `-7.50`. */
  @parsedProperty({ parse: parseSignedAmount }) net: number | null = null;

  /** Outside a game, this shows the Refill button. */
  @parsedProperty({ parse: parseFlag }) canRefill: boolean = false;

  /** Outside a game, this sets the currency: an ISO 4217 code, or `points`. */
  @parsedProperty({ parse: parseKnownCurrency }) currency: string = DEFAULT_CURRENCY;

  /** @internal */
  readonly timeline = new Timeline(this, () => this.speedContext);
  /** True if the last render was during a stage, with no result yet. */
  #wasAwaitingResult = false;

  constructor() {
    super();
    new FitText(this);
  }

  protected override render(): TemplateResult {
    const figures = this.#readFigures();
    const { canRefill } = figures;
    // When the player has no money to bet, the Refill button appears where the win would be shown.
    return html`<div class="row" tabindex="-1">
      <div class="figures fit">
        <dl>
          ${this.#renderFigure(figures, 'balance')} ${this.#renderFigure(figures, 'bet')}
          ${canRefill ? nothing : this.#renderFigure(figures, 'win')}
          ${this.#renderFigure(figures, 'net')}
        </dl>
      </div>
      ${
        canRefill
          ? html`<button class="primary" part="refill-button" @click=${this.#refill}>
              ${freshText(this.words.say('balance.refill'))}
            </button>`
          : nothing
      }
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const status = this.gameStatus;
    if (!status?.result) this.timeline.finish();
    else if (hasWinnings(figuresOf(status)) && status.state.busy && this.#wasAwaitingResult)
      this.#playWinnings(status.state);
    this.#wasAwaitingResult = !!status?.state.busy && !status.result;
    super.updated(changed);
  }

  #playWinnings(state: GameState): void {
    const from = findMover(this, 'chip-0');
    if (!from || !this.timeline.movesFreely) return;
    const won = state.bets.find(
      ({ hand, cashedOut }) => !cashedOut && state.hands[hand]?.status === 'winner',
    );
    const handCentre = won && this.gameContext?.locateHand(won.hand);
    const plan = planWinnings(handCentre && offsetTo(from, handCentre), readDurations(this).win);
    this.timeline.play(plan, { onEnd: () => {} });
  }

  /** Reads the game's status or, outside a game, the attributes. */
  #readFigures(): Figures {
    if (this.gameStatus) return figuresOf(this.gameStatus);
    const { currency, canRefill } = this;
    const read = (name: 'balance' | 'stake' | 'win' | 'net'): number =>
      amountToMinor(this, name, this[name]);
    const minor = {
      balance: read('balance'),
      bet: read('stake'),
      win: read('win'),
      net: read('net'),
    };
    const isKnown = (this.balance ?? this.stake ?? this.win ?? this.net) !== null;
    return {
      minor,
      riverWinMinor: 0,
      currency,
      isKnown,
      isProfit: minor.win > minor.bet,
      canRefill,
    };
  }

  #renderFigure(figures: Figures, name: keyof Figures['minor']): TemplateResult {
    const { words } = this;
    const { minor, currency, isKnown, isProfit } = figures;
    const signDisplay = name === 'net' ? 'exceptZero' : 'auto';
    const amount = isKnown ? words.money(minor[name], currency, { signDisplay }) : '–';
    const states = { balance: name === 'balance', profit: name === 'win' && isProfit };
    return html`<div
      class="figure ${states.profit ? 'profit' : ''}"
      part=${partNames('figure', states)}
      data-omit=${OMIT[name] ?? nothing}
      ${cssVariables({ letters: Math.max(amount.length, 7) })}
    >
      <dt part="figure-label">
        <span>${freshText(words.say(`balance.${name}`))}</span>
      </dt>
      <dd part="figure-value">
        <span data-move=${name} translate="no">${freshText(amount)}</span>
        ${states.balance && hasWinnings(figures) ? this.#renderWinnings(figures) : nothing}
      </dd>
    </div>`;
  }

  /**
   * Renders the flying chips and the count-up, which are invisible until they are animated. The
   * amounts are CSS generated content, so that scripts do not mistake them for the balance.
   */
  #renderWinnings({ minor, riverWinMinor, currency }: Figures): TemplateResult {
    const sums = sumsUpTo(minor.balance, riverWinMinor).map((sum) =>
      this.words.money(sum, currency),
    );
    return html`<span class="count" data-move="count" aria-hidden="true"
        ><i data-move="sums" data-sums=${sums.join('\n')}></i
      ></span>
      ${FLYING_CHIPS.map((tier) => html`<i class="flying" data-move="chip-${tier}">${chip(tier)}</i>`)}`;
  }

  /** The button is about to be removed, so focus moves to the figures. */
  #refill(): void {
    this.renderRoot.querySelector('div')?.focus();
    void this.gameStatus?.game.refill();
  }
}
