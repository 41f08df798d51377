import { HedgeError } from '../errors/hedge-error.js';
import { cannotUse, checkSize, quote } from '../input/text.js';

/* The ways in which people write cards. */

export const RANKS = '23456789TJQKA';
export const SUITS = 'cdhs';
export const FACE_DOWN = '??';

/** Every way to write a suit, each four in the order of `SUITS`. */
const SUIT_SIGNS = 'cdhsCDHS♣♦♥♠♧♢♡♤';
const PLAIN_CARD = /^[2-9TJQKA][cdhs]$/;
const RANK_FIRST = /\?\?|(10|[2-9TJQKAtjqka])([cdhsCDHS♠-♧])|[🂡-🂫🂭🂮🂱-🂻🂽🂾🃁-🃋🃍🃎🃑-🃛🃝🃞]/gu;
const SUIT_FIRST = /([♠-♧])(10|[2-9TJQKAtjqka])/g;
const ALL_SUIT_FIRST = /^(?:[♠-♧](?:10|[2-9TJQKAtjqka])|\?\?)+$/;
const SEPARATORS = /(?:[\s,;()[\]{}"'/|\p{Dash}]|[vV][sS]\.?)+/u;
/** Zero-width spaces, direction marks, soft hyphens and the selectors that make a suit an emoji. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Whatever is neither plain ASCII nor a sign for a suit or a card. */
const FOREIGN = /[^ -~♠-♧🂠-🃿]/u;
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

/** A Cyrillic "с" looks just like a "c", so quoting it would explain nothing. */
function describeForeign(text: string): string {
  const sign = FOREIGN.exec(text)?.[0];
  if (!sign) return '';
  const code = sign.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return ` (${quote(sign)} is U+${code})`;
}

/** Reads one card, or several run together. */
function readWord(word: string): string[] {
  if (PLAIN_CARD.test(word)) return [word];
  const ordered = ALL_SUIT_FIRST.test(word) ? word.replace(SUIT_FIRST, '$2$1') : word;
  const unread = ordered.split(RANK_FIRST).find((piece, index) => piece && index % 3 === 0);
  if (!unread) return [...ordered.matchAll(RANK_FIRST)].map(spell);
  const where = unread === word ? '' : ` in ${quote(word)}`;
  throw new HedgeError(
    'bad-card',
    `Unknown card ${quote(unread)}${where}${describeForeign(unread)}: expected a rank and a suit, as in Ah or 10s.`,
  );
}

/** Text as it is, and an array as its items, each between `open` and `close`. */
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
  for (const item of input)
    checkSize((text += open + toText(item, open, close, depth + 1) + close));
  return text;
}

/** Some JSON writers spell `♠` as `\u2660`, which only a JSON parser can read. */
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

/** Every card in text or in nested arrays of it, in order. */
export const readCards = (input: unknown): string[] =>
  readText(toText(unescapeJson(input), '', ' '));

/**
 * Finds hands of more than two cards, as in Omaha, in input that `readCards` accepts. Groups are
 * array items, and runs in brackets or quotes. One group alone is only a wrapper round the list.
 */
export function findOversizedGroup(input: unknown): string[] | undefined {
  const text = toText(unescapeJson(input), '[', ']').replace(/(["'])([^"']*)\1/g, '[$2]');
  // The groups found so far at each open level. A bare word counts towards its level's cards.
  const levels = [{ cards: [] as string[], groups: [] as string[][] }];
  for (const piece of text.match(/[()[\]{}]|[^()[\]{}]+/g) ?? []) {
    const level = levels.at(-1)!;
    if (/^[([{]$/.test(piece)) levels.push({ cards: [], groups: [] });
    else if (!/^[)\]}]$/.test(piece)) level.cards.push(...readText(piece));
    else if (levels.length > 1) {
      levels.pop();
      const outer = levels.at(-1)!;
      outer.cards.push(...level.cards);
      if (level.cards.length) outer.groups.push(level.cards);
      const oversized = outer.groups.find((group) => group.length > 2);
      if (oversized && outer.groups.length > 1) return oversized;
    }
  }
  // `AhKd vs QsJs 2c2d` is one hand against two, but four cards a side is another game.
  const sides = text.split(/[vV][sS]\.?/);
  return sides[1] && sides.every((side) => readText(side)[2]) ? readText(sides[0]!) : undefined;
}
