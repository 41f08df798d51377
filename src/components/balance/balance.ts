import { css, html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_CURRENCY } from '../../game/money.js';
import { totalStakeMinor } from '../../game/price.js';
import { baseStyles } from '../../theme/tokens.js';
import { GameControl } from '../../element/game-control.js';
import { buttonStyles } from '../../theme/button.styles.js';

const balanceStyles = css`
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 40px;
    outline: none;
  }
  /* Large amounts wrap: money is never clipped. */
  dl {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    margin: 0;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  dl > div {
    flex: auto;
    padding: 0 3px;
  }
  dl > div + div {
    border-inline-start: 1px solid var(--_line);
  }
  dt,
  dd {
    margin: 0;
    white-space: nowrap;
  }
  dt {
    font-size: 11px;
  }
  dd {
    font-size: var(--_figure-size, 13px);
    font-weight: 700;
  }
  .profit dd {
    border-radius: 4px;
    background: var(--_gold);
    color: #231a00;
  }
  button {
    min-height: 36px;
    padding: 0 8px;
    font-size: 13px;
  }
`;

/**
 * The net position is wins less stakes over every round played here. When play money has run out,
 * it offers a refill.
 *
 * @tag hedge-balance
 * @summary The balance, this round's total bet and win, and the net position.
 * @cssproperty [--hedge-color-accent] - The Refill button.
 */
export class HedgeBalance extends GameControl {
  static override styles = [baseStyles, buttonStyles, balanceStyles];

  protected override render(): TemplateResult {
    const { game, words } = this;
    const { balanceMinor = 0, winMinor = 0, bets = [] } = game?.state ?? {};
    const figures = [
      ['balance', balanceMinor],
      ['bet', totalStakeMinor(bets)],
      ['win', winMinor],
      ['net', game?.netMinor ?? 0],
    ] as const;
    const currency = game?.state.currency ?? DEFAULT_CURRENCY;
    return html`<div class="row" tabindex="-1">
      <dl>
        ${figures.map(([name, minor]) => {
          // Refill takes the place of a win that there was not.
          if (name === 'win' && game?.canRefill) return nothing;
          const signDisplay = name === 'net' ? 'exceptZero' : 'auto';
          return html`<div class=${name === 'win' && game?.outcome?.isProfit ? 'profit' : ''}>
            <dt>${words.say(`balance.${name}`)}</dt>
            <dd>${game?.hasTable ? words.money(minor, currency, { signDisplay }) : '–'}</dd>
          </div>`;
        })}
      </dl>
      ${
        game?.canRefill
          ? html`<button class="primary" @click=${this.#refill}>
              ${words.say('balance.refill')}
            </button>`
          : nothing
      }
    </div>`;
  }

  /** The button is about to go, so focus moves to the figures it changes. */
  #refill(): void {
    this.renderRoot.querySelector('div')?.focus();
    this.link?.refill();
  }
}
