import { BOARD_SIZE, RANKS, SUITS } from './cards.js';
import { FULL_HOUSE, STRAIGHT_FLUSH, rankSets, scoreFlush, scoreRanks } from './score.js';

/*
 * Counts who wins on every possible board without visiting each one. Suits only matter to flushes,
 * so the boards are first counted by their ranks alone: a million boards are at most 6,175 such
 * "draws". The boards that give some hand a flush are then moved to their true winners.
 *
 * A set of winners is a mask with one bit a hand.
 */

/** Numbers of which any five, repeats allowed, have a sum of their own: a draw's sum is its key. */
const RANK_KEYS = [0, 1, 6, 31, 108, 366, 926, 2286, 5733, 12905, 27316, 44676, 94545];

/** Marks an outcome whose winners hold a full house or four of a kind. */
const BEATS_FLUSH = 0x80;

/** Each draw's winners when suits are ignored, by key. A count reads only what it has written. */
let sharedOutcomes: Uint8Array | undefined;

interface Count {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
  /** How many cards of each rank are still in the deck. */
  readonly left: readonly number[];
  readonly outcomes: Uint8Array;
  /** How many boards each set of winners takes. */
  readonly tally: Int32Array;
}

function countByRank({ hands, board, left, outcomes, tally }: Count): void {
  const holes = hands.map((hand) => rankSets(hand)[0]);
  const pockets = hands.map((hand) => rankSets(hand)[1]);

  /** The outcome on a full board, given as the ranks it holds at least once, twice and so on. */
  function showdown(once: number, twice: number, thrice: number, four: number): number {
    let best = 0;
    let winners = 0;
    for (let hand = 0; hand < holes.length; hand++) {
      const hole = holes[hand]!;
      const pocket = pockets[hand]!;
      const score = scoreRanks(
        once | hole,
        twice | (once & hole) | pocket,
        thrice | (twice & hole) | (once & pocket),
        four | (thrice & hole) | (twice & pocket),
        2,
      );
      if (score > best) {
        best = score;
        winners = 1 << hand;
      } else if (score === best) winners |= 1 << hand;
    }
    return best >= FULL_HOUSE ? winners | BEATS_FLUSH : winners;
  }

  /** Draws ranks in rising order, so each draw is met once. `run` cards of rank `from` are drawn. */
  function draw(
    toCome: number,
    from: number,
    run: number,
    key: number,
    boards: number,
    once: number,
    twice: number,
    thrice: number,
    four: number,
  ): void {
    if (!toCome) {
      const outcome = (outcomes[key] = showdown(once, twice, thrice, four));
      tally[outcome & ~BEATS_FLUSH]! += boards;
      return;
    }
    for (let rank = from; rank < RANK_KEYS.length; rank++, run = 0) {
      const choices = left[rank]! - run;
      const bit = 1 << rank;
      if (!choices) continue;
      draw(
        toCome - 1,
        rank,
        run + 1,
        key + RANK_KEYS[rank]!,
        (boards * choices) / (run + 1),
        once | bit,
        twice | (once & bit),
        thrice | (twice & bit),
        four | (thrice & bit),
      );
    }
  }

  draw(BOARD_SIZE - board.length, 0, 0, 0, 1, ...rankSets(board));
}

/** A board holds three cards of one suit at most once, so no board is moved for two suits. */
function correctForFlushes({ hands, board, left, outcomes, tally }: Count, suit: string): void {
  const ofSuit = (cards: readonly string[]): string[] => cards.filter((card) => card[1] === suit);
  const suited = hands.map((hand) => ofSuit([...hand, ...board]));
  const held = suited.map((cards) => rankSets(cards)[0]);
  const missing = suited.map((cards) => 5 - cards.length);
  const fewestMissing = Math.min(...missing);
  const dealt = held.reduce((all, ranks) => all | ranks);
  const toCome = BOARD_SIZE - board.length;
  const offSuitLeft = left.map((count, rank) => (dealt & (1 << rank) ? count : count - 1));

  /** Moves the boards on which exactly these `count` ranks come in the suit. */
  function moveBoards(ranks: number, count: number, key: number): void {
    let best = 0;
    let winners = 0;
    for (let hand = 0; hand < held.length; hand++) {
      const spare = count - missing[hand]!;
      if (spare < 0) continue;
      const score = scoreFlush(held[hand]! | ranks, spare);
      if (score > best) {
        best = score;
        winners = 1 << hand;
      } else if (score === best) winners |= 1 << hand;
    }
    const beatenBy = best < STRAIGHT_FLUSH ? BEATS_FLUSH : 0;
    const taken = takeBoards(toCome - count, 0, 0, key, 1, beatenBy);
    tally[winners]! += taken;
  }

  /** Draws the cards of other suits, and takes those boards from their winners by rank. */
  function takeBoards(
    offSuit: number,
    from: number,
    run: number,
    key: number,
    boards: number,
    beatenBy: number,
  ): number {
    if (!offSuit) {
      const outcome = outcomes[key]!;
      if (outcome & beatenBy) return 0;
      tally[outcome & ~BEATS_FLUSH]! -= boards;
      return boards;
    }
    let taken = 0;
    for (let rank = from; rank < RANK_KEYS.length; rank++, run = 0) {
      const choices = offSuitLeft[rank]! - run;
      if (!choices) continue;
      const ways = (boards * choices) / (run + 1);
      taken += takeBoards(offSuit - 1, rank, run + 1, key + RANK_KEYS[rank]!, ways, beatenBy);
    }
    return taken;
  }

  function drawSuited(from: number, ranks: number, count: number, key: number): void {
    if (count >= fewestMissing) moveBoards(ranks, count, key);
    if (count === toCome) return;
    for (let rank = from; rank < RANK_KEYS.length; rank++) {
      const bit = 1 << rank;
      if (!(dealt & bit)) drawSuited(rank + 1, ranks | bit, count + 1, key + RANK_KEYS[rank]!);
    }
  }

  if (fewestMissing <= toCome) drawSuited(0, 0, 0, 0);
}

/** How many of the possible boards each set of winners takes, indexed by that set. */
export function tallyWinners(hands: Count['hands'], board: Count['board']): Int32Array {
  const dealt = [...hands.flat(), ...board];
  const count: Count = {
    hands,
    board,
    left: [...RANKS].map((rank) => 4 - dealt.filter((card) => card[0] === rank).length),
    outcomes: (sharedOutcomes ??= new Uint8Array(BOARD_SIZE * Math.max(...RANK_KEYS))),
    tally: new Int32Array(1 << hands.length),
  };
  countByRank(count);
  for (const suit of SUITS) correctForFlushes(count, suit);
  return count.tally;
}
