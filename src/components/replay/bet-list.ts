import { html, nothing, type TemplateResult } from 'lit';
import { allBets, isCashedOut, isSideBet } from '../../game/bets.js';
import { totalPayoutMinor, totalStakeMinor } from '../../game/price.js';
import { STAGES, type AnyBet, type Bet } from '../../game/table.js';
import type { Street } from '../../history/hand-record.js';
import { describeHand } from '../../poker/describe-hand.js';
import { freshText } from '../../templates/fresh-text.js';
import type { Commentary } from './commentary.js';
import type { HandSnapshot } from './hand-snapshots.js';
import type { Betting } from './replayed-hand.js';

const EMPTY_ROW = html`<li class="later" aria-hidden="true"></li>`;

const isPlacedBy = ({ stage }: HandSnapshot, bet: AnyBet): boolean =>
  STAGES.indexOf(bet.stage) <= STAGES.indexOf(stage);

/** Returns the bets on hands that were placed up to and including the snapshot's stage. */
export const betsBy = (snapshot: HandSnapshot, betting?: Betting): Bet[] =>
  betting?.bets.filter((bet) => isPlacedBy(snapshot, bet)) ?? [];

function hasWon(bet: AnyBet, { seats, board, ending }: HandSnapshot): boolean {
  if (ending !== 'showdown' || isCashedOut(bet)) return false;
  if (!isSideBet(bet)) return seats[bet.hand]!.hasWon;
  const cards = seats.find((seat) => seat.hasWon)?.cards;
  return !!cards && describeHand([...cards, ...board]).category === bet.category;
}

/**
 * Renders the bets of a round of the game. A bet that has not been placed yet gets an empty row, so
 * that the page does not move when it appears.
 */
export function renderBets(
  betting: Betting,
  snapshot: HandSnapshot,
  commentary: Commentary,
): TemplateResult {
  const { currency, winMinor, cashedOutMinor } = betting;
  const { words } = commentary;
  const money = (minor: number): string => words.money(minor, currency);
  const isSettled = snapshot.ending === 'showdown';
  const isAtEnd = snapshot.ending !== null;
  const bets = allBets(betting).sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
  const winners = bets.filter((bet) => hasWon(bet, snapshot));

  /** Returns the state for the row's part, and the words beside the bet. */
  function resultOf(bet: AnyBet): [state: string, text: string] {
    if (isAtEnd && isCashedOut(bet)) return [' cashed-out', words.say('slip.cashed-out')];
    if (!isSettled) return ['', ''];
    if (!winners.includes(bet)) return [' lost', commentary.say('replay.lost')];
    return [' won', words.say('hand.paid', { amount: money(totalPayoutMinor([bet])) })];
  }

  function renderBet(bet: AnyBet): TemplateResult {
    if (!isPlacedBy(snapshot, bet)) return EMPTY_ROW;
    const terms = {
      amount: money(bet.stakeMinor),
      name: isSideBet(bet) ? words.say(`category.${bet.category}`) : commentary.name(bet.hand),
      price: words.price(bet.price),
    };
    const [state, result] = resultOf(bet);
    return html`<li part="bet${state}" data-silk=${isSideBet(bet) ? nothing : bet.hand}>
      <span
        ><small>${freshText(commentary.stage(bet.stage as Street))}</small>
        ${freshText(commentary.say('replay.bet', terms))}</span
      >
      <b>${freshText(result)}</b>
    </li>`;
  }

  /** A table does not say at which stage the player cashed out, so this row appears at the end. */
  function renderCashOut(): TemplateResult {
    if (!isAtEnd) return EMPTY_ROW;
    return html`<li part="cash-out">
      <span>${freshText(words.say('cashOut.label'))}</span>
      <b>${freshText(words.say('hand.paid', { amount: money(cashedOutMinor) }))}</b>
    </li>`;
  }

  const paid = winMinor ?? totalPayoutMinor(winners) + cashedOutMinor;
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
              ${bets.map(renderBet)} ${cashedOutMinor ? renderCashOut() : nothing}
            </ol>`
        : html`<p>${commentary.say('replay.noBets')}</p>`
    }
  </div>`;
}
