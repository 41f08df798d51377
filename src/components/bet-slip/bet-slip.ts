import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { parsedProperty } from '../../element/parsed-property.js';
import { RoundControl } from '../../element/round-control.js';
import { selectionOf } from '../../game/bets.js';
import type { AnyBet } from '../../game/table.js';
import { parseNames } from '../../input/names.js';
import { parseFlag } from '../../input/text.js';
import { freshText } from '../../templates/fresh-text.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { silkStyles } from '../../theme/silks.js';
import { baseStyles } from '../../theme/tokens.js';
import { cardTextStyles } from '../card/card-text.js';
import { signedAmountStyles } from '../hand/signed-amount.js';
import { betSlipStyles } from './bet-slip.styles.js';
import { renderBets } from './bet-table.js';
import { renderHands } from './hand-list.js';
import { renderTotals } from './totals.js';

/**
 * The slip also explains a cash out, and has the details that a small hand leaves out. It keeps its
 * height through a round, and scrolls. To change that, set its `height` in CSS. Outside a game, it
 * shows the round that `hands`, `board` and `bets` describe.
 *
 * @tag hedge-bet-slip
 * @summary Lists the round's bets with their stakes, prices and returns, and lets the player remove a new one.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart bet-slip - The whole panel.
 * @csspart slip-bet - The row of one bet. It also has the part name `pending`, `open`, `won`, `lost` or `cashed-out`.
 * @csspart remove-button - The button that refunds a bet that the dealer has not taken yet.
 * @csspart slip-totals - The cash outs, the total stake and the round's result.
 * @csspart cover - The button that places the bet that would cancel a hand's loss.
 * @csspart slip-hands - What each hand holds, and what the player gains or loses if it wins.
 * @cssproperty [--hedge-color-felt] - The panel is a dark shade of this colour.
 * @cssproperty [--hedge-color-win] - A gain.
 * @cssproperty [--hedge-color-loss] - A loss.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeBetSlip extends RoundControl {
  static override styles = [
    baseStyles,
    buttonStyles,
    silkStyles,
    cardTextStyles,
    signedAmountStyles,
    betSlipStyles,
  ];

  /** Outside a game, this sets the runners' names, as a comma-separated list or an array. */
  @parsedProperty({ parse: parseNames }) names: string | readonly string[] | null = null;

  /**
   * Outside a game, this shows the round with cash out turned on. The slip then explains the offer.
   */
  @parsedProperty({ parse: parseFlag }) cashOut: boolean = false;

  /** Outside a game, this shows the round as it looks while no bets can be placed or removed. */
  @parsedProperty({ parse: parseFlag }) disabled: boolean = false;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // If this render may remove the focused button, focus moves to the slip.
    const key = (this.shadowRoot?.activeElement as HTMLElement | null)?.dataset.bet;
    const row = this.round?.slip.find((each) => each.key === key);
    if (!key || (row?.status === 'pending' && !this.round?.blockedBy)) return;
    this.renderRoot.querySelector<HTMLElement>('.slip')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { round, words } = this;
    const { potentialWins, fourColour } = this.speedContext.settings;
    // The panel takes focus, so that the keyboard can scroll it.
    return html`<div
      class="slip ${fourColour ? 'four-colour' : ''}"
      part="bet-slip"
      role="group"
      aria-label=${words.say('slip.title')}
      tabindex="0"
    >
      ${
        round?.slip.length
          ? [renderBets(words, round, this.#remove), renderTotals(words, round)]
          : html`<p class="empty">${freshText(words.say('slip.empty'))}</p>`
      }
      ${round ? renderHands(words, round, potentialWins, this.#placeBet) : nothing}
    </div>`;
  }

  readonly #placeBet = (hand: number, stakeMinor: number): void => {
    this.gameContext?.request('place-bet', { hand, stakeMinor });
  };

  readonly #remove = (bet: AnyBet): void => {
    this.gameContext?.request('cancel-bets', selectionOf(bet));
  };
}
