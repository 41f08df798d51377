import { HAND_CATEGORIES, type HandCategory } from './categories.js';
import { rankSets, readScore, scoreFlush, scoreRanks } from './score.js';

export type Category = HandCategory | 'royal-flush';

export interface BestHand {
  readonly category: Category;
  /**
   * The ranks in the hand's name: `['A', 'T']` for aces and tens, `['5']` for a 5-high straight.
   */
  readonly ranks: string[];
  /** The five cards that make the hand, in the order in which they were given. */
  readonly cards: string[];
}

function scoreFive(cards: readonly string[]): number {
  const sets = rankSets(cards);
  const isFlush = cards.length === 5 && cards.every((card) => card[1] === cards[0]![1]);
  return isFlush ? scoreFlush(sets[0], 0) : scoreRanks(...sets, 0);
}

/**
 * Tries every choice of five cards. If two choices score the same, it keeps the cards that come
 * first in `cards`.
 */
function bestFive(cards: readonly string[]): readonly string[] {
  if (cards.length <= 5) return cards;
  return cards
    .map((left) => bestFive(cards.filter((card) => card !== left)))
    .reduce((best, five) => (scoreFive(five) >= scoreFive(best) ? five : best));
}

/** Finds the best poker hand among one to seven cards. They must be in the form `Ah`. */
export function bestHand(cards: readonly string[]): BestHand {
  const five = [...bestFive(cards)];
  const { category: index, main, others } = readScore(scoreFive(five));
  const category = HAND_CATEGORIES[index]!;
  const isNamedByTwo = category === 'two-pair' || category === 'full-house';
  const ranks = [...main, ...others].slice(0, isNamedByTwo ? 2 : 1);
  const isRoyal = category === 'straight-flush' && ranks[0] === 'A';
  return { category: isRoyal ? 'royal-flush' : category, ranks, cards: five };
}
