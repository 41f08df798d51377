import { RANKS } from './cards.js';

/*
 * A set of ranks is a 13-bit mask, with the two as its lowest bit. A score is one integer, higher
 * for a better hand: its category, the set of ranks that make it, then the set that breaks ties.
 * `ranks & (ranks - 1)` is a set without its lowest rank.
 */

const RANK_COUNT = 13;
const ALL_RANKS = 0x1fff;
const CATEGORY = 2 ** 26;

const PAIR = CATEGORY;
const TWO_PAIR = 2 * CATEGORY;
const THREE_OF_A_KIND = 3 * CATEGORY;
export const STRAIGHT = 4 * CATEGORY;
export const FLUSH = 5 * CATEGORY;
export const FULL_HOUSE = 6 * CATEGORY;
const FOUR_OF_A_KIND = 7 * CATEGORY;
export const STRAIGHT_FLUSH = 8 * CATEGORY;

/** The ranks that some cards hold at least once, twice, three times and four times. */
export type RankSets = [once: number, twice: number, thrice: number, four: number];

/** The set that holds only this card's rank. */
const rankBit = (card: string): number => 1 << RANKS.indexOf(card[0]!);

const highest = (ranks: number): number => ranks & (1 << (31 - Math.clz32(ranks)));

/** Scores cards by their `RankSets`, as if they had no suits. `spare` counts those beyond five. */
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
  // The ranks whose lower neighbour is held. An ace also counts below the two.
  const linked = (once << 1) | (once >> 12);
  const straightTops = once & linked & (linked << 1) & (linked << 2) & (linked << 3);
  if (straightTops) return STRAIGHT | (highest(straightTops) << RANK_COUNT);
  if (severalPairs) {
    const pairs = severalPairs & (severalPairs - 1) ? severalPairs : twice;
    return TWO_PAIR | (pairs << RANK_COUNT) | highest(once ^ pairs);
  }
  let kickers = once ^ twice;
  if (spare > 0) kickers &= kickers - 1;
  if (spare > 1) kickers &= kickers - 1;
  // The shift gives all ones if there is a pair, which is too even a chance to branch on.
  return (thrice ? THREE_OF_A_KIND : PAIR & ((0 - twice) >> 31)) | (twice << RANK_COUNT) | kickers;
}

/** Scores five or more cards of one suit. `spare` is how many there are beyond five. */
export function scoreFlush(ranks: number, spare: number): number {
  const score = scoreRanks(ranks, 0, 0, 0, spare);
  return score + (score < STRAIGHT ? FLUSH : STRAIGHT_FLUSH - STRAIGHT);
}

/** Takes a score apart. `category` counts from 0, a high card; ranks are letters, best first. */
export function readScore(score: number): { category: number; main: string[]; others: string[] } {
  const letters = (ranks: number): string[] =>
    [...RANKS].filter((rank) => ranks & rankBit(rank)).reverse();
  return {
    category: Math.floor(score / CATEGORY),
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
