import { betRefusal } from './bet-refusal.js';
import { payoutMinor, totalStakeMinor } from './price.js';
import type { Table } from './table.js';

/**
 * Returns the smallest extra bet on a hand that stops the player from losing money if that hand
 * wins. `netMinor` is the round's result if the hand wins without the extra bet. The bet is a
 * multiple of `chipMinor`, so the player can place it with chips. Returns `undefined` if there is
 * no loss to cover, or if the table would refuse the bet.
 */
export function coverMinor(
  table: Table,
  hand: number,
  netMinor: number,
  chipMinor: number,
): number | undefined {
  const { price } = table.hands[hand]!;
  if (netMinor >= 0 || price <= 1) return undefined;
  // The dealer adds up a stage's stakes on one hand, and then rounds down the payout of that total.
  // So the new bet's gain depends on the stakes that are already placed.
  const placedMinor = totalStakeMinor(
    table.bets.filter((bet) => bet.hand === hand && bet.stage === table.stage),
  );
  const gainOf = (stakeMinor: number): number =>
    payoutMinor(placedMinor + stakeMinor, price) - payoutMinor(placedMinor, price) - stakeMinor;
  // Without rounding, the stake would be the loss divided by (price - 1). Rounding can change the
  // gain by one minor unit, so start from a slightly smaller stake and add chips until it is enough.
  const leastMinor = Math.max((-netMinor - 1) / (price - 1), table.minBetMinor - placedMinor);
  let stakeMinor = Math.max(1, Math.floor(leastMinor / chipMinor)) * chipMinor;
  const isTooSmall = (): boolean =>
    gainOf(stakeMinor) < -netMinor || placedMinor + stakeMinor < table.minBetMinor;
  while (stakeMinor <= table.maxBetMinor && isTooSmall()) stakeMinor += chipMinor;
  return betRefusal(table, hand, stakeMinor) ? undefined : stakeMinor;
}
