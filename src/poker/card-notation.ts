// Reads the many ways in which people write cards, and converts each card to the form `Ah`.

import { HedgeError } from '../errors/hedge-error.js';
import { cannotUse, checkSize, quote } from '../input/text.js';

export const RANKS = '23456789TJQKA';
export const SUITS = 'cdhs';
export const FACE_DOWN = '??';
const DECK_SIZE = RANKS.length * SUITS.length;

/**
 * Every character that can stand for a suit, in groups of four that follow the order of `SUITS`.
 */
const SUIT_SIGNS = 'cdhsCDHS♣♦♥♠♧♢♡♤';
const PLAIN_CARD = /^[2-9TJQKA][cdhs]$/;
/** Matches one card: `??`, a rank and then a suit, or one of Unicode's playing card characters. */
const RANK_FIRST = /\?\?|(10|[2-9TJQKAtjqka])([cdhsCDHS♠-♧])|[🂡-🂫🂭🂮🂱-🂻🂽🂾🃁-🃋🃍🃎🃑-🃛🃝🃞]/gu;
/** Matches a card such as `♠A`. Only a suit symbol can come first, and never a letter. */
const SUIT_FIRST = /([♠-♧])(10|[2-9TJQKAtjqka])/g;
const ALL_SUIT_FIRST = /^(?:[♠-♧](?:10|[2-9TJQKAtjqka])|\?\?)+$/;
/** Matches what people put between cards: spaces, punctuation and the word "vs". */
const SEPARATORS = /(?:[\s,;()[\]{}"'/|\p{Dash}]|[vV][sS]\.?)+/u;
/**
 * Matches invisible characters, such as zero-width spaces and the one that turns ♥ into an emoji.
 */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Matches a character that is not printable ASCII, a suit symbol or a playing card. */
const FOREIGN = /[^ -~♠-♧🂠-🃿]/u;
const MAX_NESTING = 3;

/** Unicode's playing cards start here. Each suit has a row of 16 code points. */
const FIRST_UNICODE_CARD = 0x1f0a0;
/** The ranks along a row. The gaps are a card back and a knight, which poker does not use. */
const UNICODE_RANKS = ' A23456789TJ QK ';
const UNICODE_SUITS = 'shdc';

/** Converts a Unicode playing card, so `🂡` becomes `As`. */
function fromUnicode(sign: string): string {
  const offset = sign.codePointAt(0)! - FIRST_UNICODE_CARD;
  const rowLength = UNICODE_RANKS.length;
  return UNICODE_RANKS[offset % rowLength]! + UNICODE_SUITS[Math.floor(offset / rowLength)]!;
}

function toPlainCard([sign, rank, suit]: RegExpExecArray): string {
  if (!rank || !suit) return sign === FACE_DOWN ? sign : fromUnicode(sign);
  const plainSuit = SUITS[SUIT_SIGNS.indexOf(suit) % SUITS.length]!;
  return (rank === '10' ? 'T' : rank.toUpperCase()) + plainSuit;
}

/**
 * Names the code point of the first unusual character, for an error message. A Cyrillic "с" looks
 * the same as a Latin "c", so quoting it would not show what is wrong.
 */
function describeForeign(text: string): string {
  const sign = FOREIGN.exec(text)?.[0];
  if (!sign) return '';
  const code = sign.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return ` (${quote(sign)} is U+${code})`;
}

/** Reads one card such as `Ah`, or several with nothing between them, such as `AhKd`. */
function readWord(word: string): string[] {
  if (PLAIN_CARD.test(word)) return [word];
  const ordered = ALL_SUIT_FIRST.test(word) ? word.replace(SUIT_FIRST, '$2$1') : word;
  // `split` also returns the two captured groups, so every third piece is text between cards.
  const unread = ordered.split(RANK_FIRST).find((piece, index) => piece && index % 3 === 0);
  if (!unread) return [...ordered.matchAll(RANK_FIRST)].map(toPlainCard);
  const where = unread === word ? '' : ` in ${quote(word)}`;
  throw new HedgeError(
    'bad-card',
    `Unknown card ${quote(unread)}${where}${describeForeign(unread)}: expected a rank (2-10, T, J, Q, K, A) and a suit (c, d, h, s), as in Ah.`,
  );
}

/**
 * Flattens text or nested arrays into one text. Each array item goes between `open` and `close`.
 */
function toText(input: unknown, open: string, close: string, depth = 0): string {
  if (typeof input === 'string') {
    checkSize(input);
    return input;
  }
  if (!Array.isArray(input) || depth === MAX_NESTING) {
    throw cannotUse(input, 'cards, as in Ah 3s', 'bad-card');
  }
  checkSize(input);
  let text = '';
  for (const item of input) {
    text += open + toText(item, open, close, depth + 1) + close;
    checkSize(text);
  }
  return text;
}

/** Parses text that has a backslash as JSON, because some JSON writers escape `♠` as `\u2660`. */
function unescapeJson(input: unknown): unknown {
  const text = toText(input, '', ' ');
  try {
    return text.includes('\\') ? JSON.parse(text) : input;
  } catch {
    return input;
  }
}

const readText = (text: string): string[] =>
  text
    .replace(INVISIBLE, '')
    .replaceAll('❤', '♥')
    .split(SEPARATORS)
    .filter(Boolean)
    .flatMap(readWord);

/** Reads every card, in order, from text or from nested arrays of text. */
export function readCards(input: unknown): string[] {
  // Every table from a dealer is validated, and its cards are nearly always in the plain form already.
  if (Array.isArray(input) && input.length <= DECK_SIZE) {
    const cards = input.filter((card) => typeof card === 'string' && PLAIN_CARD.test(card));
    if (cards.length === input.length) return cards as string[];
  }
  return readText(toText(unescapeJson(input), '', ' '));
}

/**
 * Finds a hand of more than two cards, so that an Omaha hand is rejected instead of being read as
 * two Hold'em hands. The input must be one that `readCards` accepts.
 *
 * A group is an array item, or the cards inside brackets or quotes. A group that has no sibling is
 * not a hand: it only wraps the whole list, as in `[AhKd QsJs]`.
 */
export function findOversizedGroup(input: unknown): string[] | undefined {
  const text = toText(unescapeJson(input), '[', ']').replace(/(["'])([^"']*)\1/g, '[$2]');
  // This is a stack with one level for each open bracket. A level holds all the cards inside that
  // bracket, and the groups that are nested directly in it.
  const levels = [{ cards: [] as string[], groups: [] as string[][] }];
  for (const piece of text.match(/[()[\]{}]|[^()[\]{}]+/g) ?? []) {
    const level = levels.at(-1)!;
    if (['(', '[', '{'].includes(piece)) levels.push({ cards: [], groups: [] });
    else if (![')', ']', '}'].includes(piece)) level.cards.push(...readText(piece));
    else if (levels.length > 1) {
      levels.pop();
      const outer = levels.at(-1)!;
      outer.cards.push(...level.cards);
      if (level.cards.length) outer.groups.push(level.cards);
      const oversized = outer.groups.find((group) => group.length > 2);
      if (oversized && outer.groups.length > 1) return oversized;
    }
  }
  // `AhKd vs QsJs 2c2d` is one hand against two. If every side has more than two cards, the hands
  // are from another game, such as Omaha.
  const sides = text.split(/[vV][sS]\.?/);
  const isOversized = sides.length > 1 && sides.every((side) => readText(side).length > 2);
  return isOversized ? readText(sides[0]!) : undefined;
}
