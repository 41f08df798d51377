import { HedgeError } from '../errors/hedge-error.js';
import { quote } from '../input/text.js';
import type { HandRecord, UnreadableHand } from './hand-record.js';
import { readOhhHand } from './ohh.js';
import { readPhhHand } from './phh.js';
import { refuse } from './refuse.js';
import { readSiteHand } from './site-hand.js';
import { splitHands, type FoundHand } from './split-hands.js';

export type Records = (HandRecord | UnreadableHand)[];

export const MAX_HISTORY_LENGTH = 20 * 2 ** 20;
const EXPECTED =
  'expected PHH, Open Hand History, or English text from PokerStars, GGPoker or Winamax';

export const historyTooLarge = (): HedgeError =>
  new HedgeError('too-large', 'The hand history is too long: expected 20 MB at most.');

function readHand({ format, label, text }: FoundHand, index: number): HandRecord | UnreadableHand {
  const position = String(index + 1);
  if (format === 'phh') return readPhhHand(text, label ?? position);
  if (format === 'ohh') return readOhhHand(text, position);
  if (format !== 'unsupported') return readSiteHand(text, format);
  const cause = label
    ? `The hand is in the format of ${label}`
    : "The hand has lost its first line, or is in another site's format";
  return text.recordOrError(position, () => refuse(`${cause}: ${EXPECTED}.`));
}

/** Does the work of `parseHandHistory`, and yields often, so that the caller can pause. */
export function* readInSteps(text: string): Generator<void, Records> {
  if (typeof text !== 'string') {
    refuse(`Cannot read ${quote(text)}: expected a hand history as text.`);
  }
  if (text.length > MAX_HISTORY_LENGTH) throw historyTooLarge();
  const records: Records = [];
  for (const hand of yield* splitHands(text)) {
    records.push(readHand(hand, records.length));
    yield;
  }
  if (records.some((record) => 'players' in record)) return records;

  const [first] = records as UnreadableHand[];
  if (first) {
    const others = records.length > 1 ? `None of the ${records.length} hands can be read. ` : '';
    refuse(`${others}Hand ${first.id}: ${first.error}`);
  }
  if (text.includes('\0')) {
    refuse('The text is binary, or is UTF-16 that was read as UTF-8: save the file as UTF-8.');
  }
  return refuse(`Found no hand in ${quote(text.trim())}: ${EXPECTED}.`);
}

/**
 * Reads Texas Hold'em hands from PHH, Open Hand History, or PokerStars, GGPoker or Winamax text.
 * It detects the format, and returns one record for each hand, in order. A hand that cannot be
 * read is returned as `{ id, error }`.
 *
 * @example const [{ board, players }] = parseHandHistory(await file.text());
 * @throws {HedgeError} `bad-record` if no hand can be read, or `too-large` over 20 MB.
 */
export function parseHandHistory(text: string): (HandRecord | UnreadableHand)[] {
  const steps = readInSteps(text);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
