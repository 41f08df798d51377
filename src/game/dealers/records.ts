import { HedgeError } from '../../errors/hedge-error.js';
import { MAX_DEALT_HANDS, MIN_HANDS } from '../../input/hand-limits.js';
import { quote } from '../../input/text.js';
import { checkDistinct, parseDealtHands, parseKnownCards } from '../../poker/cards.js';
import type { FixedCards } from './deal-stage.js';

const MAX_LENGTH = 20 * 2 ** 20;
/** Matches two to six hands in the usual form, such as `AcKd QsJs`. */
const PLAIN_HANDS = /^(\w{4} ){1,5}\w{4}$/;
const BOARD_FIELDS = ['bc1', 'bc2', 'bc3', 'bc4', 'bc5'];

type CardParser = (value: unknown) => readonly string[];

function parseJson(text: string): unknown {
  if (text.length > MAX_LENGTH) {
    throw new HedgeError(
      'too-large',
      'The recorded games are too large: expected at most 20 MB of JSON.',
    );
  }
  try {
    // `trim` also removes a byte-order mark, which `JSON.parse` would reject.
    return JSON.parse(text.trim());
  } catch (cause) {
    const { message } = cause as Error;
    throw new HedgeError('bad-record', `The records are not valid JSON: ${message}`, { cause });
  }
}

/** Creates a card parser with a cache, because a large file repeats the same cards many times. */
function cachedCardParser(): CardParser {
  const cache = new Map<string, string[]>();
  return (value) => {
    const isTexts = Array.isArray(value) && value.every((item) => typeof item === 'string');
    const text = isTexts ? value.join(' ') : value;
    if (typeof text !== 'string') return parseKnownCards(value);
    let cards = cache.get(text);
    if (!cards) {
      cards = parseKnownCards(text);
      cache.set(text, cards);
    }
    return cards;
  };
}

/**
 * Reads a record's hands. If they are listed one by one, each can come from the cache. Any other
 * form goes to the general parser, which also reports the errors.
 */
function readHands(value: unknown, cardsOf: CardParser): FixedCards['hands'] {
  const items = typeof value === 'string' && PLAIN_HANDS.test(value) ? value.split(' ') : value;
  if (Array.isArray(items) && items.length >= MIN_HANDS && items.length <= MAX_DEALT_HANDS) {
    const hands = [...(items as unknown[])].map(cardsOf);
    if (hands.every((cards) => cards.length === 2)) return hands;
  }
  const hands = parseDealtHands(value);
  if (parseKnownCards(hands).length) return hands;
  throw new Error(`The hands are missing: expected ${MIN_HANDS} to ${MAX_DEALT_HANDS} hands.`);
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
  // This tracks the field that is being read, so that an error can name it.
  let field = 'hands';
  try {
    const hands = readHands(fields.hands, cardsOf);
    hands.forEach(deal);
    for (field of BOARD_FIELDS) {
      const cards = cardsOf(fields[field]);
      if (cards.length !== 1) {
        const problem = cards.length ? `The field holds ${quote(cards)}` : 'The card is missing';
        throw new Error(`${problem}: expected one card.`);
      }
      deal(cards);
    }
    return { hands, board: dealt.slice(-BOARD_FIELDS.length) };
  } catch (cause) {
    const { message } = cause as Error;
    throw new HedgeError('bad-record', `Record ${position}, ${field}: ${message}`, { cause });
  }
}

/** Reads the cards of recorded games. See `recordedDealer` for the accepted forms. */
export function parseRecords(json: unknown): FixedCards[] {
  const data = Object(typeof json === 'string' ? parseJson(json) : json) as Record<string, unknown>;
  const isOneRecord = 'hands' in data || 'bc1' in data;
  const records = data.games ?? (isOneRecord ? [data] : data);
  if (!Array.isArray(records) || !records.length) {
    throw new HedgeError(
      'bad-record',
      'No records were found: expected an array, { "games": [...] } or one record with hands and bc1 to bc5.',
    );
  }
  const cardsOf = cachedCardParser();
  const games: FixedCards[] = [];
  for (const record of records) {
    games.push(readRecord(record, `${games.length + 1} of ${records.length}`, cardsOf));
  }
  return games;
}
