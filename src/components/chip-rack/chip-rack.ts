import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { offsetTo } from '../../browser/measure.js';
import type { GameStatus } from '../../context/game-status.js';
import { amountToMinor } from '../../element/amount-attribute.js';
import { GameControl } from '../../element/game-control.js';
import { parsedProperty } from '../../element/parsed-property.js';
import {
  DEFAULT_CURRENCY,
  defaultChipsMinor,
  parseKnownCurrency,
  toMajor,
} from '../../game/money.js';
import type { Bet } from '../../game/table.js';
import { parseAmount } from '../../input/numbers.js';
import { parseFlag } from '../../input/text.js';
import { parseChips } from '../../store/chips.js';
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
import { chip, chipFace, chipStyles, tierOf } from './chip.js';

type Rack = Pick<GameStatus, 'chipsMinor' | 'chipMinor' | 'availableChipsMinor' | 'canUndo'> & {
  readonly currency: string;
};

/**
 * When the player presses a hand, the game bets the chip that is chosen here. Undo and Cancel only
 * refund bets of the current stage. Outside a game, the rack only shows what its attributes
 * describe.
 *
 * @tag hedge-chip-rack
 * @summary Lets the player choose a chip, and take bets back.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart chip - A chip. It also has the part name `selected` when chosen, and `unavailable` when no hand would accept it.
 * @csspart undo-button - The button that refunds the last bet.
 * @csspart cancel-button - The button that refunds all of this stage's bets.
 * @cssproperty [--hedge-duration-flight-min=350ms] - How long a chip takes to fly to the hand.
 * @cssproperty [--hedge-color-accent] - The ring around the chosen chip.
 * @cssproperty [--hedge-color-chip-1] - The colour of the smallest chip.
 * @cssproperty [--hedge-color-chip-2] - The colour of the second chip.
 * @cssproperty [--hedge-color-chip-3] - The colour of the third chip.
 * @cssproperty [--hedge-color-chip-4] - The colour of the fourth chip.
 * @cssproperty [--hedge-color-chip-5] - The colour of the fifth chip.
 * @cssproperty [--hedge-radius=12px] - The radius of the buttons' corners.
 */
export class HedgeChipRack extends GameControl {
  static override styles = [baseStyles, buttonStyles, chipStyles, flyingChipStyles, chipRackStyles];

  /** Outside a game, this sets the chips to show, as in `1 5 25`. */
  @parsedProperty({ parse: parseChips }) chips: string | readonly number[] | null = null;

  /** Outside a game, this sets the value of the chosen chip, as in `5`. */
  @parsedProperty({ parse: parseAmount }) selected: number | null = null;

  /** Outside a game, this sets the chips to show as unavailable, as in `5 25`. */
  @parsedProperty({ parse: parseChips }) unavailable: string | readonly number[] | null = null;

  /** Outside a game, this shows Undo and Cancel as available. */
  @parsedProperty({ parse: parseFlag }) canUndo: boolean = false;

  /** Outside a game, this sets the currency: an ISO 4217 code, or `points`. */
  @parsedProperty({ parse: parseKnownCurrency }) currency: string = DEFAULT_CURRENCY;

  /** @internal */
  readonly timeline = new Timeline(this, () => this.speedContext);
  /** The number of bets on hands at the last render. It is `undefined` while betting is blocked. */
  #lastBetCount: number | undefined;

  protected override render(): TemplateResult {
    const game = this.gameStatus?.game;
    const rack = this.#readRack();
    return html`<div class="rack">
      <div role="radiogroup" aria-label=${this.words.say('rack.label')}>
        ${rack.chipsMinor.map((chipMinor, tier) => this.#renderChip(rack, chipMinor, tier))}
      </div>
      ${this.#renderRefund(rack, 'undo', UNDO_ICON, () => game?.undoBet())}
      ${this.#renderRefund(rack, 'cancel', CANCEL_ICON, () => game?.cancelBets())}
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

  /** Reads the game's status or, outside a game, the attributes. */
  #readRack(): Rack {
    const status = this.gameStatus;
    if (status) return { ...status, currency: status.state.currency };
    const { currency, canUndo } = this;
    const listOf = (name: 'chips' | 'unavailable'): number[] | undefined =>
      (this[name] as number[] | null)?.map((amount) => amountToMinor(this, name, amount));
    const chipsMinor = listOf('chips') ?? defaultChipsMinor(currency);
    const unavailable = listOf('unavailable') ?? [];
    const availableChipsMinor = chipsMinor.filter((each) => !unavailable.includes(each));
    const chipMinor = amountToMinor(this, 'selected', this.selected);
    return { currency, canUndo, chipsMinor, availableChipsMinor, chipMinor };
  }

  #renderChip(rack: Rack, chipMinor: number, tier: number): TemplateResult {
    const { gameStatus: status, words } = this;
    const { currency } = rack;
    const face = chipFace(words, toMajor(chipMinor, currency));
    const selected = chipMinor === rack.chipMinor;
    const unavailable = !rack.availableChipsMinor.includes(chipMinor);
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

  #renderRefund(
    rack: Rack,
    name: 'undo' | 'cancel',
    path: string,
    refund: () => void,
  ): TemplateResult {
    const label = this.words.say(`rack.${name}`);
    return html`<button
      class="quiet"
      part="${name}-button"
      tabindex="0"
      title=${label}
      aria-disabled=${!rack.canUndo}
      @click=${refund}
    >
      ${icon(path)} ${freshText(label)}
    </button>`;
  }
}
