import { RANKS } from './cards.js';

/*
 * Scores poker hands with bit operations, because the odds need thousands of scores at once.
 *
 * A set of ranks is a 13-bit mask, in which the lowest bit is the two and the highest is the ace.
 * The expression `ranks & (ranks - 1)` removes the lowest rank from a set.
 *
 * A score is one integer, and a better hand has a higher score. From the highest bits down, it
 * holds the category (such as two pair), the ranks that make the hand, and the kickers.
 */

const RANK_COUNT = 13;
const ALL_RANKS = 2 ** RANK_COUNT - 1;
const ACE_BIT = RANK_COUNT - 1;
const CATEGORY = 2 ** (2 * RANK_COUNT);

const PAIR = CATEGORY;
const TWO_PAIR = 2 * CATEGORY;
const THREE_OF_A_KIND = 3 * CATEGORY;
export const STRAIGHT = 4 * CATEGORY;
export const FLUSH = 5 * CATEGORY;
export const FULL_HOUSE = 6 * CATEGORY;
const FOUR_OF_A_KIND = 7 * CATEGORY;
export const STRAIGHT_FLUSH = 8 * CATEGORY;

/** Describes some cards by the ranks that appear at least once, twice, three and four times. */
export type RankSets = [once: number, twice: number, thrice: number, four: number];

/** Returns the set that holds only this card's rank. */
const rankBit = (card: string): number => 1 << RANKS.indexOf(card[0]!);

/** Returns the set that holds only the highest of these ranks. */
const highest = (ranks: number): number => ranks & (1 << (31 - Math.clz32(ranks)));

/**
 * Scores cards by their `RankSets` alone, so it never finds a flush. `spare` is the number of cards
 * beyond five, which is how many of the lowest kickers do not count.
 */
export function scoreRanks(
  once: number,
  twice: number,
  thrice: number,
  four: number,
  spare: number,
): number {
  const severalPairs = twice & (twice - 1);
  if (four) return FOUR_OF_A_KIND | (four << RANK_COUNT) | highest(once ^ four);
  if (thrice && severalPairs) {
    const three = highest(thrice);
    return FULL_HOUSE | (three << RANK_COUNT) | highest(twice ^ three);
  }
  // `linked` has a rank's bit set if the rank below it is held. An ace also counts as below the
  // two.
  const linked = (once << 1) | (once >> ACE_BIT);
  const straightTops = once & linked & (linked << 1) & (linked << 2) & (linked << 3);
  if (straightTops) return STRAIGHT | (highest(straightTops) << RANK_COUNT);
  if (severalPairs) {
    const pairs = severalPairs & (severalPairs - 1) ? severalPairs : twice;
    return TWO_PAIR | (pairs << RANK_COUNT) | highest(once ^ pairs);
  }
  let kickers = once ^ twice;
  if (spare > 0) kickers &= kickers - 1;
  if (spare > 1) kickers &= kickers - 1;
  // `(0 - twice) >> 31` is all ones if there is a pair, and zero if not. About half of all hands
  // have a pair, so the processor would often mispredict an `if` here.
  return (thrice ? THREE_OF_A_KIND : PAIR & ((0 - twice) >> 31)) | (twice << RANK_COUNT) | kickers;
}

/** Scores five or more cards of one suit. `spare` is the number of cards beyond five. */
export function scoreFlush(ranks: number, spare: number): number {
  const score = scoreRanks(ranks, 0, 0, 0, spare);
  return score + (score < STRAIGHT ? FLUSH : STRAIGHT_FLUSH - STRAIGHT);
}

/** Returns a score's category, from 0 for a high card to 8 for a straight flush. */
export const categoryIndex = (score: number): number => score >> (2 * RANK_COUNT);

/**
 * Splits a score into its parts. `category` is 0 for a high card and 8 for a straight flush. The
 * ranks are letters, highest first.
 */
export function readScore(score: number): { category: number; main: string[]; others: string[] } {
  const letters = (ranks: number): string[] =>
    [...RANKS].filter((rank) => ranks & rankBit(rank)).reverse();
  return {
    category: categoryIndex(score),
    main: letters((score >> RANK_COUNT) & ALL_RANKS),
    others: letters(score & ALL_RANKS),
  };
}

export function rankSets(cards: readonly string[]): RankSets {
  let [once, twice, thrice, four] = [0, 0, 0, 0];
  for (const rank of cards.map(rankBit)) {
    four |= thrice & rank;
    thrice |= twice & rank;
    twice |= once & rank;
    once |= rank;
  }
  return [once, twice, thrice, four];
}
