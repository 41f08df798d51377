import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { offsetTo } from '../../browser/measure.js';
import { GameControl } from '../../element/game-control.js';
import { decimalsOf, DEFAULT_CURRENCY, defaultChipsMinor } from '../../game/money.js';
import type { Bet } from '../../game/table.js';
import { freshText } from '../../templates/fresh-text.js';
import { CANCEL_ICON, icon, UNDO_ICON } from '../../templates/icons.js';
import { partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import { findMover } from '../../timing/movers.js';
import { Timeline } from '../../timing/timeline.js';
import { chipFlight, flyingChipStyles } from './chip-flight.js';
import { chipRackStyles } from './chip-rack.styles.js';
import { chip, chipStyles, tierOf } from './chip.js';

/**
 * When the player presses a hand, the game bets the chip that is chosen here. Undo and Cancel only
 * refund bets of the current stage.
 *
 * @tag hedge-chip-rack
 * @summary Lets the player choose a chip, and take bets back.
 * @csspart chip - A chip. It is also `selected` when chosen, and `unavailable` when no hand would accept it.
 * @csspart undo-button - The button that refunds the last bet.
 * @csspart cancel-button - The button that refunds all of this stage's bets.
 * @cssproperty [--hedge-duration-flight-min=350ms] - How long a chip takes to fly to the hand.
 * @cssproperty [--hedge-color-accent] - The ring around the chosen chip.
 * @cssproperty [--hedge-radius=12px] - The radius of the buttons' corners.
 */
export class HedgeChipRack extends GameControl {
  static override styles = [baseStyles, buttonStyles, chipStyles, flyingChipStyles, chipRackStyles];

  /** @internal */
  readonly timeline = new Timeline(this, () => this.speedContext);
  /** The number of bets on hands at the last render. It is `undefined` while betting is blocked. */
  #lastBetCount: number | undefined;

  protected override render(): TemplateResult {
    const status = this.gameStatus;
    const chips = status?.chipsMinor ?? defaultChipsMinor(DEFAULT_CURRENCY);
    return html`<div class="rack">
      <div role="radiogroup" aria-label=${this.words.say('rack.label')}>
        ${chips.map((chipMinor, tier) => this.#renderChip(chipMinor, tier))}
      </div>
      ${this.#renderRefund('undo', UNDO_ICON, () => status?.game.undoBet())}
      ${this.#renderRefund('cancel', CANCEL_ICON, () => status?.game.cancelBets())}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const status = this.gameStatus;
    const bets = status?.activity === 'ready' && status.canRun ? status.state.bets : undefined;
    const hasNewBet = bets && status?.canUndo && bets.length > (this.#lastBetCount ?? Infinity);
    if (!bets) this.timeline.finish();
    else if (hasNewBet) this.#flyChipToHand(bets.at(-1)!);
    this.#lastBetCount = bets?.length;
    super.updated(changed);
  }

  #flyChipToHand({ hand, stakeMinor }: Bet): void {
    if (!this.timeline.movesFreely) return;
    // Finish the last chip's flight first, or that chip would be measured in the wrong place.
    this.timeline.finish();
    const target = `chip-${tierOf(stakeMinor, this.gameStatus!.chipsMinor)}`;
    const flyingChip = findMover(this, target);
    const handCentre = this.gameContext?.locateHand(hand);
    if (!flyingChip || !handCentre) return;
    const offset = offsetTo(flyingChip, handCentre);
    const moves = [chipFlight(target, offset, 'out', readDurations(this).flightMin)];
    this.timeline.play({ moves }, { onEnd: () => {} });
  }

  #renderChip(chipMinor: number, tier: number): TemplateResult {
    const { gameStatus: status, words } = this;
    const currency = status?.state.currency ?? DEFAULT_CURRENCY;
    const amount = chipMinor / 10 ** decimalsOf(currency);
    const face = words.number(amount, {
      minimumFractionDigits: amount % 1 ? 2 : 0,
      maximumFractionDigits: Math.max(3, decimalsOf(currency)),
      notation: amount < 10_000 ? 'standard' : 'compact',
    });
    const selected = chipMinor === status?.chipMinor;
    const unavailable = !!status && !status.availableChipsMinor.includes(chipMinor);
    return html`<label class=${unavailable ? 'unavailable' : ''}>
      <input
        type="radio"
        name="chip"
        aria-label=${words.money(chipMinor, currency)}
        aria-description=${unavailable ? words.say('rack.unavailable') : nothing}
        .checked=${selected}
        ?disabled=${!status}
        @change=${() => status?.game.chooseChip(chipMinor)}
      />
      <span aria-hidden="true" part=${partNames('chip', { selected, unavailable })}
        >${chip(tier, face)}</span
      >
      <i class="flying" data-move="chip-${tier}">${chip(tier)}</i>
    </label>`;
  }

  #renderRefund(name: 'undo' | 'cancel', path: string, refund: () => void): TemplateResult {
    const label = this.words.say(`rack.${name}`);
    return html`<button
      class="quiet"
      part="${name}-button"
      tabindex="0"
      title=${label}
      aria-disabled=${!this.gameStatus?.canUndo}
      @click=${refund}
    >
      ${icon(path)} ${freshText(label)}
    </button>`;
  }
}
