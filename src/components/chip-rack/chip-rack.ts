import { html, nothing, type TemplateResult } from 'lit';
import { GameControl } from '../../element/game-control.js';
import { isPlayable } from '../../game/bet-refusal.js';
import { decimalsOf, DEFAULT_CURRENCY, defaultChipsMinor } from '../../game/money.js';
import type { Table } from '../../game/table.js';
import { freshText } from '../../templates/fresh-text.js';
import { CANCEL_ICON, icon, UNDO_ICON } from '../../templates/icons.js';
import { partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { chipRackStyles } from './chip-rack.styles.js';
import { chip, chipStyles } from './chip.js';

/** While no hand is open, a chip is judged by the limits and the balance alone. */
const isUnavailable = (table: Table, chipMinor: number): boolean =>
  table.hands.some(({ price }) => price)
    ? !isPlayable(table, chipMinor)
    : chipMinor < table.minBetMinor || chipMinor > Math.min(table.maxBetMinor, table.balanceMinor);

/**
 * A press on a hand stakes the chosen chip. Undo and Cancel refund the current stage only.
 *
 * @tag hedge-chip-rack
 * @summary The choice of chip, with Undo and Cancel.
 * @csspart chip - A chip. Also `selected`, and `unavailable` when no hand would take it.
 * @csspart undo-button - Takes back the last bet.
 * @csspart cancel-button - Takes back this stage's bets.
 * @cssproperty [--hedge-color-accent] - The ring round the chosen chip.
 * @cssproperty [--hedge-radius=12px] - The buttons' corners.
 */
export class HedgeChipRack extends GameControl {
  static override styles = [baseStyles, buttonStyles, chipStyles, chipRackStyles];

  protected override render(): TemplateResult {
    const { game, link } = this;
    const chips = game?.chipsMinor ?? defaultChipsMinor(DEFAULT_CURRENCY);
    return html`<div class="rack">
      <div role="radiogroup" aria-label=${this.words.say('rack.label')}>
        ${chips.map((chipMinor, tier) => this.#renderChip(chipMinor, tier))}
      </div>
      ${this.#renderRefund('undo', UNDO_ICON, () => link?.store.undoBet())}
      ${this.#renderRefund('cancel', CANCEL_ICON, () => link?.store.cancelBets())}
    </div>`;
  }

  #renderChip(chipMinor: number, tier: number): TemplateResult {
    const { game, words } = this;
    const currency = game?.state.currency ?? DEFAULT_CURRENCY;
    const amount = chipMinor / 10 ** decimalsOf(currency);
    const face = words.number(amount, {
      minimumFractionDigits: amount % 1 ? 2 : 0,
      maximumFractionDigits: Math.max(3, decimalsOf(currency)),
      notation: amount < 10_000 ? 'standard' : 'compact',
    });
    const selected = chipMinor === game?.chipMinor;
    const unavailable = !!game?.hasTable && isUnavailable(game.table, chipMinor);
    return html`<label class=${unavailable ? 'unavailable' : ''}>
      <input
        type="radio"
        name="chip"
        aria-label=${words.money(chipMinor, currency)}
        aria-description=${unavailable ? words.say('rack.unavailable') : nothing}
        .checked=${selected}
        ?disabled=${!game}
        @change=${() => this.link?.store.chooseChip(chipMinor)}
      />
      <span aria-hidden="true" part=${partNames('chip', { selected, unavailable })}
        >${chip(tier, face)}</span
      >
    </label>`;
  }

  #renderRefund(name: 'undo' | 'cancel', path: string, refund: () => void): TemplateResult {
    const label = this.words.say(`rack.${name}`);
    return html`<button
      class="quiet"
      part="${name}-button"
      tabindex="0"
      title=${label}
      aria-disabled=${!this.game?.refundable.length}
      @click=${refund}
    >
      ${icon(path)} ${freshText(label)}
    </button>`;
  }
}
