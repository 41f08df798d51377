import { RANKS } from './cards.js';

/*
 * A set of ranks is a 13-bit mask, with the two as its lowest bit. A score is one integer, higher
 * for a better hand: the category, then the set of ranks that make it, then the set that breaks ties.
 */

const RANK_COUNT = 13;
const ALL_RANKS = 0x1fff;
const CATEGORY = 2 ** 26;

const PAIR = CATEGORY;
const TWO_PAIR = 2 * CATEGORY;
const THREE_OF_A_KIND = 3 * CATEGORY;
const STRAIGHT = 4 * CATEGORY;
const FLUSH = 5 * CATEGORY;
export const FULL_HOUSE = 6 * CATEGORY;
const FOUR_OF_A_KIND = 7 * CATEGORY;
export const STRAIGHT_FLUSH = 8 * CATEGORY;

/** The set that holds only this card's rank. */
export const rankBit = (card: string): number => 1 << RANKS.indexOf(card[0]!);

const highest = (ranks: number): number => ranks && 1 << (31 - Math.clz32(ranks));

function withoutLowest(ranks: number, count: number): number {
  for (; count > 0; count--) ranks &= ranks - 1;
  return ranks;
}

/** The top rank of every straight among these ranks. An ace also counts below the two. */
function straightTops(ranks: number): number {
  const below = (ranks << 1) | (ranks >> 12);
  return ranks & below & (below << 1) & (below << 2) & (below << 3);
}

/**
 * Scores cards as if they had no suits, from the ranks held at least once, twice, three times and
 * four times. `spare` is how many cards there are beyond five.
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
  const tops = straightTops(once);
  if (tops) return STRAIGHT | (highest(tops) << RANK_COUNT);
  if (severalPairs) {
    const pairs = severalPairs & (severalPairs - 1) ? severalPairs : twice;
    return TWO_PAIR | (pairs << RANK_COUNT) | highest(once ^ pairs);
  }
  const category = thrice ? THREE_OF_A_KIND : twice ? PAIR : 0;
  return category | (twice << RANK_COUNT) | withoutLowest(once ^ twice, spare);
}

/** Scores five or more cards of one suit. `spare` is how many there are beyond five. */
export function scoreFlush(ranks: number, spare: number): number {
  const tops = straightTops(ranks);
  return tops
    ? STRAIGHT_FLUSH | (highest(tops) << RANK_COUNT)
    : FLUSH | withoutLowest(ranks, spare);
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

/** The ranks that these cards hold at least once, twice, three times and four times. */
export function rankSets(cards: readonly string[]): [number, number, number, number] {
  let [once, twice, thrice, four] = [0, 0, 0, 0];
  for (const rank of cards.map(rankBit)) {
    four |= thrice & rank;
    thrice |= twice & rank;
    twice |= once & rank;
    once |= rank;
  }
  return [once, twice, thrice, four];
}
