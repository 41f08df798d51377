import { HedgeError } from '../parse/hedge-error.js';
import { parseText, quote } from '../parse/text.js';

export const DEFAULT_CURRENCY = 'GBP';

/** The defaults in pence, cents or yen. `defaultMinor` suits them to any currency. */
const DEFAULT_CHIPS_MINOR: readonly number[] = [10, 50, 100, 500, 2500];
export const DEFAULT_BALANCE_MINOR = 10_000;
export const DEFAULT_MIN_BET_MINOR = 10;
export const DEFAULT_MAX_BET_MINOR = 10_000;

// From ISO 4217, not `Intl`, whose figures follow custom and differ between engines: a page and
// its server must agree on what a minor unit is.
const NO_DECIMALS = /BIF|CLP|DJF|GNF|ISK|JPY|KMF|KRW|PYG|RWF|UGX|VND|VUV|XAF|XOF|XPF/;
const THREE_DECIMALS = /BHD|IQD|JOD|KWD|LYD|OMR|TND/;

/** A currency code in any case, as capitals. */
export function parseCurrency(value: unknown): string {
  const code = parseText(value);
  if (/^[a-z]{3}$/i.test(code)) return code.toUpperCase();
  throw new HedgeError(
    'bad-value',
    `Unknown currency ${quote(value)}: expected a three-letter code, as in GBP.`,
  );
}

export const decimalsOf = (currency: string): number =>
  NO_DECIMALS.test(currency) ? 0 : THREE_DECIMALS.test(currency) ? 3 : 2;

/** An ordinary amount as whole minor units: 1.15 pounds are 115 pence. */
export function toMinor(amount: number, currency: string): number {
  const decimals = decimalsOf(currency);
  // Fifteen digits are all that a number holds for certain; the rest is noise from multiplying.
  const minor = Number((amount * 10 ** decimals).toPrecision(15));
  if (Number.isInteger(minor) && Math.abs(minor) < 1e15) return minor;
  const expected = Math.abs(minor) < 1e15 ? `${decimals} decimals at most` : 'a smaller amount';
  throw new HedgeError('bad-number', `Cannot count ${amount} ${currency}: expected ${expected}.`);
}

/** One of the defaults above, in this currency's minor units. */
export const defaultMinor = (hundredths: number, currency: string): number =>
  decimalsOf(currency) === 3 ? hundredths * 10 : hundredths;

export const defaultChipsMinor = (currency: string): number[] =>
  DEFAULT_CHIPS_MINOR.map((chip) => defaultMinor(chip, currency));
