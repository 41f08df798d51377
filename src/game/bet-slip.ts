// Describes a round's bets in the way that a player reads them.

import { allBets, isCashedOut, resultOf } from './bets.js';
import { betKey, combineBets, payoutMinor, totalPayoutMinor, totalStakeMinor } from './price.js';
import { type AnyBet, type Position, STAGES } from './table.js';

/** The total stake on one selection at one stage. */
export interface SlipRow {
  /** Identifies the row within its round. It stays the same when the dealer takes the bet. */
  readonly key: string;
  readonly bet: AnyBet;
  /** What the bet pays if it wins, including its stake. */
  readonly returnMinor: number;
  /** The dealer has not taken a `pending` bet yet. A bet is `lost` as soon as it cannot win. */
  readonly status: 'pending' | 'open' | 'won' | 'lost' | 'cashed-out';
}

const toRow = (bet: AnyBet, status: SlipRow['status']): SlipRow => ({
  key: betKey(bet),
  bet,
  returnMinor: payoutMinor(bet.stakeMinor, bet.price),
  status,
});

/** Lists the bets on a dealer's table in the order of their stages, and then the pending bets. */
export function slipRows(table: Position, pending: readonly AnyBet[] = []): SlipRow[] {
  const taken = combineBets(allBets(table))
    .sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage))
    .map((bet) => toRow(bet, isCashedOut(bet) ? 'cashed-out' : resultOf(table, bet)));
  return [...taken, ...combineBets(pending).map((bet) => toRow(bet, 'pending'))];
}

/**
 * For each hand, returns what the player gains or loses on the round if that hand alone wins. It
 * counts cash outs, but not side bets. The list is empty until there is a bet on a hand.
 */
export function netIfEachWins({ hands, bets, cashedOutMinor = 0 }: Position): number[] {
  if (!bets.length) return [];
  const settledMinor = cashedOutMinor - totalStakeMinor(bets);
  return hands.map(
    (_, hand) => settledMinor + totalPayoutMinor(bets.filter((bet) => bet.hand === hand)),
  );
}
