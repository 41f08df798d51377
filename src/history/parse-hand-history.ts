import { HedgeError } from '../errors/hedge-error.js';
import { quote } from '../input/text.js';
import { cleanLines } from './clean-lines.js';
import type { HandRecord, UnreadableHand } from './hand-record.js';
import { readPhhHand } from './phh.js';
import { readPokerStarsHand } from './pokerstars.js';
import { refuse } from './refuse.js';
import { splitHands, type HandText } from './split-hands.js';

const MAX_HISTORY_LENGTH = 20 * 2 ** 20;
const EXPECTED = 'expected PHH, or PokerStars text in English that begins "PokerStars Hand #"';

export function checkHistorySize(length: number): void {
  if (length > MAX_HISTORY_LENGTH) {
    throw new HedgeError('too-large', 'The hand history is too long: expected 20 MB at most.');
  }
}

function readHand(hand: HandText, index: number): HandRecord | UnreadableHand {
  const { format, label, lines, firstLine } = hand;
  const place = String(index + 1);
  if (format === 'phh') return readPhhHand(lines, firstLine, label ?? place);
  if (format === 'pokerstars') return readPokerStarsHand(lines);
  const cause = label
    ? `The hand is in the format of ${label}`
    : `The hand at line ${firstLine} has lost its first line, or is in another site's format`;
  return { id: place, error: `${cause}: ${EXPECTED}.` };
}

/**
 * Reads Texas Hold'em hands from PHH or PokerStars text, and gives one record for each, in order.
 * A hand that cannot be read is `{ id, error }`.
 *
 * @example const [{ board, players }] = parseHandHistory(await file.text());
 * @throws {HedgeError} `bad-record` if no hand can be read, or `too-large` over 20 MB.
 */
export function parseHandHistory(text: string): (HandRecord | UnreadableHand)[] {
  if (typeof text !== 'string')
    refuse(`Cannot read ${quote(text)}: expected a hand history as text.`);
  checkHistorySize(text.length);
  const records = splitHands(cleanLines(text)).map(readHand);
  if (records.some((record) => 'players' in record)) return records;

  const [first] = records as UnreadableHand[];
  if (first) {
    const others = records.length > 1 ? `None of the ${records.length} hands can be read. ` : '';
    refuse(`${others}Hand ${first.id}: ${first.error}`);
  }
  if (text.includes('\0'))
    refuse('The text is binary, or UTF-16 read as UTF-8: expected it saved as UTF-8.');
  return refuse(`Found no hand in ${quote(text.trim())}: ${EXPECTED}.`);
}
