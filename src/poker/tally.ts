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

/** An outcome is a set of winners, with a flag if they hold a full house or four of a kind. */
const WINNERS = 0x3f;
const BEATS_FLUSH = 0x40;

/** Reused, because it is large. A count reads only what it has written. */
let sharedOutcomes: Uint8Array | undefined;

interface Count {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
  /** How many cards of each rank are still in the deck. */
  readonly left: readonly number[];
  /** Each draw's outcome when suits are ignored, by its key. */
  readonly outcomes: Uint8Array;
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
      if (score < best) continue;
      winners = (score === best ? winners : 0) | (1 << hand);
      best = score;
    }
    outcomes[key] = best < FULL_HOUSE ? winners : winners | BEATS_FLUSH;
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
    if (outcome & beatenBy) continue;
    tally[outcome & WINNERS]! -= ways;
    moved += ways;
  }
  tally[flushWinners]! += moved;
}

/** Only one suit can have three cards on a board, so no board is moved twice. */
function correctForFlushes(count: Count, suit: string): void {
  const { hands, board, left } = count;
  const suited = hands.map((hand) => [...hand, ...board].filter((card) => card[1] === suit));
  const missing = suited.map((cards) => 5 - cards.length);
  const fewestMissing = Math.min(...missing);
  const toCome = BOARD_SIZE - board.length;
  if (fewestMissing > toCome) return;

  const held = suited.map((cards) => rankSets(cards)[0]);
  const dealt = held.reduce((all, ranks) => all | ranks);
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
export function tallyWinners(hands: Count['hands'], board: Count['board']): Int32Array {
  const dealt = [...hands.flat(), ...board];
  const count: Count = {
    hands,
    board,
    left: [...RANKS].map((rank) => 4 - dealt.filter((card) => card[0] === rank).length),
    outcomes: (sharedOutcomes ??= new Uint8Array(KEY_LIMIT)),
    tally: new Int32Array(1 << hands.length),
  };
  countByRank(count);
  for (const suit of SUITS) correctForFlushes(count, suit);
  return count.tally;
}
