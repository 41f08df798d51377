import { BOARD_SIZE, RANKS, SUITS } from './cards.js';
import { type Draw, KEY_LIMIT, RANK_KEYS, forEachDraw, listDraws } from './draws.js';
import { FULL_HOUSE, STRAIGHT_FLUSH, rankSets, scoreFlush, scoreRanks } from './score.js';

/*
 * Counts who wins on every possible board without visiting each one. Suits matter only to flushes,
 * so boards are first counted by rank: a million boards are at most 6,175 draws. The boards that
 * give some hand a flush are then moved to their true winners.
 *
 * A set of winners is a mask with one bit a hand. The inner loops use plain indices and numbers,
 * because a page's first count runs before the engine has optimised them.
 */

/** An outcome is a set of winners, above one bit that says they hold a full house or better. */
const BEATS_FLUSH = 1;

// Reused, because they are large. A count reads only what it has written.
let narrowOutcomes: Uint8Array | undefined;
let wideOutcomes: Uint32Array | undefined;

/** Reading outcomes is much of the work, and is quicker where each fits in a byte. */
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
  /** Each draw's outcome when suits are ignored, by its key. */
  readonly outcomes: Uint8Array | Uint32Array;
  /** How many boards each set of winners takes. */
  readonly tally: Int32Array;
}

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
      // Who leads changes at random, so masks of all ones or zeros are quicker than branches.
      const isAhead = (best - score) >> 31;
      const isBehind = (score - best) >> 31;
      winners = (winners & ~isAhead) | ((1 << hand) & ~isBehind);
      best += (score - best) & isAhead;
    }
    outcomes[key] = (winners << 1) | (best < FULL_HOUSE ? 0 : BEATS_FLUSH);
    tally[winners]! += ways;
  });
}

/** Gives a flush's winners the boards that join its suited cards to each of these other draws. */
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
    // All of them or none, with no branch to guess.
    const taken = ways & ((outcome & beatenBy) - 1);
    tally[outcome >> 1]! -= taken;
    moved += taken;
  }
  tally[flushWinners]! += moved;
}

/** Only one suit can have three cards on a board, so no board is moved twice. */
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
  // A flush takes three of the board's cards, which leaves two at most for other suits.
  const offSuitDraws = [0, 1, 2].map((size) => listDraws(size, offSuitLeft));

  /** Settles the boards on which exactly these `size` ranks come in the suit. */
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

/** How many of the possible boards each set of winners takes, indexed by that set. */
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
