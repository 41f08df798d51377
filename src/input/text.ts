import { HedgeError, type HedgeErrorCode } from '../errors/hedge-error.js';

/** The most characters or list items that one input can have. */
const MAX_LENGTH = 4096;
/** An error message quotes at most this many characters of a value. */
const QUOTED_LENGTH = 60;

/**
 * Quotes any value for an error message, shortened and on one line. An object is shown only as
 * `(object)`, because converting it to text could throw.
 */
export function quote(value: unknown): string {
  const text = (Array.isArray(value) ? value.slice(0, QUOTED_LENGTH) : [value])
    .map((item: unknown) => (Object(item) === item ? `(${typeof item})` : String(item)))
    .join(' ');
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}

/**
 * Creates the error for an invalid value. `expected` completes the sentence, so
 * `cannotUse(5, 'a function')` says: Cannot use "5": expected a function.
 */
export const cannotUse = (
  value: unknown,
  expected: string,
  code: HedgeErrorCode = 'bad-value',
): HedgeError => new HedgeError(code, `Cannot use ${quote(value)}: expected ${expected}.`);

/** Lists the allowed values for an error message, such as `race or table`. */
export function describeChoices(choices: readonly unknown[]): string {
  if (choices.length < 2) return choices.join();
  return `${choices.slice(0, -1).join(', ')} or ${String(choices.at(-1))}`;
}

/** Rejects text or a list that is too long, before any parser spends time on it. */
export function checkSize({ length }: { length: number }): void {
  if (length > MAX_LENGTH) {
    throw new HedgeError(
      'too-large',
      `The value is too long: expected at most 4 kB of text, or a list of ${MAX_LENGTH} items.`,
    );
  }
}

/** Accepts text or a number, and returns it as trimmed text. */
export function parseText(value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number') {
    throw cannotUse(value, 'text or a number');
  }
  const text = String(value);
  checkSize(text);
  return text.trim();
}

/**
 * Parses a boolean attribute. As in HTML, any text means true, even an empty one. The exception is
 * the text `false`, which React 18 writes for `attribute={false}`.
 */
export const parseFlag = (value: unknown): boolean =>
  typeof value === 'string' ? parseText(value).toLowerCase() !== 'false' : Boolean(value);

/** Creates a parser that accepts only the given keywords, in upper or lower case. */
export const oneOf =
  <const Keyword extends string>(...keywords: Keyword[]) =>
  (value: unknown): Keyword => {
    const text = parseText(value).toLowerCase();
    const keyword = keywords.find((candidate) => candidate === text);
    if (keyword) return keyword;
    throw cannotUse(value, describeChoices(keywords));
  };

/** Converts a property name to an attribute name, so `minBet` becomes `min-bet`. */
export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
