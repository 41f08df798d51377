import { HedgeError } from '../../parse/hedge-error.js';
import { quote } from '../../parse/text.js';
import {
  MAX_DEALT_HANDS,
  MIN_HANDS,
  checkDistinct,
  parseDealtHands,
  parseKnownCards,
} from '../../poker/cards.js';
import type { FixedCards } from './create-dealer.js';
import { BOARD_FIELDS, QuickRecordReader } from './quick-record-reader.js';

const MAX_LENGTH = 20 * 2 ** 20;

function parseJson(text: string): unknown {
  if (text.length > MAX_LENGTH) {
    throw new HedgeError('too-large', 'Too many records: expected 20 MB at most.');
  }
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch (cause) {
    const { message } = cause as Error;
    throw new HedgeError('bad-record', `The records are not valid JSON: ${message}`, { cause });
  }
}

function readRecord(record: unknown, position: string): FixedCards {
  const fields = Object(record) as Record<string, unknown>;
  let field = 'hands';
  try {
    const hands = parseDealtHands(fields.hands);
    parseKnownCards(hands);
    if (!hands.length)
      throw new Error(`Missing: expected ${MIN_HANDS} to ${MAX_DEALT_HANDS} hands.`);
    const board: string[] = [];
    for (field of BOARD_FIELDS) {
      const cards = parseKnownCards(fields[field]);
      if (cards.length !== 1) {
        throw new Error(
          `${cards.length ? `Found ${quote(cards)}` : 'Missing'}: expected one card.`,
        );
      }
      board.push(...cards);
      checkDistinct([...hands.flat(), ...board]);
    }
    return { hands, board };
  } catch (cause) {
    const { message } = cause as Error;
    throw new HedgeError('bad-record', `Record ${position}, ${field}: ${message}`, { cause });
  }
}

/** The cards of recorded games: an array, `{ games }` or one record, as JSON text or parsed. */
export function parseRecords(json: unknown): FixedCards[] {
  const data = Object(typeof json === 'string' ? parseJson(json) : json) as Record<string, unknown>;
  const isOneRecord = 'hands' in data || 'bc1' in data;
  const records = data.games ?? (isOneRecord ? [data] : data);
  if (!Array.isArray(records) || !records.length) {
    throw new HedgeError(
      'bad-record',
      'No records: expected an array, { "games": [...] } or one record with hands and bc1 to bc5.',
    );
  }
  const quick = new QuickRecordReader();
  const games: FixedCards[] = [];
  for (const record of records) {
    games.push(
      quick.read(record) ?? readRecord(record, `${games.length + 1} of ${records.length}`),
    );
  }
  return games;
}
