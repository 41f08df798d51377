// The rules for accepting a bet. The game and the built-in dealers both use them, so they agree.

import { totalPayoutMinor, totalStakeMinor } from './price.js';
import { BETTING_STAGES, type Bet, type Table } from './table.js';

export type BetRefusal =
  | 'closed'
  | 'no-such-hand'
  | 'bad-stake'
  | 'below-min'
  | 'above-max'
  | 'above-balance'
  | 'above-max-win';

/** Whether the balance would still be a safe integer (below 2^53) if all these bets won. */
export const canBePaid = (balanceMinor: number, bets: readonly Bet[]): boolean =>
  Number.isSafeInteger(balanceMinor + totalPayoutMinor(bets));

/** Creates a bet on one of the table's hands, at that hand's current price. */
export const betAt = ({ stage, hands }: Table, hand: number, stakeMinor: number): Bet => ({
  stage,
  hand,
  stakeMinor,
  price: hands[hand]!.price,
});

/**
 * Checks that betting is open on the hand and that the stake is a positive whole number. It ignores
 * the limits and the balance. Returns the reason to refuse the bet, or `null`.
 */
export function invalidBet(table: Table, hand: number, stakeMinor: number): BetRefusal | null {
  if (!BETTING_STAGES.includes(table.stage)) return 'closed';
  const backed = Number.isInteger(hand) && table.hands[hand];
  if (!backed) return 'no-such-hand';
  if (!backed.price) return 'closed';
  return Number.isSafeInteger(stakeMinor) && stakeMinor > 0 ? null : 'bad-stake';
}

/**
 * Returns the reason to refuse a bet, or `null` if it can be placed. The table's bets and balance
 * must already include the bets that the player has placed so far.
 *
 * The minimum and maximum bet apply to the total on one hand at one stage. The maximum win applies
 * to all the bets on one hand in the round.
 */
export function betRefusal(table: Table, hand: number, stakeMinor: number): BetRefusal | null {
  const invalid = invalidBet(table, hand, stakeMinor);
  if (invalid) return invalid;
  const { stage, balanceMinor, maxWinMinor = Infinity } = table;
  const bets = [...table.bets, betAt(table, hand, stakeMinor)];
  const onHand = bets.filter((bet) => bet.hand === hand);
  const totalMinor = totalStakeMinor(onHand.filter((bet) => bet.stage === stage));
  if (totalMinor < table.minBetMinor) return 'below-min';
  if (totalMinor > table.maxBetMinor) return 'above-max';
  if (stakeMinor > balanceMinor) return 'above-balance';
  if (totalPayoutMinor(onHand) > maxWinMinor) return 'above-max-win';
  return canBePaid(balanceMinor - stakeMinor, bets) ? null : 'bad-stake';
}

/** Whether this stake can be placed on at least one hand. */
export const isPlayable = (table: Table, stakeMinor: number): boolean =>
  table.hands.some((_, hand) => !betRefusal(table, hand, stakeMinor));
