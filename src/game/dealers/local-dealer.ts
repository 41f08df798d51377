import { HedgeError } from '../../errors/hedge-error.js';
import { parseText } from '../../input/text.js';
import { type CardList, parseBoard, parseDealtHands, parseKnownCards } from '../../poker/cards.js';
import type { RoundId } from '../table.js';
import { type FixedCards, type LocalDealer, createDealer } from './create-dealer.js';
import { checkedRandom, secureRandom, seededRandom } from './deck.js';
import type { DealerOptions } from './house-rules.js';
import { readFunction, readOptions } from './options.js';
import { checkedRoundIds } from './round-ids.js';

export interface LocalDealerOptions extends DealerOptions {
  /** The same seed always deals the same cards. That is predictable, so never use it for money. */
  readonly seed?: string | number | null;
  /** The hands to deal in every round, such as `'AcKd QsJs'`. This overrides the hand count. */
  readonly fixedHands?: CardList | null;
  /** The first three, four or five community cards of every round. The rest are random. */
  readonly fixedBoard?: CardList | null;
  /**
   * Your own random number generator. It must return whole numbers from 0 to 2³² − 1. You cannot
   * use it together with `seed`.
   */
  readonly random?: (() => number) | null;
  /**
   * Returns the id for each new round. It must never repeat an id. By default, ids count from 1.
   */
  readonly newRoundId?: (() => RoundId) | null;
}

export function readFixedCards({ fixedHands, fixedBoard }: LocalDealerOptions): FixedCards {
  const hands = parseDealtHands(fixedHands);
  const board = parseBoard(fixedBoard);
  // This throws if a card is face down, or is in both a hand and the board.
  parseKnownCards([hands, board]);
  return { hands, board };
}

/**
 * Creates a dealer with its own deck and balance, which runs in a page or on a server. It draws
 * each card only when that card's stage is reached, so it never holds a future card.
 *
 * @throws {HedgeError} If an option is not valid, or if two options contradict each other.
 */
export function localDealer(options: LocalDealerOptions = {}): LocalDealer {
  const given = readOptions(options);
  const seed = parseText(given.seed ?? '');
  const random = readFunction('random', given.random);
  const newRoundId = readFunction('newRoundId', given.newRoundId);
  if (seed && random) {
    throw new HedgeError('bad-value', 'Both seed and random are given: expected only one of them.');
  }
  const { hands, board } = readFixedCards(given);
  const unseeded = random ? checkedRandom(random) : secureRandom;
  return createDealer(
    given,
    (roundId) => ({ hands, board, random: seed ? seededRandom(`${roundId}:${seed}`) : unseeded }),
    newRoundId && checkedRoundIds(newRoundId),
  );
}
