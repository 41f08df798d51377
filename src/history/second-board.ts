import { isHedgeError } from '../errors/hedge-error.js';
import { FACE_DOWN } from '../poker/cards.js';
import type { HandBuilder } from './hand-builder.js';
import type { HandText } from './hand-text.js';
import { readCards } from './read-cards.js';

const SECOND_STREET = /^\*\*\* SECOND (?:FLOP|TURN|RIVER) \*\*\*(.*)$/i;

/**
 * Reads the second board from a site's lines before index `end`. The hand can be played without it,
 * so a card that is missing or cannot be read becomes an unknown card.
 */
export function readSecondBoard(text: HandText, end: number, hand: HandBuilder): void {
  const last = text.lines.findLastIndex((line, index) => index < end && SECOND_STREET.test(line));
  if (last >= 0) {
    text.readLines(last, last + 1, (line) => {
      try {
        hand.dealSecondBoard(readCards(SECOND_STREET.exec(line)![1]!));
      } catch (error) {
        if (!isHedgeError(error)) throw error;
        hand.warn(error.message);
      }
    });
  }
  hand.secondBoard = hand.board.map((_, index) => hand.secondBoard?.[index] ?? FACE_DOWN);
}
