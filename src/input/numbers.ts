// Parses numbers as people type them: with a decimal point or a decimal comma, and with a unit.
// Text that could mean two different numbers is rejected, never guessed.

import type { HedgeError } from '../errors/hedge-error.js';
import { MAX_DEALT_HANDS, MAX_HANDS, MIN_HANDS } from './hand-limits.js';
import { cannotUse, checkSize, parseText } from './text.js';

const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/;
/** Matches text such as `1,000`, which means a thousand in English and one in German. */
const AMBIGUOUS_COMMA = /^[+-]?[1-9]\d{0,2},\d{3}$/;

const MAX_DURATION_MS = 60 * 60 * 1000;
/** A sum of exact percentages can exceed 100 by this much, through floating-point error. */
const PERCENT_TOLERANCE = 1e-9;
/** An `rtp` of at least this value is read as a percentage, even if it has no `%` sign. */
const MIN_BARE_RTP_PERCENT = 50;

export const badNumber = (value: unknown, expected: string): HedgeError =>
  cannotUse(value, expected, 'bad-number');

/**
 * Parses a number that may be followed by one of `units`. For example, `'2,5 s'` gives
 * `[2.5, 's']`. `expected` describes a valid value, for the error message.
 */
export function parseMeasure(
  value: unknown,
  expected: string,
  units: readonly string[] = [],
): [amount: number, unit: string | undefined] {
  if (Number.isFinite(value)) return [value as number, undefined];
  const text = parseText(value).toLowerCase();
  const unit = units.find((candidate) => text.endsWith(candidate));
  const digits = text.slice(0, text.length - (unit?.length ?? 0)).trim();
  if (AMBIGUOUS_COMMA.test(digits))
    throw badNumber(
      value,
      'a number with no comma, as in 1000 or 1.5. This comma could mark thousands or decimals',
    );
  const amount = DECIMAL.test(digits) ? Number(digits.replace(',', '.')) : NaN;
  if (!Number.isFinite(amount)) throw badNumber(value, expected);
  return [amount, unit];
}

/** Parses a number, and rejects it unless `isAllowed` accepts it. */
function parseNumber(
  value: unknown,
  expected: string,
  isAllowed: (amount: number) => boolean,
  units?: readonly string[],
): number {
  const [amount] = parseMeasure(value, expected, units);
  if (!isAllowed(amount)) throw badNumber(value, expected);
  return amount;
}

const parseWholeNumber = (value: unknown, expected: string, min: number, max: number): number =>
  parseNumber(
    value,
    expected,
    (amount) => Number.isInteger(amount) && amount >= min && amount <= max,
  );

export const parseAmount = (value: unknown): number =>
  parseNumber(value, 'an amount of 0 or more, as in 2.50', (amount) => amount >= 0);

export const parseSignedAmount = (value: unknown): number =>
  parseMeasure(
    typeof value === 'string' ? value.replace('−', '-') : value,
    'an amount, as in 2.50 or -2.50',
  )[0];

export const parsePrice = (value: unknown): number =>
  parseNumber(
    value,
    'a price of 1 or more, or 0 when betting is closed',
    (price) => price === 0 || price >= 1,
    ['x', '×'],
  );

export const parsePercent = (value: unknown): number =>
  parseNumber(
    value,
    'a percentage from 0 to 100',
    (percent) => percent >= 0 && percent < 100 + PERCENT_TOLERANCE,
    ['%'],
  );

export const parseHandCount = (value: unknown): number =>
  parseWholeNumber(value, `${MIN_HANDS} to ${MAX_DEALT_HANDS} hands`, MIN_HANDS, MAX_DEALT_HANDS);

export const parseHandIndex = (value: unknown): number =>
  parseWholeNumber(value, `the index of a hand, from 0 to ${MAX_HANDS - 1}`, 0, MAX_HANDS - 1);

export const parseRunnerNumber = (value: unknown): number =>
  parseWholeNumber(value, `a whole number from 1 to ${MAX_HANDS}`, 1, MAX_HANDS);

export const parseIndex = (value: unknown): number =>
  parseWholeNumber(value, 'a whole number, 0 or more', 0, Infinity);

/** Parses a return to player as a fraction. `0.97`, `97` and `97%` all give 0.97. */
export function parseRtp(value: unknown): number {
  const expected = 'a return to player above 0 and up to 1, as in 0.97 or 97%';
  const [amount, unit] = parseMeasure(value, expected, ['%']);
  // A value such as 1.5 with no `%` is more likely to be a mistake than to mean 1.5%.
  const rtp = unit || amount >= MIN_BARE_RTP_PERCENT ? Number((amount / 100).toFixed(10)) : amount;
  if (rtp <= 0 || rtp > 1) throw badNumber(value, expected);
  return rtp;
}

/** Parses a time into milliseconds. The unit is required, because `5` could mean 5s or 5ms. */
export function parseDuration(value: unknown): number {
  const expected = 'a time with its unit, as in 5s or 2500ms, and no longer than an hour';
  const [amount, unit] = parseMeasure(value, expected, ['ms', 's']);
  const duration = unit === 's' ? amount * 1000 : amount;
  if (duration < 0 || duration > MAX_DURATION_MS || (amount && !unit))
    throw badNumber(value, expected);
  return duration;
}

/**
 * Splits a list of numbers into its items, when a comma can be a separator or a decimal comma.
 *
 * In `1,2,5` the commas are separators. In `0,5 1,5` they are decimal commas, because the space
 * separates the items. Text such as `1,5` could be either, so `onLoneComma` decides.
 */
function splitNumbers(value: unknown, onLoneComma: (text: string) => string[]): unknown[] {
  if (Array.isArray(value)) {
    checkSize(value);
    return [...(value as unknown[])];
  }
  const text = parseText(value);
  const isJson = /^\[[^;]*\]$/.test(text) && !/\d,\d+\s+\d/.test(text);
  const groups = text.replace(/\s(?=%)/g, '').match(/[^\s;"'()[\]{}]+/g) ?? [];
  return groups.flatMap((group) => {
    const items = group.split(',').filter(Boolean);
    if (isJson || items.length !== 2 || !/^\d+,\d+%?,?$/.test(group)) return items;
    // In `5,10, 25` the second comma is a separator, so the first one may be a separator too.
    if (/,\s/.test(text) && !group.startsWith('0,'))
      throw badNumber(
        text,
        'decimal points, as in 0.5, 1.5. In this list, commas separate the numbers',
      );
    return groups.length > 1 ? [items.join()] : onLoneComma(items.join());
  });
}

/** Parses a list of hands' indexes. An index has no decimals, so `0,2` is two of them. */
export const parseHandIndexes = (value: unknown): number[] =>
  splitNumbers(value, (text) => text.split(',')).map(parseHandIndex);

/** Parses a percentage for each hand. There are always at least two, so `45,55` is two values. */
export const parsePercents = (value: unknown): number[] =>
  splitNumbers(value, (text) => text.split(',')).map((item) => parsePercent(item));

/** Parses a list of amounts of money, such as the values of the chips. */
export const parseAmounts = (value: unknown): number[] =>
  splitNumbers(value, (text) => {
    if (text.startsWith('0,')) return [text];
    throw badNumber(text, 'spaces between amounts, or a decimal point if this is one amount');
  }).map((item) => parseAmount(item));
