import { HedgeError } from '../parse/hedge-error.js';
import { checkSize, quote } from '../parse/text.js';

export const RANKS = '23456789TJQKA';
export const SUITS = 'cdhs';
export const FACE_DOWN = '??';
export const MIN_HANDS = 2;
export const MAX_HANDS = 6;
export const BOARD_SIZE = 5;

/** Cards as text in any usual notation, or as arrays of such text. */
export type CardList = string | readonly CardList[];

/** Every way to write a suit, each four in the order of `SUITS`. */
const SUIT_SIGNS = 'cdhsCDHS♣♦♥♠♧♢♡♤';
const CARD = /\?\?|(10|[2-9TJQKAtjqka])([cdhsCDHS♠-♧])|[🂡-🂫🂭🂮🂱-🂻🂽🂾🃁-🃋🃍🃎🃑-🃛🃝🃞]/gu;
const SEPARATORS = /[\s,;()[\]{}"']+/;
const EMOJI_SELECTORS = /\uFE0E|\uFE0F/g;
const MAX_NESTING = 3;

/** Unicode's playing cards fill one row of 16 a suit, with a knight between jack and queen. */
function fromUnicode(sign: string): string {
  const place = sign.codePointAt(0)! - 0x1f0a0;
  return ' A23456789TJ QK'[place % 16]! + 'shdc'[place >> 4]!;
}

function spell([sign, rank, suit]: RegExpExecArray): string {
  if (!rank || !suit) return sign === FACE_DOWN ? sign : fromUnicode(sign);
  return (rank === '10' ? 'T' : rank.toUpperCase()) + SUITS[SUIT_SIGNS.indexOf(suit) % 4]!;
}

/** Reads one card, or several run together. */
function readWord(word: string): string[] {
  const unread = word.split(CARD).find((piece, index) => piece && index % 3 === 0);
  if (!unread) return [...word.matchAll(CARD)].map(spell);
  const where = unread === word ? '' : ` in ${quote(word)}`;
  throw new HedgeError(
    'bad-card',
    `Unknown card ${quote(unread)}${where}: expected a rank (2-10, T, J, Q, K, A) and a suit (c, d, h, s), as in Ah.`,
  );
}

function toText(input: unknown, depth = 0): string {
  if (typeof input === 'string') {
    checkSize(input);
    return input;
  }
  if (!Array.isArray(input) || depth === MAX_NESTING) {
    throw new HedgeError('bad-card', `Cannot read ${quote(input)}: expected cards, as in Ah 3s.`);
  }
  checkSize(input);
  let text = '';
  for (const item of input) checkSize((text += `${toText(item, depth + 1)} `));
  return text;
}

/** Some JSON writers spell `♠` as `\u2660`, which only a JSON parser can read. */
function unescapeJson(text: string): string {
  try {
    return text.includes('\\') ? toText(JSON.parse(text)) : text;
  } catch {
    return text;
  }
}

/** Refuses a card that appears twice. Cards face down may. */
export function checkDistinct(cards: readonly string[]): void {
  const twice = cards.find((card, index) => card !== FACE_DOWN && cards.indexOf(card) < index);
  if (twice) {
    throw new HedgeError('repeated-card', `${twice} appears twice: expected each card once.`);
  }
}

/**
 * Reads cards as people write them (`AS 10h`, `A♠, T♥`, `AsTh`, `🂡🂺`) and gives `['As', 'Th']`.
 * `??` is a card face down.
 *
 * @throws {HedgeError} `bad-card`, `repeated-card` or `too-large`.
 */
export function parseCards(input: unknown): string[] {
  const cards = unescapeJson(toText(input ?? ''))
    .replace(EMOJI_SELECTORS, '')
    .split(SEPARATORS)
    .flatMap(readWord);
  checkDistinct(cards);
  return cards;
}

/** Reads cards that must all be face up. */
export function parseKnownCards(input: unknown): string[] {
  const cards = parseCards(input);
  if (!cards.includes(FACE_DOWN)) return cards;
  throw new HedgeError('bad-card', `${FACE_DOWN} is face down: expected a known card.`);
}

/** Groups cards two by two. */
export const inPairs = (cards: readonly string[]): string[][] =>
  Array.from({ length: cards.length / 2 }, (_, hand) => cards.slice(hand * 2, hand * 2 + 2));

/** Reads no hands, or two to six. Each two cards are a hand. */
export function parseHands(input: unknown): string[][] {
  const cards = parseCards(input);
  const count = cards.length / 2;
  if (cards.length % 2 || (count && count < MIN_HANDS) || count > MAX_HANDS) {
    throw new HedgeError(
      'bad-hands',
      `Cannot make hands of ${quote(cards)}: expected 2 to 6 hands of two cards each.`,
    );
  }
  return inPairs(cards);
}

/** Reads a board as it stands before the flop or after the flop, turn or river. */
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
