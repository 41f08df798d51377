import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { decimalsOf, DEFAULT_CURRENCY, defaultChipsMinor } from '../../game/money.js';
import { baseStyles } from '../../theme/tokens.js';
import { chip, chipStyles } from './chip.js';
import { GameControl } from '../../element/game-control.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { chipRackStyles } from './chip-rack.styles.js';

const UNDO_ICON = 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4';
const CANCEL_ICON = 'M5 5l14 14M19 5 5 19';

/**
 * A press on a hand stakes the chosen chip. Undo and Cancel refund the current stage only.
 *
 * @tag hedge-chip-rack
 * @summary The choice of chip, with Undo and Cancel.
 * @cssproperty [--hedge-color-accent] - The ring round the chosen chip.
 * @cssproperty [--hedge-radius=12px] - The buttons' corners.
 */
export class HedgeChipRack extends GameControl {
  static override styles = [baseStyles, buttonStyles, chipStyles, chipRackStyles];

  protected override render(): TemplateResult {
    const chips = this.game?.chipsMinor ?? defaultChipsMinor(DEFAULT_CURRENCY);
    return html`<div class="rack">
      <div role="radiogroup" aria-label=${this.words.say('rack.label')}>
        ${chips.map((chipMinor, tier) => this.#renderChip(chipMinor, tier))}
      </div>
      ${this.#renderRefund('rack.undo', UNDO_ICON, 1)}
      ${this.#renderRefund('rack.cancel', CANCEL_ICON, Infinity)}
    </div>`;
  }

  #renderChip(chipMinor: number, tier: number): TemplateResult {
    const { game, words } = this;
    const currency = game?.state.currency ?? DEFAULT_CURRENCY;
    const amount = chipMinor / 10 ** decimalsOf(currency);
    const face = words.number(amount, {
      minimumFractionDigits: amount % 1 ? 2 : 0,
      maximumFractionDigits: 3,
      notation: amount < 10_000 ? 'standard' : 'compact',
    });
    return html`<label>
      <input
        type="radio"
        name="chip"
        aria-label=${words.money(chipMinor, currency)}
        .checked=${live(chipMinor === game?.chipMinor)}
        ?disabled=${!game}
        @change=${() => this.link?.chooseChip(chipMinor)}
      />
      <span aria-hidden="true">${chip(tier, face)}</span>
    </label>`;
  }

  #renderRefund(word: 'rack.undo' | 'rack.cancel', icon: string, count: number): TemplateResult {
    return html`<button
      class="quiet"
      tabindex="0"
      aria-disabled=${!this.game?.refundable.length}
      @click=${() => (count === 1 ? this.link?.undoBet() : this.link?.cancelBets())}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
      ${this.words.say(word)}
    </button>`;
  }
}
