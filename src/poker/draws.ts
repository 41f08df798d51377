import type { RankSets } from './score.js';

/*
 * In this file, a draw is a choice of ranks for the board cards that are still to come, such as
 * "two kings and a five". It ignores suits, so one draw represents many real boards.
 */

/**
 * A number for each rank, from two to ace. A draw's key is the sum of these numbers over its cards,
 * so adding two keys gives the key of the combined draw. The numbers are chosen so that no two
 * draws of five cards have the same sum, while the sums stay small enough to index an array.
 */
export const RANK_KEYS = [0, 1, 6, 31, 108, 366, 926, 2286, 5733, 12905, 27316, 44676, 94545];
/** Every key is less than this. */
export const KEY_LIMIT = 5 * Math.max(...RANK_KEYS);

/** Receives a draw's key, how many real boards it represents, and the ranks of the full board. */
type Visit = (key: number, ways: number, ...board: RankSets) => void;

/**
 * Calls `visit` once for each draw of `size` cards. `remainingByRank` holds how many cards of each
 * rank are still in the deck.
 */
export function forEachDraw(
  size: number,
  remainingByRank: readonly number[],
  board: RankSets,
  visit: Visit,
): void {
  // Ranks are added in rising order, so that each draw is reached only once. `sameRankCount` is how
  // many cards of the rank `from` the draw already has. The state is passed as plain numbers,
  // because this loop runs most often in the odds calculation and must not allocate memory.
  function addCard(
    toCome: number,
    from: number,
    sameRankCount: number,
    key: number,
    ways: number,
    once: number,
    twice: number,
    thrice: number,
    four: number,
  ): void {
    for (let rank = from; rank < remainingByRank.length; rank++, sameRankCount = 0) {
      const choices = remainingByRank[rank]! - sameRankCount;
      if (!choices) continue;
      const bit = 1 << rank;
      const newKey = key + RANK_KEYS[rank]!;
      // The result is always whole. `| 0` makes the JavaScript engine keep it as a fast integer.
      const newWays = ((ways * choices) / (sameRankCount + 1)) | 0;
      const set1 = once | bit;
      const set2 = twice | (once & bit);
      const set3 = thrice | (twice & bit);
      const set4 = four | (thrice & bit);
      if (toCome === 1) visit(newKey, newWays, set1, set2, set3, set4);
      else addCard(toCome - 1, rank, sameRankCount + 1, newKey, newWays, set1, set2, set3, set4);
    }
  }

  if (size) addCard(size, 0, 0, 0, 1, ...board);
  else visit(0, 1, ...board);
}

export interface Draw {
  readonly key: number;
  readonly ways: number;
}

export function listDraws(size: number, remainingByRank: readonly number[]): Draw[] {
  const draws: Draw[] = [];
  forEachDraw(size, remainingByRank, [0, 0, 0, 0], (key, ways) => draws.push({ key, ways }));
  return draws;
}
