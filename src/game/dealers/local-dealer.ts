import { HedgeError } from '../../errors/hedge-error.js';
import { parseText } from '../../input/text.js';
import { type CardList, parseBoard, parseDealtHands, parseKnownCards } from '../../poker/cards.js';
import type { RoundId } from '../table.js';
import { Commitments } from './commitments.js';
import { type LocalDealer, createDealer } from './create-dealer.js';
import type { FixedCards } from './deal-stage.js';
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
  /**
   * Random text of at least 32 characters, which only your server knows. With it, the dealer commits
   * to each round's cards, and the game checks them. You cannot use it together with `seed`,
   * `random` or fixed cards.
   */
  readonly secret?: string | null;
  /** Other secrets that may have made the commitments in `resume`. Use this to change `secret`. */
  readonly fallbackSecrets?: readonly string[] | null;
}

const conflict = (first: string, second: string): HedgeError =>
  new HedgeError('bad-value', `Both ${first} and ${second} are given: expected only one of them.`);

export function readFixedCards({ fixedHands, fixedBoard }: LocalDealerOptions): FixedCards {
  const hands = parseDealtHands(fixedHands);
  const board = parseBoard(fixedBoard);
  // This throws if a card is face down, or is in both a hand and the board.
  parseKnownCards([hands, board]);
  return { hands, board };
}

/** `isSet` lists the other options that choose cards, and whether each one is in use. */
function readCommitments(
  { secret, fallbackSecrets }: LocalDealerOptions,
  isSet: Record<string, unknown>,
): Commitments | undefined {
  if (secret == null && !fallbackSecrets?.length) return undefined;
  const other = Object.keys(isSet).find((name) => isSet[name]);
  if (other) throw conflict('secret', other);
  return new Commitments(secret, fallbackSecrets);
}

/**
 * Creates a dealer with its own deck and balance, which runs in a page or on a server. Its table
 * never holds a future card.
 *
 * @throws {HedgeError} If an option is not valid, or if two options contradict each other.
 */
export function localDealer(options: LocalDealerOptions = {}): LocalDealer {
  const given = readOptions(options);
  const seed = parseText(given.seed ?? '');
  const random = readFunction('random', given.random);
  const newRoundId = readFunction('newRoundId', given.newRoundId);
  if (seed && random) throw conflict('seed', 'random');
  const { hands, board } = readFixedCards(given);
  const unseeded = random ? checkedRandom(random) : secureRandom;
  return createDealer(
    given,
    (roundId) => ({ hands, board, random: seed ? seededRandom(`${roundId}:${seed}`) : unseeded }),
    newRoundId && checkedRoundIds(newRoundId),
    readCommitments(given, { seed, random, fixedHands: hands.length, fixedBoard: board.length }),
  );
}
