import { parseText } from '../../parse/text.js';
import { type CardList, parseBoard, parseHands, parseKnownCards } from '../../poker/cards.js';
import { type LocalDealer, createDealer } from './create-dealer.js';
import { secureRandom, seededRandom } from './deck.js';
import type { DealerOptions } from './house-rules.js';

export interface LocalDealerOptions extends DealerOptions {
  /** Makes the deals repeatable, and so predictable: never use one for real money. */
  readonly seed?: string | number | null;
  /** The hands of every round. They override the number of hands asked for. */
  readonly fixedHands?: CardList | null;
  /** The first three, four or all five community cards of every round. */
  readonly fixedBoard?: CardList | null;
}

/**
 * A dealer with its own deck and wallet, for a page or a server. It holds no future cards: each is
 * drawn when its stage is reached.
 *
 * @throws {HedgeError} If an option cannot be read, or two contradict each other.
 */
export function localDealer(options: LocalDealerOptions = {}): LocalDealer {
  const seed = parseText(options.seed ?? '');
  const hands = parseHands(options.fixedHands);
  const board = parseBoard(options.fixedBoard);
  parseKnownCards([hands, board]);
  return createDealer(options, (roundId) => ({
    hands,
    board,
    random: seed ? seededRandom(`${roundId}:${seed}`) : secureRandom,
  }));
}
