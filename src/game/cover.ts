import { betRefusal } from './bet-refusal.js';
import { payoutMinor, totalStakeMinor } from './price.js';
import type { Table } from './table.js';

/**
 * The player may lose money overall if this hand wins. `netMinor` is the round's result in that
 * case. Returns the smallest extra bet on the hand that removes the loss. The bet is a multiple of
 * `chipMinor`, so the player can place it with chips.
 * The result is `undefined` if there is no loss, or if the table would refuse it.
 */
export function coverMinor(
  table: Table,
  hand: number,
  netMinor: number,
  chipMinor: number,
): number | undefined {
  const { price } = table.hands[hand]!;
  if (netMinor >= 0 || price <= 1) return undefined;
  // The new bet joins this stage's bets on the hand, and their payout is rounded down once.
  const placedMinor = totalStakeMinor(
    table.bets.filter((bet) => bet.hand === hand && bet.stage === table.stage),
  );
  const gainOf = (stakeMinor: number): number =>
    payoutMinor(placedMinor + stakeMinor, price) - payoutMinor(placedMinor, price) - stakeMinor;
  // Rounding can add one minor unit to the gain, so the search starts just below the estimate.
  const leastMinor = Math.max((-netMinor - 1) / (price - 1), table.minBetMinor - placedMinor);
  let stakeMinor = Math.max(1, Math.floor(leastMinor / chipMinor)) * chipMinor;
  const isTooSmall = (): boolean =>
    gainOf(stakeMinor) < -netMinor || placedMinor + stakeMinor < table.minBetMinor;
  while (stakeMinor <= table.maxBetMinor && isTooSmall()) stakeMinor += chipMinor;
  return betRefusal(table, hand, stakeMinor) ? undefined : stakeMinor;
}
