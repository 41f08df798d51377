// The rules for accepting a bet. The game and the built-in dealers both use them, so they agree.

import { HAND_CATEGORIES } from '../poker/categories.js';
import {
  allBets,
  currentPrice,
  isCashedOut,
  isSameSelection,
  isSideBet,
  selectionOf,
} from './bets.js';
import { payoutMinor, totalPayoutMinor, totalStakeMinor } from './price.js';
import { type AnyBet, BETTING_STAGES, type Selection, type Table } from './table.js';

export type BetRefusal =
  | 'closed'
  | 'no-such-hand'
  | 'no-such-category'
  | 'bad-stake'
  | 'below-min'
  | 'above-max'
  | 'above-balance'
  | 'above-max-win';

/** Whether the balance would still be a safe integer (below 2^53) if all these bets won. */
export const canBePaid = (balanceMinor: number, bets: readonly AnyBet[]): boolean =>
  Number.isSafeInteger(balanceMinor + totalPayoutMinor(bets));

/** Creates a bet on a selection, at its current price. */
export const betAt = (table: Table, selection: Selection, stakeMinor: number): AnyBet => ({
  stage: table.stage,
  ...selectionOf(selection),
  stakeMinor,
  price: currentPrice(table, selection),
});

function unknownSelection({ hands }: Table, selection: Selection): BetRefusal | null {
  if (isSideBet(selection)) {
    return HAND_CATEGORIES.includes(selection.category) ? null : 'no-such-category';
  }
  return Number.isInteger(selection.hand) && hands[selection.hand] ? null : 'no-such-hand';
}

/**
 * Checks that betting is open on the selection and that the stake is a positive whole number. It
 * ignores the limits and the balance. Returns the reason to refuse the bet, or `null`.
 */
export function invalidBet(
  table: Table,
  selection: Selection,
  stakeMinor: number,
): BetRefusal | null {
  if (!BETTING_STAGES.includes(table.stage)) return 'closed';
  const unknown = unknownSelection(table, selection);
  if (unknown) return unknown;
  if (!currentPrice(table, selection)) return 'closed';
  return Number.isSafeInteger(stakeMinor) && stakeMinor > 0 ? null : 'bad-stake';
}

/**
 * Returns the most that the bets on one selection can pay in the round, including a cash out. A
 * table has only the total of its cash outs. The selection's share is at most that total, and at
 * most what its cashed-out bets would have won.
 */
function mostPaidMinor({ cashedOutMinor = 0 }: Table, bets: readonly AnyBet[]): number {
  const givenUpMinor = bets
    .filter(isCashedOut)
    .reduce((total, bet) => total + payoutMinor(bet.stakeMinor, bet.price), 0);
  return totalPayoutMinor(bets) + Math.min(cashedOutMinor, givenUpMinor);
}

/**
 * Returns the reason to refuse a bet, or `null` if it can be placed. The table's bets and balance
 * must already include the bets that the player has placed so far.
 *
 * The minimum and maximum bet apply to the total on one selection at one stage. The maximum win
 * applies to all the bets on one selection in the round.
 */
export function selectionRefusal(
  table: Table,
  selection: Selection,
  stakeMinor: number,
): BetRefusal | null {
  const invalid = invalidBet(table, selection, stakeMinor);
  if (invalid) return invalid;
  const { stage, balanceMinor, maxWinMinor = Infinity } = table;
  const bets = [...allBets(table), betAt(table, selection, stakeMinor)];
  const onSelection = bets.filter((bet) => isSameSelection(bet, selection));
  const totalMinor = totalStakeMinor(onSelection.filter((bet) => bet.stage === stage));
  if (totalMinor < table.minBetMinor) return 'below-min';
  if (totalMinor > table.maxBetMinor) return 'above-max';
  if (stakeMinor > balanceMinor) return 'above-balance';
  if (mostPaidMinor(table, onSelection) > maxWinMinor) return 'above-max-win';
  return canBePaid(balanceMinor - stakeMinor, bets) ? null : 'bad-stake';
}

/** Returns the reason to refuse a bet on a hand, or `null` if it can be placed. */
export const betRefusal = (table: Table, hand: number, stakeMinor: number): BetRefusal | null =>
  selectionRefusal(table, { hand }, stakeMinor);

/** Whether this stake can be placed on at least one hand. */
export const isPlayable = (table: Table, stakeMinor: number): boolean =>
  table.hands.some((_, hand) => !betRefusal(table, hand, stakeMinor));

/** Whether this stake can be placed on at least one category. */
export const isPlayableOnSide = (table: Table, stakeMinor: number): boolean =>
  table.sideOdds?.some((odds) => !selectionRefusal(table, odds, stakeMinor)) ?? false;
