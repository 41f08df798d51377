import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { FitText } from '../../controllers/fit-text.js';
import { amountToMinor } from '../../element/amount-attribute.js';
import { LoneRound } from '../../element/lone-round.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { RoundControl } from '../../element/round-control.js';
import { heldBets } from '../../game/bets.js';
import { totalStakeMinor } from '../../game/price.js';
import type { GameState } from '../../game/table.js';
import { parseAmount } from '../../input/numbers.js';
import { parseFlag } from '../../input/text.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { cashOutButtonStyles } from './cash-out-button.styles.js';

/** A second tap this soon after the first is part of a double tap, and confirms nothing. */
const DOUBLE_TAP_MS = 400;

/**
 * A cash out cannot be undone, so it takes two presses. The first press explains the offer, and the
 * second accepts it. The explanation's button, Escape, a move of focus or any change in the game
 * withdraws the first press. The tag is empty in a game that has no cash out. Outside a game, it shows
 * the round that `hands`, `board` and `bets` describe. Without `hands`, it shows `offer` or `cashed-out`.
 *
 * @tag hedge-cash-out-button
 * @summary Shows the cash-out offer, and lets the player accept it.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart cash-out-button - The button. It also has the part name `confirming` after the first press, and `unavailable` when there is no offer.
 * @csspart cash-out-note - The explanation that appears above the button after the first press.
 * @csspart cash-out-cancel-button - The button in that explanation, which closes it and keeps the bets.
 * @cssproperty [--hedge-color-win] - The colour of the button while there is an offer.
 * @cssproperty [--hedge-color-rail] - The colour of the button while there is none.
 * @cssproperty [--hedge-color-surface] - The background of the explanation.
 * @cssproperty [--hedge-color-text] - The text of the explanation.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeCashOutButton extends RoundControl {
  static override styles = [baseStyles, buttonStyles, fitStyles, cashOutButtonStyles];
  /** @internal */
  static override shadowRootOptions = { ...RoundControl.shadowRootOptions, delegatesFocus: true };

  /** Outside a game and without `hands`, the offer, as in `6.63`. */
  @parsedProperty({ parse: parseAmount }) offer: number | null = null;

  /**
   * Outside a game and without `hands`, the amount already cashed out. It is shown if there is no
   * offer.
   */
  @parsedProperty({ parse: parseAmount }) cashedOut: number | null = null;

  /**
   * Outside a game, this shows the button as it is after the first press. The explanation needs
   * `hands`.
   */
  @parsedProperty({ parse: parseFlag }) confirming: boolean = false;

  /** Outside a game, this shows the round as it looks while no bets can be placed or removed. */
  @parsedProperty({ parse: parseFlag }) disabled: boolean = false;

  /** @internal */
  protected override readonly loneRound: LoneRound = new LoneRound(this, { cashOut: true });
  /** The first press. It is valid only until the game's state changes. */
  #firstPress: { readonly state: GameState; readonly time: number } | undefined;

  constructor() {
    super();
    new FitText(this);
    this.addEventListener('click', (event) => this.#onPress(event));
    this.addEventListener('focusout', () => this.#withdraw());
    this.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.#wasPressed) return;
      event.stopPropagation();
      this.#withdraw();
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // The explanation's button is about to be removed, so focus moves to the main button.
    if (this.#isConfirming || !this.shadowRoot?.activeElement?.closest('.note')) return;
    this.renderRoot.querySelector('button')?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const { round, words } = this;
    if (round && !round.hasCashOut) return nothing;
    const { cashOutMinor, cashedOutMinor, currency } = round?.state ?? {
      cashOutMinor: amountToMinor(this, 'offer', this.offer),
      cashedOutMinor: amountToMinor(this, 'cashed-out', this.cashedOut),
      currency: this.currency,
    };
    const canCashOut = round?.canCashOut ?? (!!cashOutMinor && !this.disabled);
    const states = {
      confirming: this.#isConfirming && canCashOut,
      unavailable: !canCashOut,
    };
    const action = states.confirming ? 'cashOut.confirm' : 'cashOut.label';
    const isPaid = !!cashedOutMinor && !cashOutMinor;
    const label = words.say(isPaid ? 'slip.cashed-out' : action);
    const minor = cashOutMinor || cashedOutMinor;
    const amount = minor ? words.money(minor, currency) : '';
    // Safari only focuses a clicked button that has a tabindex.
    return html`<div class="place">
      <button
        class="offer"
        part=${partNames('cash-out-button', states)}
        tabindex="0"
        aria-disabled=${states.unavailable}
      >
        <span class="fit"
          ><span
            ><span data-omit=${isPaid ? 1 : nothing}>${freshText(label)}</span>
            ${amount ? html`<b translate="no">${freshText(amount)}</b>` : nothing}</span
          ></span
        >
      </button>
      <div role="status">${round && this.#isConfirming ? this.#renderNote(round) : nothing}</div>
    </div>`;
  }

  #renderNote(round: GameSnapshot): TemplateResult {
    const label = this.words.say(round.canCashOut ? 'cashOut.keep' : 'settings.close');
    return html`<div class="note" part="cash-out-note">
      <p>${freshText(this.#explain(round))}</p>
      <button class="quiet" part="cash-out-cancel-button" tabindex="0">${freshText(label)}</button>
    </div>`;
  }

  get #isConfirming(): boolean {
    return this.game ? this.#wasPressed : this.confirming;
  }

  get #wasPressed(): boolean {
    return !!this.#firstPress && this.#firstPress.state === this.game?.state;
  }

  #explain({ canCashOut, state }: GameSnapshot): string {
    const { words } = this;
    if (!canCashOut) return words.say('cashOut.none');
    const money = (minor = 0): string => words.money(minor, state.currency);
    const ask = words.say('cashOut.ask', {
      amount: money(state.cashOutMinor),
      stake: money(totalStakeMinor(heldBets(state))),
    });
    if (!state.pendingMinor) return ask;
    return `${ask} ${words.say('cashOut.refund', { amount: money(state.pendingMinor) })}`;
  }

  #onPress(event: MouseEvent): void {
    const { timeStamp, detail } = event;
    const { game } = this;
    // A tap that just misses the explanation's button must neither cash out nor bet on a hand below.
    if ((event.composedPath()[0] as Element).closest('.note')) return this.#withdraw();
    if (!game || game.blockedBy || game.outcome) return;
    if (!this.#wasPressed) {
      this.#firstPress = { state: game.state, time: timeStamp };
      return this.requestUpdate();
    }
    // `detail` counts a pointer's clicks, and is 0 for a key.
    if (detail > 0 && timeStamp - this.#firstPress!.time < DOUBLE_TAP_MS) return;
    this.#withdraw();
    if (!game.canCashOut) return;
    this.gameContext?.request('press-cash-out', { offerMinor: game.state.cashOutMinor! });
  }

  #withdraw(): void {
    this.#firstPress = undefined;
    this.requestUpdate();
  }
}
