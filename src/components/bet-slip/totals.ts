import { html, nothing, type TemplateResult } from 'lit';
import {
  explainCashOuts,
  explainOffer,
  type CashOutExplanation,
} from '../../game/explain-cash-out.js';
import { roundNetMinor, roundPaidMinor, roundStakeMinor } from '../../game/round-money.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { freshText } from '../../templates/fresh-text.js';
import { signedAmount } from '../hand/signed-amount.js';

const total = (label: string, amount: unknown, notes: readonly string[] = []): TemplateResult =>
  html`<div>
    <dt>${freshText(label)}</dt>
    <dd>${amount}</dd>
    ${notes.map((note) => html`<dd class="note">${freshText(note)}</dd>`)}
  </div>`;

/**
 * Renders the cash outs and the offer with how each was calculated, and then the round's totals.
 */
export function renderTotals(words: GameLanguage, { state, names }: GameSnapshot): TemplateResult {
  const { currency, cashOutMinor, cashedOutMinor } = state;
  const money = (minor: number): unknown => freshText(words.money(minor, currency));
  const workings = (cashOut: CashOutExplanation | undefined): string[] | undefined =>
    cashOut?.hands.map(({ hand, returnMinor, percent }) =>
      words.say('slip.worth', {
        runner: words.runner(hand, names[hand]),
        amount: words.money(returnMinor, currency),
        percent: words.chance(percent),
      }),
    );
  const cashOuts = explainCashOuts(state).map((cashOut) => {
    const label = words.say('slip.cashedOutAt', { stage: words.say(`stage.${cashOut.stage}`) });
    return total(label, money(cashOut.amountMinor), workings(cashOut));
  });
  if (cashedOutMinor && !cashOuts.length) {
    cashOuts.push(total(words.say('slip.cashed-out'), money(cashedOutMinor)));
  }
  const netMinor = roundNetMinor(state);
  return html`<dl part="slip-totals">
    ${cashOuts}
    ${cashOutMinor ? total(words.say('slip.offer'), money(cashOutMinor), workings(explainOffer(state))) : nothing}
    ${total(words.say('slip.staked'), money(roundStakeMinor(state)))}
    ${
      state.stage === 'river'
        ? [
            total(words.say('slip.paid'), money(roundPaidMinor(state))),
            total(
              words.say('slip.net'),
              signedAmount(netMinor, words.signedMoney(netMinor, currency)),
            ),
          ]
        : nothing
    }
  </dl>`;
}
