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

/** Whether the balance would still be an exact number if all these bets won. */
export const canBePaid = (balanceMinor: number, bets: readonly Bet[]): boolean =>
  Number.isSafeInteger(balanceMinor + totalPayoutMinor(bets));

/** A bet on one of the table's hands, at its present price. */
export const betAt = ({ stage, hands }: Table, hand: number, stakeMinor: number): Bet => ({
  stage,
  hand,
  stakeMinor,
  price: hands[hand]!.price,
});

/** Why this is no bet at all, whatever the limits and the balance, or `null` if it is one. */
export function invalidBet(table: Table, hand: number, stakeMinor: number): BetRefusal | null {
  if (!BETTING_STAGES.includes(table.stage)) return 'closed';
  const backed = Number.isInteger(hand) && table.hands[hand];
  if (!backed) return 'no-such-hand';
  if (!backed.price) return 'closed';
  return Number.isSafeInteger(stakeMinor) && stakeMinor > 0 ? null : 'bad-stake';
}

/**
 * Why this bet cannot be placed, or `null` if it can. The table's bets and balance already hold the
 * earlier ones. Its limits apply to the total on one hand: at one stage for a stake, and over the
 * round for a win.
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

/** Whether some hand would take this stake. */
export const isPlayable = (table: Table, stakeMinor: number): boolean =>
  table.hands.some((_, hand) => !betRefusal(table, hand, stakeMinor));
