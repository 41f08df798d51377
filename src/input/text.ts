import { HedgeError, type HedgeErrorCode } from '../errors/hedge-error.js';

const MAX_LENGTH = 4096;
const QUOTED_LENGTH = 60;

/** Any value as a short, single-line quotation for an error message. */
export function quote(value: unknown): string {
  const text = (Array.isArray(value) ? value.slice(0, QUOTED_LENGTH) : [value])
    .map((item: unknown) => (Object(item) === item ? `(${typeof item})` : String(item)))
    .join(' ');
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}

/** The error for a value that is not what was expected. */
export const cannotUse = (
  value: unknown,
  expected: string,
  code: HedgeErrorCode = 'bad-value',
): HedgeError => new HedgeError(code, `Cannot use ${quote(value)}: expected ${expected}.`);

/** Refuses oversized text or lists before anything reads them. */
export function checkSize({ length }: { length: number }): void {
  if (length > MAX_LENGTH) throw new HedgeError('too-large', 'Too long: expected 4 kB at most.');
}

/** Text or a number as trimmed text. */
export function parseText(value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number') {
    throw cannotUse(value, 'text or a number');
  }
  const text = String(value);
  checkSize(text);
  return text.trim();
}

/** On when present, as in HTML, except for the text `false`, which React 18 writes. */
export const parseFlag = (value: unknown): boolean =>
  typeof value === 'string' ? parseText(value).toLowerCase() !== 'false' : Boolean(value);

/** Makes a parser for one of the given keywords, in any case. */
export const oneOf =
  <const Keyword extends string>(...keywords: Keyword[]) =>
  (value: unknown): Keyword => {
    const text = parseText(value).toLowerCase();
    const keyword = keywords.find((candidate) => candidate === text);
    if (keyword) return keyword;
    throw new HedgeError('bad-value', `Unknown ${quote(value)}: expected ${keywords.join(', ')}.`);
  };

/** `minBet` as `min-bet`. */
export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
