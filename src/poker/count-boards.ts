import { HAND_CATEGORIES, type HandCategory } from './categories.js';
import type { Deal } from './deal-input.js';
import { tallyBoards } from './tally.js';

interface HandCount {
  readonly wins: number;
  readonly ties: number;
  /** The pots that the hand wins over all boards. A two-way tie adds half a pot. */
  readonly pots: number;
}

/** The results of one deal, over every way to complete the board. */
export interface BoardCounts {
  readonly boards: number;
  readonly hands: readonly HandCount[];
  /** For each category, the number of boards on which the best hand is of that category. */
  readonly categories: Record<HandCategory, number>;
}

/** Counts who wins and with what, in one calculation. The cards must be valid and distinct. */
export function countBoards(deal: Deal): BoardCounts {
  const counts = {
    boards: 0,
    hands: deal.hands.map(() => ({ wins: 0, ties: 0, pots: 0 })),
    categories: {} as BoardCounts['categories'],
  };
  for (const category of HAND_CATEGORIES) counts.categories[category] = 0;
  for (const { winners, category, boards } of tallyBoards(deal)) {
    counts.boards += boards;
    counts.categories[category] += boards;
    const winningHands = counts.hands.filter((_, hand) => winners & (1 << hand));
    for (const hand of winningHands) {
      hand[winningHands.length > 1 ? 'ties' : 'wins'] += boards;
      hand.pots += boards / winningHands.length;
    }
  }
  return counts;
}
