import { html, nothing } from 'lit';
import { FitText } from '../../controllers/fit-text.js';
import { amountToMinor } from '../../element/amount-attribute.js';
import { GameControl } from '../../element/game-control.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { heldBets } from '../../game/bets.js';
import { DEFAULT_CURRENCY, parseKnownCurrency } from '../../game/money.js';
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
 * second accepts it. Escape, a move of focus or any change in the game withdraws the first press. The
 * tag is empty in a game that has no cash out. Outside a game, it shows its attributes.
 *
 * @tag hedge-cash-out-button
 * @summary Shows the cash-out offer, and lets the player accept it.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart cash-out-button - The button. It is also `confirming` after the first press, and `unavailable` when there is no offer.
 * @csspart cash-out-note - The explanation that appears above the button after the first press.
 * @cssproperty [--hedge-color-win] - The colour of the button while there is an offer.
 * @cssproperty [--hedge-color-rail] - The colour of the button while there is none.
 * @cssproperty [--hedge-color-surface] - The background of the explanation.
 * @cssproperty [--hedge-color-text] - The text of the explanation.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeCashOutButton extends GameControl {
  static override styles = [baseStyles, buttonStyles, fitStyles, cashOutButtonStyles];
  /** @internal */
  static override shadowRootOptions = { ...GameControl.shadowRootOptions, delegatesFocus: true };

  /** Outside a game, the offer, as in `6.63`. */
  @parsedProperty({ parse: parseAmount }) offer: number | null = null;

  /** Outside a game, what the round has already paid. It is shown while there is no offer. */
  @parsedProperty({ parse: parseAmount }) cashedOut: number | null = null;

  /** Outside a game, shows the button as it is after the first press. */
  @parsedProperty({ parse: parseFlag }) confirming: boolean = false;

  /** Outside a game, the currency: an ISO 4217 code, or `points`. */
  @parsedProperty({ parse: parseKnownCurrency }) currency: string = DEFAULT_CURRENCY;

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

  protected override render(): unknown {
    const { game, words } = this;
    if (game && !game.hasCashOut) return nothing;
    const { cashOutMinor, cashedOutMinor, currency } = game?.state ?? {
      cashOutMinor: amountToMinor(this, 'offer', this.offer),
      cashedOutMinor: amountToMinor(this, 'cashed-out', this.cashedOut),
      currency: this.currency,
    };
    const canCashOut = game?.canCashOut ?? !!cashOutMinor;
    const states = {
      confirming: (game ? this.#wasPressed : this.confirming) && canCashOut,
      unavailable: !canCashOut,
    };
    const action = states.confirming ? 'cashOut.confirm' : 'cashOut.label';
    const isPaid = !!cashedOutMinor && !cashOutMinor;
    const label = words.say(isPaid ? 'slip.cashed-out' : action);
    const minor = cashOutMinor || cashedOutMinor;
    const amount = minor ? words.money(minor, currency) : '';
    const note = game && this.#wasPressed ? this.#explain(game) : '';
    // Safari only focuses a clicked button that has a tabindex.
    return html`<div class="place">
      <button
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
      <div role="status">
        ${note ? html`<p part="cash-out-note">${freshText(note)}</p>` : nothing}
      </div>
    </div>`;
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

  #onPress({ timeStamp, detail }: MouseEvent): void {
    const { game } = this;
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
