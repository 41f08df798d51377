import { BOARD_SIZE, RANKS, SUITS } from './cards.js';
import { type Draw, KEY_LIMIT, RANK_KEYS, forEachDraw, listDraws } from './draws.js';
import { FULL_HOUSE, STRAIGHT_FLUSH, rankSets, scoreFlush, scoreRanks } from './score.js';

/*
 * Counts who wins on every possible board, without visiting each board.
 *
 * Suits matter only for flushes, so the count has two passes. The first ignores suits and counts by
 * rank, which reduces over a million boards to at most 6,175 draws (see draws.ts). The second finds
 * the boards that give some hand a flush, and moves them to their real winners.
 *
 * A set of winners is a bit mask with one bit for each hand. The inner loops use only indexes and
 * numbers, because a page's first count runs before the JavaScript engine has optimised them.
 */

/**
 * An outcome is a set of winners shifted left by one bit. The lowest bit is this flag, which is set
 * when the winners hold a full house or better.
 */
const BEATS_FLUSH = 1;

// These arrays are large, so every count reuses them. They need no clearing, because a count reads
// only the entries that it has written.
let narrowOutcomes: Uint8Array | undefined;
let wideOutcomes: Uint32Array | undefined;

/**
 * Picks the array for the outcomes. Reading it is much of the work, and a byte array is faster. An
 * outcome fits in a byte for up to seven hands.
 */
const outcomesFor = (handCount: number): Count['outcomes'] =>
  handCount < 8
    ? (narrowOutcomes ??= new Uint8Array(KEY_LIMIT))
    : (wideOutcomes ??= new Uint32Array(KEY_LIMIT));

interface Count {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
  /** Every card that is out of the deck: the hands, the board and any dead cards. */
  readonly gone: readonly string[];
  /** How many cards of each rank are still in the deck. */
  readonly left: readonly number[];
  /** The outcome of each draw when suits are ignored, indexed by the draw's key. */
  readonly outcomes: Uint8Array | Uint32Array;
  /** The number of boards won by each set of winners, indexed by that set. */
  readonly tally: Int32Array;
}

/** The first pass: finds the winners of each draw as if the cards had no suits. */
function countByRank({ hands, board, left, outcomes, tally }: Count): void {
  const holes = hands.map((hand) => rankSets(hand)[0]);
  const pockets = hands.map((hand) => rankSets(hand)[1]);
  const toCome = BOARD_SIZE - board.length;

  forEachDraw(toCome, left, rankSets(board), (key, ways, once, twice, thrice, four) => {
    let best = 0;
    let winners = 0;
    for (let hand = holes.length; hand--;) {
      const hole = holes[hand]!;
      const pocket = pockets[hand]!;
      const score = scoreRanks(
        once | hole,
        twice | (once & hole) | pocket,
        thrice | (twice & hole) | (once & pocket),
        four | (thrice & hole) | (twice & pocket),
        2,
      );
      // The leader changes unpredictably, so masks of all ones or all zeros are faster than `if`.
      const isAhead = (best - score) >> 31;
      const isBehind = (score - best) >> 31;
      winners = (winners & ~isAhead) | ((1 << hand) & ~isBehind);
      best += (score - best) & isAhead;
    }
    outcomes[key] = (winners << 1) | (best < FULL_HOUSE ? 0 : BEATS_FLUSH);
    tally[winners]! += ways;
  });
}

/**
 * Moves boards from their winners by rank to the winners of a flush. The boards are the suited
 * cards of `suitedKey`, combined with each of `offSuitDraws`. A board stays where it is if its
 * winners by rank beat the flush.
 */
function moveBoards(
  { outcomes, tally }: Count,
  suitedKey: number,
  offSuitDraws: readonly Draw[],
  flushWinners: number,
  flushScore: number,
): void {
  const beatenBy = flushScore < STRAIGHT_FLUSH ? BEATS_FLUSH : 0;
  let moved = 0;
  for (let index = offSuitDraws.length; index--;) {
    const { key, ways } = offSuitDraws[index]!;
    const outcome = outcomes[suitedKey + key]!;
    // `taken` is `ways` if the flush wins, and 0 if not. The mask avoids an unpredictable branch.
    const taken = ways & ((outcome & beatenBy) - 1);
    tally[outcome >> 1]! -= taken;
    moved += taken;
  }
  tally[flushWinners]! += moved;
}

/**
 * The second pass: corrects the count for flushes in one suit. Only one suit can have three or more
 * cards on a board, so no board is moved twice.
 */
function correctForFlushes(count: Count, suit: string): void {
  const { hands, board, gone, left } = count;
  const suited = hands.map((hand) => [...hand, ...board].filter((card) => card[1] === suit));
  const missing = suited.map((cards) => 5 - cards.length);
  const fewestMissing = Math.min(...missing);
  const toCome = BOARD_SIZE - board.length;
  if (fewestMissing > toCome) return;

  const held = suited.map((cards) => rankSets(cards)[0]);
  const dealt = rankSets(gone.filter((card) => card[1] === suit))[0];
  const offSuitLeft = left.map((cards, rank) => (dealt & (1 << rank) ? cards : cards - 1));
  // A flush needs at least three board cards, which leaves at most two for the other suits.
  const offSuitDraws = [0, 1, 2].map((size) => listDraws(size, offSuitLeft));

  /** Corrects the boards on which the new cards of this suit are exactly these `size` ranks. */
  function settle(ranks: number, size: number, key: number): void {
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
    moveBoards(count, key, offSuitDraws[toCome - size]!, winners, best);
  }

  function drawSuited(from: number, ranks: number, size: number, key: number): void {
    if (size >= fewestMissing) settle(ranks, size, key);
    if (size === toCome) return;
    for (let rank = from; rank < left.length; rank++) {
      const bit = 1 << rank;
      if (!(dealt & bit)) drawSuited(rank + 1, ranks | bit, size + 1, key + RANK_KEYS[rank]!);
    }
  }

  drawSuited(0, 0, 0, 0);
}

/**
 * Counts the boards won by each set of winners. For example, index `0b101` of the result is the
 * number of boards on which the first and third hands tie for the win.
 */
export function tallyWinners(
  hands: Count['hands'],
  board: Count['board'],
  dead: readonly string[] = [],
): Int32Array {
  const gone = [...hands.flat(), ...board, ...dead];
  const count: Count = {
    hands,
    board,
    gone,
    left: [...RANKS].map((rank) => 4 - gone.filter((card) => card[0] === rank).length),
    outcomes: outcomesFor(hands.length),
    tally: new Int32Array(1 << hands.length),
  };
  countByRank(count);
  for (const suit of SUITS) correctForFlushes(count, suit);
  return count.tally;
}
