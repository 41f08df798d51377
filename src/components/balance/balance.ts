import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { offsetTo } from '../../browser/measure.js';
import type { GameStatus } from '../../context/game-status.js';
import { FitText } from '../../controllers/fit-text.js';
import { GameControl } from '../../element/game-control.js';
import { DEFAULT_CURRENCY } from '../../game/money.js';
import type { GameState } from '../../game/table.js';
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
import { FLYING_CHIPS, planWinnings, sumsUpTo } from './winnings.js';

/** The game celebrates only a round that paid more than was staked. */
const isProfit = ({ result }: GameStatus): boolean =>
  !!result && result.winMinor > result.stakeMinor;

/**
 * The net position is wins minus stakes, over every round played on this page. When play money has
 * run out, a Refill button appears.
 *
 * @tag hedge-balance
 * @summary Shows the balance, this round's total bet and win, and the net position.
 * @csspart figure - The box of each of the four figures. The balance's box is also `balance`. The win's box is also `profit` when the win is more than the stakes.
 * @csspart figure-label - A figure's label.
 * @csspart figure-value - A figure's amount.
 * @csspart refill-button - The Refill button, which appears when play money has run out.
 * @cssproperty [--hedge-duration-win=1500ms] - How long the winnings take to fly in and be counted.
 * @cssproperty [--hedge-color-accent] - The colour of the Refill button.
 */
export class HedgeBalance extends GameControl {
  static override styles = [baseStyles, buttonStyles, chipStyles, fitStyles, balanceStyles];

  /** @internal */
  readonly timeline = new Timeline(this, () => this.speedContext);
  /** True if the last render was during a stage, with no result yet. */
  #wasAwaitingResult = false;

  constructor() {
    super();
    new FitText(this);
  }

  protected override render(): TemplateResult {
    const { gameStatus: status, words } = this;
    const { balanceMinor = 0, winMinor = 0 } = status?.state ?? {};
    // When the player has no money to bet, the Refill button appears where the win would be shown.
    return html`<div class="row" tabindex="-1">
      <dl>
        ${this.#renderFigure('balance', balanceMinor)}
        ${this.#renderFigure('bet', status?.stakeMinor ?? 0)}
        ${status?.canRefill ? nothing : this.#renderFigure('win', winMinor)}
        ${this.#renderFigure('net', status?.netMinor ?? 0)}
      </dl>
      ${
        status?.canRefill
          ? html`<button class="primary" part="refill-button" @click=${this.#refill}>
              ${freshText(words.say('balance.refill'))}
            </button>`
          : nothing
      }
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const status = this.gameStatus;
    if (!status?.result) this.timeline.finish();
    else if (isProfit(status) && status.state.busy && this.#wasAwaitingResult)
      this.#playWinnings(status.state);
    this.#wasAwaitingResult = !!status?.state.busy && !status.result;
    super.updated(changed);
  }

  #playWinnings(state: GameState): void {
    const from = findMover(this, 'chip-0');
    if (!from || !this.timeline.movesFreely) return;
    const won = state.bets.find(({ hand }) => state.hands[hand]?.status === 'winner');
    const handCentre = won && this.gameContext?.locateHand(won.hand);
    const plan = planWinnings(handCentre && offsetTo(from, handCentre), readDurations(this).win);
    this.timeline.play(plan, { onEnd: () => {} });
  }

  #renderFigure(name: 'balance' | 'bet' | 'win' | 'net', minor: number): TemplateResult {
    const { gameStatus: status, words } = this;
    const currency = status?.state.currency ?? DEFAULT_CURRENCY;
    const signDisplay = name === 'net' ? 'exceptZero' : 'auto';
    const amount = status?.isLoaded ? words.money(minor, currency, { signDisplay }) : '–';
    const hasProfit = status && isProfit(status);
    const states = { balance: name === 'balance', profit: name === 'win' && hasProfit };
    return html`<div
      class="figure ${states.profit ? 'profit' : ''}"
      part=${partNames('figure', states)}
      ${cssVariables({ letters: Math.max(amount.length, 7) })}
    >
      <dt class="fit" part="figure-label">
        <span>${freshText(words.say(`balance.${name}`))}</span>
      </dt>
      <dd class="fit" part="figure-value">
        <span data-move=${name} translate="no">${freshText(amount)}</span>
        ${states.balance && hasProfit ? this.#renderWinnings(status.state) : nothing}
      </dd>
    </div>`;
  }

  /**
   * Renders the flying chips and the count-up, which are invisible until they are animated. The
   * amounts are CSS generated content, so that scripts do not mistake them for the balance.
   */
  #renderWinnings({ balanceMinor, winMinor, currency }: GameState): TemplateResult {
    const sums = sumsUpTo(balanceMinor, winMinor).map((sum) => this.words.money(sum, currency));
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
