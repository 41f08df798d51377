import { MAX_DEALT_HANDS, MIN_HANDS, parseKnownCards } from '../../poker/cards.js';
import type { FixedCards } from './create-dealer.js';

export const BOARD_FIELDS = ['bc1', 'bc2', 'bc3', 'bc4', 'bc5'];

/** The hands as a list, if they are one text with spaces between them. */
const listHands = (hands: unknown): unknown =>
  typeof hands === 'string' && hands.length < 100 ? hands.split(' ') : hands;

const isPairOfTexts = (hand: unknown): hand is [string, string] =>
  Array.isArray(hand) && hand.length === 2 && hand.every((card) => typeof card === 'string');

/**
 * Reads good records of the usual shapes at about the speed of `JSON.parse`. A file holds the same
 * few thousand spellings over and over, so each is parsed once. For anything else it gives
 * `undefined`, and the full reader decides.
 */
export class QuickRecordReader {
  readonly #spellings = new Map<string, readonly string[]>();
  /** The last record that each card was seen in, which finds a repeat without a set for each. */
  readonly #lastSeen = new Map<string, number>();
  #count = 0;

  read(record: unknown): FixedCards | undefined {
    this.#count++;
    const fields = Object(record) as Record<string, unknown>;
    const given = listHands(fields.hands);
    if (!Array.isArray(given) || given.length < MIN_HANDS || given.length > MAX_DEALT_HANDS) return;
    const hands: (readonly string[])[] = [];
    for (const hand of given) {
      const cards = this.#newCards(isPairOfTexts(hand) ? `${hand[0]} ${hand[1]}` : hand, 2);
      if (!cards) return;
      hands.push(cards);
    }
    const board: string[] = [];
    for (const field of BOARD_FIELDS) {
      const cards = this.#newCards(fields[field], 1);
      if (!cards) return;
      board.push(cards[0]!);
    }
    return { hands, board };
  }

  /** Exactly `count` cards that this record has not yet used. */
  #newCards(text: unknown, count: number): readonly string[] | undefined {
    if (typeof text !== 'string') return;
    const cards = this.#spellings.get(text) ?? this.#learn(text);
    if (cards.length !== count) return;
    for (const card of cards) {
      if (this.#lastSeen.get(card) === this.#count) return;
      this.#lastSeen.set(card, this.#count);
    }
    return cards;
  }

  #learn(text: string): readonly string[] {
    try {
      const cards = parseKnownCards(text);
      this.#spellings.set(text, cards);
      return cards;
    } catch {
      return [];
    }
  }
}
