import { html, type TemplateResult } from 'lit';
import { payoutMinor, totalStakeMinor } from '../../game/price.js';
import { STAGES, type Bet } from '../../game/table.js';
import type { Street } from '../../history/hand-record.js';
import { freshText } from '../../templates/fresh-text.js';
import type { Commentary } from './commentary.js';
import type { HandSnapshot } from './hand-snapshots.js';
import type { Betting } from './replayed-hand.js';

/** Returns the bets that were placed up to and including the snapshot's stage. */
export const betsBy = ({ stage }: HandSnapshot, betting?: Betting): Bet[] =>
  betting?.bets.filter((bet) => STAGES.indexOf(bet.stage) <= STAGES.indexOf(stage)) ?? [];

/**
 * Renders the bets of a round of the game. A bet that has not been placed yet gets an empty row, so
 * that the page does not move when it appears.
 */
export function renderBets(
  betting: Betting,
  snapshot: HandSnapshot,
  commentary: Commentary,
): TemplateResult {
  const { bets, currency, winMinor } = betting;
  const { words } = commentary;
  const money = (minor: number): string => words.money(minor, currency);
  const isSettled = snapshot.ending === 'showdown';
  const placed = betsBy(snapshot, betting);
  const paidOn = ({ hand, stakeMinor, price }: Bet): number =>
    snapshot.race.runners[hand]?.state === 'winner' ? payoutMinor(stakeMinor, price) : 0;

  function renderBet(bet: Bet): TemplateResult {
    if (!placed.includes(bet)) return html`<li class="later" aria-hidden="true"></li>`;
    const paid = paidOn(bet);
    const terms = {
      amount: money(bet.stakeMinor),
      name: commentary.name(bet.hand),
      price: words.price(bet.price),
    };
    const result = paid
      ? words.say('hand.paid', { amount: money(paid) })
      : commentary.say('replay.lost');
    return html`<li part="bet${isSettled ? (paid ? ' won' : ' lost') : ''}" data-silk=${bet.hand}>
      <span
        ><small>${freshText(commentary.stage(bet.stage as Street))}</small>
        ${freshText(commentary.say('replay.bet', terms))}</span
      >
      <b>${freshText(isSettled ? result : '')}</b>
    </li>`;
  }

  const paid = winMinor ?? bets.reduce((sum, bet) => sum + paidOn(bet), 0);
  const totals = { amount: money(paid), stake: money(totalStakeMinor(bets)) };
  return html`<div part="bets">
    ${
      bets.length
        ? html`<p>
              <b id="bets">${commentary.say('replay.bets')}</b>
              <span
                >${freshText(isSettled ? words.say(paid ? 'result.returned' : 'result.lost', totals) : '')}</span
              >
            </p>
            <ol role="list" aria-labelledby="bets">
              ${bets.map(renderBet)}
            </ol>`
        : html`<p>${commentary.say('replay.noBets')}</p>`
    }
  </div>`;
}
