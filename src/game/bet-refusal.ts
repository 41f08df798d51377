import { totalStakeMinor } from './price.js';
import { BETTING_STAGES, type Table } from './table.js';

export type BetRefusal =
  'closed' | 'no-such-hand' | 'bad-stake' | 'below-min' | 'above-max' | 'above-balance';

/**
 * Why this bet cannot be placed, or `null` if it can. The table's bets and balance already hold the
 * earlier ones, and its limits apply to the total on one hand at one stage.
 */
export function betRefusal(table: Table, hand: number, stakeMinor: number): BetRefusal | null {
  if (!BETTING_STAGES.includes(table.stage)) return 'closed';
  const backed = Number.isInteger(hand) && table.hands[hand];
  if (!backed) return 'no-such-hand';
  if (!backed.price) return 'closed';
  if (!Number.isSafeInteger(stakeMinor) || stakeMinor <= 0) return 'bad-stake';
  const placed = table.bets.filter((bet) => bet.stage === table.stage && bet.hand === hand);
  const totalMinor = totalStakeMinor(placed) + stakeMinor;
  if (totalMinor < table.minBetMinor) return 'below-min';
  if (totalMinor > table.maxBetMinor) return 'above-max';
  return stakeMinor > table.balanceMinor ? 'above-balance' : null;
}
