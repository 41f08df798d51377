import { BOARD_SIZE, RANKS, SUITS } from './cards.js';
import { HAND_CATEGORIES, type HandCategory } from './categories.js';
import type { Deal } from './deal-input.js';
import { type Draw, KEY_LIMIT, RANK_KEYS, forEachDraw, listDraws } from './draws.js';
import {
  FULL_HOUSE,
  STRAIGHT_FLUSH,
  categoryIndex,
  rankSets,
  scoreFlush,
  scoreRanks,
} from './score.js';

/*
 * Counts who wins on every possible board, and with what, without visiting each board.
 *
 * Suits matter only for flushes, so the count has two passes. The first ignores suits and counts by
 * rank, which reduces over a million boards to at most 6,175 draws. A draw here is a choice of
 * ranks, not a tie (see draws.ts). The second pass finds the boards that give a hand a flush, and
 * corrects the count wherever the flush changes who wins.
 *
 * Each board is counted in a group, which is a set of winners together with their category.
 *
 * A set of winners is a bit mask with one bit for each hand. The inner loops use only indexes and
 * numbers. Such loops are fast even on the first call, before the JavaScript engine has optimised
 * the code.
 */

/**
 * An outcome is a group shifted left by one bit. The lowest bit is this flag, which is set
 * when the winners hold a full house or better.
 */
const BEATS_FLUSH = 1;

/** Combines a set of winners and the category of their score in one number. */
const groupOf = (winners: number, score: number): number =>
  winners * HAND_CATEGORIES.length + categoryIndex(score);

// This array is large, so every count reuses it. It needs no clearing, because a count reads only
// the entries that it has written.
let sharedOutcomes: Uint16Array | undefined;

interface Count {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
  /** Every card that is out of the deck: the hands, the board and any dead cards. */
  readonly outOfDeck: readonly string[];
  /** How many cards of each rank are still in the deck. */
  readonly remainingByRank: readonly number[];
  /** The outcome of each draw when suits are ignored, indexed by the draw's key. */
  readonly outcomes: Uint16Array;
  /** The number of boards in each group, indexed by that group. */
  readonly tally: Int32Array;
}

/** The first pass: finds the winners of each draw as if the cards had no suits. */
function countByRank(count: Count): void {
  const { hands, board, remainingByRank, outcomes, tally } = count;
  // For each hand: the ranks of its two cards, and the rank of its pair (0 if it is not a pair).
  const holeRankMasks = hands.map((hand) => rankSets(hand)[0]);
  const pairRankMasks = hands.map((hand) => rankSets(hand)[1]);
  const toCome = BOARD_SIZE - board.length;

  forEachDraw(toCome, remainingByRank, rankSets(board), (key, ways, once, twice, thrice, four) => {
    let best = 0;
    let winners = 0;
    for (let hand = holeRankMasks.length; hand--;) {
      const holeRanks = holeRankMasks[hand]!;
      const pairRank = pairRankMasks[hand]!;
      const score = scoreRanks(
        once | holeRanks,
        twice | (once & holeRanks) | pairRank,
        thrice | (twice & holeRanks) | (once & pairRank),
        four | (thrice & holeRanks) | (twice & pairRank),
        2,
      );
      // The leader changes unpredictably, so masks of all ones or all zeros are faster than `if`.
      const aheadMask = (best - score) >> 31;
      const behindMask = (score - best) >> 31;
      winners = (winners & ~aheadMask) | ((1 << hand) & ~behindMask);
      best += (score - best) & aheadMask;
    }
    const group = groupOf(winners, best);
    outcomes[key] = (group << 1) | (best < FULL_HOUSE ? 0 : BEATS_FLUSH);
    tally[group]! += ways;
  });
}

/**
 * Corrects the tally for boards that make a flush. It subtracts each board from the group that
 * the first pass found, and adds it to `flushGroup`. It skips a board on which the winners of the
 * first pass beat the flush. The boards are the suited cards of `suitedKey`, combined with each of
 * `offSuitDraws`.
 */
function creditFlushWinners(
  { outcomes, tally }: Count,
  suitedKey: number,
  offSuitDraws: readonly Draw[],
  flushGroup: number,
  flushScore: number,
): void {
  // A full house or better beats a flush. The mask is 0 for a straight flush, which beats them.
  const beatsFlushMask = flushScore < STRAIGHT_FLUSH ? BEATS_FLUSH : 0;
  let moved = 0;
  for (let index = offSuitDraws.length; index--;) {
    const { key, ways } = offSuitDraws[index]!;
    const outcome = outcomes[suitedKey + key]!;
    // `taken` is `ways` if the flush wins, and 0 if not. The mask avoids an unpredictable branch.
    const taken = ways & ((outcome & beatsFlushMask) - 1);
    tally[outcome >> 1]! -= taken;
    moved += taken;
  }
  tally[flushGroup]! += moved;
}

/**
 * The second pass: corrects the count for flushes in one suit. Only one suit can have three or more
 * cards on a board, so no board is corrected twice.
 */
function correctForFlushes(count: Count, suit: string): void {
  const { hands, board, outOfDeck, remainingByRank } = count;
  const suited = hands.map((hand) => [...hand, ...board].filter((card) => card[1] === suit));
  const missing = suited.map((cards) => 5 - cards.length);
  const fewestMissing = Math.min(...missing);
  const toCome = BOARD_SIZE - board.length;
  if (fewestMissing > toCome) return;

  const held = suited.map((cards) => rankSets(cards)[0]);
  const dealt = rankSets(outOfDeck.filter((card) => card[1] === suit))[0];
  const offSuitRemaining = remainingByRank.map((cards, rank) =>
    dealt & (1 << rank) ? cards : cards - 1,
  );
  // A flush needs at least three board cards, which leaves at most two for the other suits.
  const offSuitDraws = [0, 1, 2].map((size) => listDraws(size, offSuitRemaining));

  /**
   * Finds the best flush for one choice of new board cards in this suit, and corrects the tally.
   * `ranks` is the bit mask of those cards, `size` is their number, and `key` is their draw's key.
   */
  function correctSuitedDraw(ranks: number, size: number, key: number): void {
    let best = 0;
    let winners = 0;
    for (let hand = held.length; hand--;) {
      const spare = size - missing[hand]!;
      if (spare < 0) continue;
      const score = scoreFlush(held[hand]! | ranks, spare);
      if (score < best) continue;
      winners = (score === best ? winners : 0) | (1 << hand);
      best = score;
    }
    creditFlushWinners(count, key, offSuitDraws[toCome - size]!, groupOf(winners, best), best);
  }

  function visitSuitedDraws(from: number, ranks: number, size: number, key: number): void {
    if (size >= fewestMissing) correctSuitedDraw(ranks, size, key);
    if (size === toCome) return;
    for (let rank = from; rank < remainingByRank.length; rank++) {
      const bit = 1 << rank;
      if (!(dealt & bit)) visitSuitedDraws(rank + 1, ranks | bit, size + 1, key + RANK_KEYS[rank]!);
    }
  }

  visitSuitedDraws(0, 0, 0, 0);
}

/** The boards on which the same hands win with the same category. */
export interface BoardGroup {
  /** A bit mask. For example, `0b101` means that the first and third hands tie for the win. */
  readonly winners: number;
  readonly category: HandCategory;
  readonly boards: number;
}

/** Counts the boards in each group, and returns the groups that have any. */
export function tallyBoards({ hands, board, dead = [] }: Deal): BoardGroup[] {
  const outOfDeck = [...hands.flat(), ...board, ...dead];
  const count: Count = {
    hands,
    board,
    outOfDeck,
    remainingByRank: [...RANKS].map(
      (rank) => 4 - outOfDeck.filter((card) => card[0] === rank).length,
    ),
    outcomes: (sharedOutcomes ??= new Uint16Array(KEY_LIMIT)),
    tally: new Int32Array(HAND_CATEGORIES.length << hands.length),
  };
  countByRank(count);
  for (const suit of SUITS) correctForFlushes(count, suit);

  const groups: BoardGroup[] = [];
  count.tally.forEach((boards, group) => {
    if (!boards) return;
    const winners = Math.floor(group / HAND_CATEGORIES.length);
    groups.push({ winners, category: HAND_CATEGORIES[group % HAND_CATEGORIES.length]!, boards });
  });
  return groups;
}
