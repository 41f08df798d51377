import { quote } from '../input/text.js';
import { refuse } from './refuse.js';

/** A currency sign may come first. A letter after the digits is captured so that `5k` is refused. */
const LEADING_AMOUNT = /^[^\d-]{0,4}(\d+(?:(?:[.,]| (?=\d{3}\b))\d+)*)([a-z]?)/i;
const PLAIN = /^\d+(?:\.\d+)?$/;
const WITH_THOUSANDS_COMMAS = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const WITH_DECIMAL_COMMA = /^\d+,\d\d?$/;

let currencies: Set<string> | undefined;

/** Removes the error of binary fractions, so that 0.1 + 0.2 is 0.3. */
export const round = (amount: number): number =>
  Number.isInteger(amount) ? amount : Math.round(amount * 1e8) / 1e8 || 0;

export const sum = (amounts: readonly number[]): number =>
  round(amounts.reduce((total, amount) => total + amount, 0));

/** Reads the amount at the start of some text, such as `$0.25`, `24,940` or `0,50€`. */
export function readAmount(text: string): number {
  const [, found = '', letter] = LEADING_AMOUNT.exec(text) ?? [];
  let digits = found.replaceAll(' ', '');
  if (WITH_THOUSANDS_COMMAS.test(digits)) digits = digits.replaceAll(',', '');
  else if (WITH_DECIMAL_COMMA.test(digits)) digits = digits.replace(',', '.');
  const amount = Number(digits);
  if (letter || !PLAIN.test(digits) || amount > Number.MAX_SAFE_INTEGER) refuseAmount(text);
  return amount;
}

/** Reads an amount in a TOML or JSON field. Some converters write numbers as text. */
export function readAmountField(value: unknown): number {
  if (typeof value === 'string') return readAmount(value);
  const isAmount = typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER;
  return isAmount ? round(value) : refuseAmount(value);
}

function refuseAmount(value: unknown): never {
  refuse(`Cannot read the amount ${quote(value)}: expected a number such as 1500 or 0.25.`);
}

/** Returns an ISO 4217 code, or `null` for anything else, such as a site's code for play money. */
export function readCurrencyCode(value: unknown): string | null {
  if (typeof value !== 'string') return null;
  currencies ??= new Set(Intl.supportedValuesOf('currency'));
  const code = value.trim().toUpperCase();
  return currencies.has(code) ? code : null;
}
