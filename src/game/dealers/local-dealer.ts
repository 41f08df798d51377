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
  /** Makes the deals repeatable, and so predictable: never use one for real money. */
  readonly seed?: string | number | null;
  /** The hands of every round. They override the number of hands asked for. */
  readonly fixedHands?: CardList | null;
  /** The first three, four or all five community cards of every round. */
  readonly fixedBoard?: CardList | null;
  /** Your own generator, of whole numbers from 0 to 2³² − 1. It cannot go with `seed`. */
  readonly random?: (() => number) | null;
  /** Names each new round, and must never repeat itself. The default counts from 1. */
  readonly newRoundId?: (() => RoundId) | null;
}

export function readFixedCards({ fixedHands, fixedBoard }: LocalDealerOptions): FixedCards {
  const hands = parseDealtHands(fixedHands);
  const board = parseBoard(fixedBoard);
  parseKnownCards([hands, board]);
  return { hands, board };
}

/**
 * A dealer with its own deck and wallet, for a page or a server. It holds no future cards: each is
 * drawn when its stage is reached.
 *
 * @throws {HedgeError} If an option cannot be read, or two contradict each other.
 */
export function localDealer(options: LocalDealerOptions = {}): LocalDealer {
  const given = readOptions(options);
  const seed = parseText(given.seed ?? '');
  const random = readFunction('random', given.random);
  const newRoundId = readFunction('newRoundId', given.newRoundId);
  if (seed && random) {
    throw new HedgeError('bad-value', 'Both seed and random are given: expected one at most.');
  }
  const { hands, board } = readFixedCards(given);
  const unseeded = random ? checkedRandom(random) : secureRandom;
  return createDealer(
    given,
    (roundId) => ({ hands, board, random: seed ? seededRandom(`${roundId}:${seed}`) : unseeded }),
    newRoundId && checkedRoundIds(newRoundId),
  );
}
