import { isRecord } from '../data/is-record.js';
import { HedgeError } from '../errors/hedge-error.js';
import { MAX_HANDS, MIN_HANDS } from '../input/hand-limits.js';
import { cannotUse } from '../input/text.js';
import {
  BOARD_SIZE,
  RANKS,
  SUITS,
  checkDistinct,
  checkFaceUp,
  parseBoard,
  parseCards,
  parseHands,
} from './cards.js';

/** The known cards of a deal, each in the form `Ah`. */
export interface Deal {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
  /** Other cards that are out of the deck. */
  readonly dead?: readonly string[];
}

function parseDead(options: unknown): string[] {
  if (isRecord(options)) return parseCards(options.dead);
  throw cannotUse(options, "an object of options, as in { dead: 'Ah 3s' }");
}

/** Parses the arguments of the functions that count odds, and checks that the board can be dealt. */
export function parseDeal(hands: unknown, board: unknown, options: unknown): Deal {
  const deal = {
    hands: parseHands(hands),
    board: parseBoard(board),
    dead: parseDead(options ?? {}),
  };
  if (!deal.hands.length) {
    throw new HedgeError(
      'bad-hands',
      `No hands were given: expected ${MIN_HANDS} to ${MAX_HANDS} hands of two cards each.`,
    );
  }
  const outOfDeck = [...deal.hands.flat(), ...deal.board, ...deal.dead];
  checkDistinct(outOfDeck);
  checkFaceUp(outOfDeck);
  const remaining = RANKS.length * SUITS.length - outOfDeck.length;
  const toCome = BOARD_SIZE - deal.board.length;
  if (remaining < toCome) {
    throw new HedgeError(
      'bad-board',
      `Cannot complete the board: expected the dead cards to leave at least ${toCome} in the deck, not ${remaining}.`,
    );
  }
  return deal;
}
