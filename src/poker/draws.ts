import type { RankSets } from './score.js';

/*
 * A draw is some cards to come, known by rank alone: "two kings and a five". It stands for every
 * way to pick those ranks from the deck.
 */

/**
 * A draw's key is the sum of these over its cards, so keys can be added. They are the smallest
 * numbers of which any five, repeats allowed, have a sum that no other five have.
 */
export const RANK_KEYS = [0, 1, 6, 31, 108, 366, 926, 2286, 5733, 12905, 27316, 44676, 94545];
export const KEY_LIMIT = 5 * 94545;

/** Takes a draw's key, the ways to pick it, and the `RankSets` of the board it makes. */
type Visit = (key: number, ways: number, ...board: RankSets) => void;

/** Visits each draw of `size` cards once. `left` holds how many cards of each rank there are. */
export function forEachDraw(
  size: number,
  left: readonly number[],
  board: RankSets,
  visit: Visit,
): void {
  // Ranks are added in rising order. `run` cards of the rank `from` have been drawn so far.
  function addCard(
    toCome: number,
    from: number,
    run: number,
    key: number,
    ways: number,
    once: number,
    twice: number,
    thrice: number,
    four: number,
  ): void {
    for (let rank = from; rank < left.length; rank++, run = 0) {
      const choices = left[rank]! - run;
      if (!choices) continue;
      const bit = 1 << rank;
      const newKey = key + RANK_KEYS[rank]!;
      // Always whole. `| 0` keeps the engine from storing it as a fraction.
      const newWays = ((ways * choices) / (run + 1)) | 0;
      const set1 = once | bit;
      const set2 = twice | (once & bit);
      const set3 = thrice | (twice & bit);
      const set4 = four | (thrice & bit);
      if (toCome === 1) visit(newKey, newWays, set1, set2, set3, set4);
      else addCard(toCome - 1, rank, run + 1, newKey, newWays, set1, set2, set3, set4);
    }
  }

  if (size) addCard(size, 0, 0, 0, 1, ...board);
  else visit(0, 1, ...board);
}

export interface Draw {
  readonly key: number;
  readonly ways: number;
}

export function listDraws(size: number, left: readonly number[]): Draw[] {
  const draws: Draw[] = [];
  forEachDraw(size, left, [0, 0, 0, 0], (key, ways) => draws.push({ key, ways }));
  return draws;
}
