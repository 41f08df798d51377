import type { HedgeError } from '../errors/hedge-error.js';
import { MAX_DEALT_HANDS, MAX_HANDS, MIN_HANDS } from './hand-limits.js';
import { cannotUse, checkSize, parseText } from './text.js';

const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/;
/** `1,000` is a thousand in London and one in Berlin. */
const AMBIGUOUS_COMMA = /^[+-]?[1-9]\d{0,2},\d{3}$/;

export const badNumber = (value: unknown, expected: string): HedgeError =>
  cannotUse(value, expected, 'bad-number');

/** A number and which of `units` followed it, if any. */
export function parseMeasure(
  value: unknown,
  expected: string,
  units: readonly string[] = [],
): [amount: number, unit: string | undefined] {
  if (Number.isFinite(value)) return [value as number, undefined];
  const text = parseText(value).toLowerCase();
  const unit = units.find((candidate) => text.endsWith(candidate));
  const digits = text.slice(0, text.length - (unit?.length ?? 0)).trim();
  if (AMBIGUOUS_COMMA.test(digits)) throw badNumber(value, 'a point, or no thousands separator');
  const amount = DECIMAL.test(digits) ? Number(digits.replace(',', '.')) : NaN;
  if (!Number.isFinite(amount)) throw badNumber(value, expected);
  return [amount, unit];
}

/** Makes a parser for numbers that pass `allows`. */
const numberWhere =
  (expected: string, allows: (amount: number) => boolean, units?: readonly string[]) =>
  (value: unknown): number => {
    const [amount] = parseMeasure(value, expected, units);
    if (!allows(amount)) throw badNumber(value, expected);
    return amount;
  };

const isWhole = (amount: number, least: number, most: number): boolean =>
  Number.isInteger(amount) && amount >= least && amount <= most;

export const parseAmount = /* @__PURE__ */ numberWhere(
  'an amount of 0 or more, as in 2.50',
  (amount) => amount >= 0,
);
export const parsePrice = /* @__PURE__ */ numberWhere(
  'a price of 1 or more, or 0 for closed',
  (price) => price === 0 || price >= 1,
  ['x', '×'],
);
export const parsePercent = /* @__PURE__ */ numberWhere(
  'a percentage from 0 to 100',
  // Sums of exact shares can land a hair over 100.
  (percent) => percent >= 0 && percent < 100 + 1e-9,
  ['%'],
);
export const parseHandCount = /* @__PURE__ */ numberWhere(
  `${MIN_HANDS} to ${MAX_DEALT_HANDS} hands`,
  (count) => isWhole(count, MIN_HANDS, MAX_DEALT_HANDS),
);
export const parseHandIndex = /* @__PURE__ */ numberWhere(
  `a hand from 0 to ${MAX_HANDS - 1}`,
  (index) => isWhole(index, 0, MAX_HANDS - 1),
);

export const parseIndex = /* @__PURE__ */ numberWhere('a whole number, 0 or more', (index) =>
  isWhole(index, 0, Infinity),
);

/** The return to player as a fraction. */
export function parseRtp(value: unknown): number {
  const expected = 'a return above 0 and up to 1, as in 0.97 or 97%';
  const [amount, unit] = parseMeasure(value, expected, ['%']);
  // A bare 1.5 is more likely a slip than 1.5%.
  const rtp = unit || amount >= 50 ? Number((amount / 100).toFixed(10)) : amount;
  if (rtp <= 0 || rtp > 1) throw badNumber(value, expected);
  return rtp;
}

/** A time in milliseconds. Its unit is required, as `5` could be either. */
export function parseDuration(value: unknown): number {
  const expected = 'a time of an hour at most with its unit, as in 5s or 2500ms';
  const [amount, unit] = parseMeasure(value, expected, ['ms', 's']);
  const duration = unit === 's' ? amount * 1000 : amount;
  if (duration < 0 || duration > 3_600_000 || (amount && !unit)) throw badNumber(value, expected);
  return duration;
}

/**
 * Splits a list of numbers. A lone comma between digits is a decimal comma, unless it is the only
 * thing in the text that could part two items; `onLoneComma` then decides.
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
    // In `5,10, 25` commas part the items, so the first may be meant to as well.
    if (/,\s/.test(text) && !group.startsWith('0,'))
      throw badNumber(text, 'a point in each decimal');
    return groups.length > 1 ? [items.join()] : onLoneComma(items.join());
  });
}

/** One percentage a hand. There are always two or more, so `45,55` is a list. */
export const parsePercents = (value: unknown): number[] =>
  splitNumbers(value, (text) => text.split(',')).map((item) => parsePercent(item));

/** Amounts of money, as for chips. */
export const parseAmounts = (value: unknown): number[] =>
  splitNumbers(value, (text) => {
    if (text.startsWith('0,')) return [text];
    throw badNumber(text, 'spaces between amounts, or a point in one');
  }).map((item) => parseAmount(item));
