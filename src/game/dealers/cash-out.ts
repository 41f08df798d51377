import { HedgeError } from '../../errors/hedge-error.js';
import { type BoardCounts, countBoards } from '../../poker/count-boards.js';
import { totalPayoutMinor } from '../price.js';
import { withCashOut } from '../round-money.js';
import { CASH_OUT_STAGES, type Position, type Table } from '../table.js';

/**
 * Calculates the fair value of the bets on hands: each hand's payout times its exact chance to win
 * or tie. The sum is rounded down once.
 */
export function cashOutOffer(
  { stage, hands, board, bets }: Position,
  knownCounts?: BoardCounts,
): number {
  if (!CASH_OUT_STAGES.includes(stage) || !bets.length) return 0;
  const holeCards = hands.map((hand) => hand.cards);
  const { boards, hands: counts } = knownCounts ?? countBoards({ hands: holeCards, board });
  const paidOverAllBoards = counts.reduce((total, { wins, ties }, hand) => {
    const payoutMinor = totalPayoutMinor(bets.filter((bet) => bet.hand === hand));
    return total + BigInt(payoutMinor) * BigInt(wins + ties);
  }, 0n);
  return Number(paidOverAllBoards / BigInt(boards));
}

/**
 * Pays the table's offer, if the request accepts it. `accepted` comes from the client and is not
 * trusted, so any figure but the table's own is refused.
 */
export function payCashOut(table: Table, accepted: unknown): Table {
  const { cashOutMinor = 0 } = table;
  if (accepted == null) return table;
  if (accepted === cashOutMinor) return cashOutMinor ? withCashOut(table, cashOutMinor) : table;
  const reason = cashOutMinor ? 'The cash-out offer has changed.' : 'There is no cash-out offer.';
  throw new HedgeError('refused', reason);
}
