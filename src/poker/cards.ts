import { HedgeError } from '../errors/hedge-error.js';
import { MAX_DEALT_HANDS, MAX_HANDS, MIN_HANDS } from '../input/hand-limits.js';
import { quote } from '../input/text.js';
import { FACE_DOWN, RANKS, SUITS, findOversizedGroup, readCards } from './card-notation.js';

export { FACE_DOWN, RANKS, SUITS };
export const BOARD_SIZE = 5;

/** Cards as text in any common notation, such as `'Ah Kd'`, or arrays of such text. */
export type CardList = string | readonly CardList[];

/** Throws if a card appears twice. Face-down cards (`??`) can appear any number of times. */
export function checkDistinct(cards: readonly string[]): void {
  const twice = cards.find((card, index) => card !== FACE_DOWN && cards.indexOf(card) < index);
  if (twice) {
    throw new HedgeError('repeated-card', `${twice} appears twice: expected each card once.`);
  }
}

/**
 * Parses cards in any common notation, and returns them in one standard form. For example,
 * `AS 10h`, `A♠, T♥`, `AsTh`, `♠A/♥T` and `🂡🂺` all give `['As', 'Th']`. Write `??` for a face-down
 * card.
 *
 * @throws {HedgeError} With the code `bad-card`, `repeated-card` or `too-large`.
 */
export function parseCards(input: unknown): string[] {
  const cards = readCards(input ?? '');
  checkDistinct(cards);
  return cards;
}

export function checkFaceUp(cards: readonly string[]): void {
  if (cards.includes(FACE_DOWN)) {
    throw new HedgeError('bad-card', `${FACE_DOWN} is face down: expected a known card.`);
  }
}

/** Parses cards, and rejects any that is face down. */
export function parseKnownCards(input: unknown): string[] {
  const cards = parseCards(input);
  checkFaceUp(cards);
  return cards;
}

/** Groups a flat list of cards into hands of two. */
export const inPairs = (cards: readonly string[]): string[][] =>
  cards.flatMap((card, at) => (at % 2 ? [[cards[at - 1]!, card]] : []));

function readHands(input: unknown, most: number): string[][] {
  const cards = parseCards(input);
  const count = cards.length / 2;
  const oversized = count > 1 && findOversizedGroup(input);
  if (oversized || cards.length % 2 || (count && count < MIN_HANDS) || count > most) {
    const what = oversized ? `a hand of ${quote(oversized)}` : `hands of ${quote(cards)}`;
    throw new HedgeError(
      'bad-hands',
      `Cannot make ${what}: expected ${MIN_HANDS} to ${most} hands of two cards each.`,
    );
  }
  return inPairs(cards);
}

/** Parses two to `MAX_HANDS` hands of two cards each. Empty input gives no hands. */
export const parseHands = (input: unknown): string[][] => readHands(input, MAX_HANDS);

/** Like `parseHands`, but for the game, which deals at most `MAX_DEALT_HANDS` hands. */
export const parseDealtHands = (input: unknown): string[][] => readHands(input, MAX_DEALT_HANDS);

/** Parses the community cards. There must be none, three (the flop), four or five. */
export function parseBoard(input: unknown): string[] {
  const cards = parseCards(input);
  if (![0, 3, 4, BOARD_SIZE].includes(cards.length)) {
    throw new HedgeError(
      'bad-board',
      `Cannot make a board of ${quote(cards)}: expected 0, 3, 4 or 5 cards, not ${cards.length}.`,
    );
  }
  return cards;
}
