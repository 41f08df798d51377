import { HedgeError } from '../../errors/hedge-error.js';
import { MAX_DEALT_HANDS, MIN_HANDS } from '../../input/hand-limits.js';
import { quote } from '../../input/text.js';
import { checkDistinct, parseDealtHands, parseKnownCards } from '../../poker/cards.js';
import type { FixedCards } from './create-dealer.js';

const MAX_LENGTH = 20 * 2 ** 20;
const BOARD_FIELDS = ['bc1', 'bc2', 'bc3', 'bc4', 'bc5'];

type CardParser = (value: unknown) => readonly string[];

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

/** A file spells the same few cards and hands over and over, so each spelling is parsed once. */
function cachedCardParser(): CardParser {
  const cache = new Map<string, string[]>();
  return (value) => {
    const isTexts = Array.isArray(value) && value.every((item) => typeof item === 'string');
    const text = isTexts ? value.join(' ') : value;
    if (typeof text !== 'string') return parseKnownCards(value);
    let cards = cache.get(text);
    if (!cards) cache.set(text, (cards = parseKnownCards(text)));
    return cards;
  };
}

/** Hands that are given one by one can come from the cache. Any others are read together. */
function readHands(value: unknown, cardsOf: CardParser): FixedCards['hands'] {
  const items =
    typeof value === 'string' && /^(\w{4} ){1,5}\w{4}$/.test(value) ? value.split(' ') : value;
  if (Array.isArray(items) && items.length >= MIN_HANDS && items.length <= MAX_DEALT_HANDS) {
    const hands = [...(items as unknown[])].map(cardsOf);
    if (hands.every((cards) => cards.length === 2)) return hands;
  }
  const hands = parseDealtHands(value);
  if (parseKnownCards(hands).length) return hands;
  throw new Error(`Missing: expected ${MIN_HANDS} to ${MAX_DEALT_HANDS} hands.`);
}

function readRecord(record: unknown, position: string, cardsOf: CardParser): FixedCards {
  const fields = Object(record) as Record<string, unknown>;
  const dealt: string[] = [];
  const deal = (cards: readonly string[]): void => {
    for (const card of cards) {
      if (dealt.includes(card)) checkDistinct([card, card]);
      dealt.push(card);
    }
  };
  let field = 'hands';
  try {
    const hands = readHands(fields.hands, cardsOf);
    hands.forEach(deal);
    for (field of BOARD_FIELDS) {
      const cards = cardsOf(fields[field]);
      if (cards.length !== 1) {
        throw new Error(
          `${cards.length ? `Found ${quote(cards)}` : 'Missing'}: expected one card.`,
        );
      }
      deal(cards);
    }
    return { hands, board: dealt.slice(-BOARD_FIELDS.length) };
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
    throw new HedgeError('bad-record', 'No records: expected an array, { games } or one record.');
  }
  const cardsOf = cachedCardParser();
  const games: FixedCards[] = [];
  for (const record of records) {
    games.push(readRecord(record, `${games.length + 1} of ${records.length}`, cardsOf));
  }
  return games;
}
