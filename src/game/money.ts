// Currencies and their minor units. The game counts all money in whole minor units, such as pence,
// so that sums have no rounding errors.

import { HedgeError } from '../errors/hedge-error.js';
import { parseText, quote } from '../input/text.js';

export const DEFAULT_CURRENCY = 'GBP';

/** These defaults are in pence, cents or yen. `defaultMinor` converts them for other currencies. */
const DEFAULT_CHIPS_MINOR: readonly number[] = [10, 50, 100, 500, 2500];
export const DEFAULT_BALANCE_MINOR = 10_000;
export const DEFAULT_MIN_BET_MINOR = 10;
export const DEFAULT_MAX_BET_MINOR = 10_000;

/** The currency for play money. Points are whole numbers, and are shown with no symbol. */
export const POINTS = 'points';

const listOf = (codes: string): string[] => codes.trim().split(/\s+/);

// These lists come from ISO 4217. `Intl` is not used, because its codes and decimals differ between
// JavaScript engines, and a page and its server must agree on what a minor unit is.
const TWO_DECIMALS = listOf(`
  AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN
  BZD CAD CDF CHE CHF CHW CNY COP COU CRC CUC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP
  GBP GEL GHS GIP GMD GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT
  LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO
  NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SLL SOS
  SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST XAD
  XAG XAU XBA XBB XBC XBD XCD XCG XDR XPD XPT XSU XTS XUA XXX YER ZAR ZMW ZWG ZWL`);
const NO_DECIMALS = listOf('BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF');
const THREE_DECIMALS = listOf('BHD IQD JOD KWD LYD OMR TND');
const FOUR_DECIMALS = listOf('CLF UYW');

/** A JavaScript number holds this many decimal digits exactly. */
export const EXACT_DIGITS = 15;

const unknownCurrency = (value: unknown): HedgeError =>
  new HedgeError(
    'bad-value',
    `Unknown currency ${quote(value)}: expected a three-letter ISO 4217 code, as in GBP, or points for play money.`,
  );

/**
 * Parses a dealer's currency: `points`, or three letters, which it returns in upper case. Any three
 * letters are accepted, so that an operator can use a currency of its own.
 */
export function parseCurrency(value: unknown): string {
  const text = parseText(value);
  if (text.toLowerCase() === POINTS) return POINTS;
  if (/^[a-z]{3}$/i.test(text)) return text.toUpperCase();
  throw unknownCurrency(value);
}

/** Parses a currency that a person typed. An unknown code such as `GPB` is rejected as a typo. */
export function parseKnownCurrency(value: unknown): string {
  const code = parseCurrency(value);
  if (decimalsOf(code) !== 2 || TWO_DECIMALS.includes(code)) return code;
  // The browser also knows withdrawn codes, and codes that are newer than our list.
  if (Intl.supportedValuesOf('currency').includes(code)) return code;
  throw unknownCurrency(value);
}

/**
 * Returns how many decimals a currency has. It is 2 for a code that ISO 4217 does not list, and for
 * one that has no minor unit, such as gold (XAU).
 */
export function decimalsOf(currency: string): number {
  if (currency === POINTS || NO_DECIMALS.includes(currency)) return 0;
  if (THREE_DECIMALS.includes(currency)) return 3;
  return FOUR_DECIMALS.includes(currency) ? 4 : 2;
}

/** Converts minor units to an amount, so 115 pence becomes 1.15 pounds. */
export const toMajor = (minor: number, currency: string): number =>
  minor / 10 ** decimalsOf(currency);

/** Converts an amount to whole minor units, so 1.15 pounds becomes 115 pence. */
export function toMinor(amount: number, currency: string): number {
  const decimals = decimalsOf(currency);
  // Rounding removes floating-point error. For example, 1.15 × 100 gives 114.99999999999999.
  const minor = Number((amount * 10 ** decimals).toPrecision(EXACT_DIGITS));
  const isSmallEnough = Math.abs(minor) < 10 ** EXACT_DIGITS;
  if (isSmallEnough && Number.isInteger(minor)) return minor;
  const expected = isSmallEnough
    ? `at most ${decimals} decimals. If you meant thousands, leave out the separator, as in 1000`
    : `a smaller amount, of at most ${EXACT_DIGITS} digits in minor units`;
  throw new HedgeError(
    'bad-number',
    `Cannot use the amount ${amount} ${currency}: expected ${expected}.`,
  );
}

/**
 * Converts one of the defaults above to a currency's minor units. For example, 10 stays 10 in GBP
 * (£0.10) and JPY (¥10), and becomes 100 in KWD (0.100).
 */
export const defaultMinor = (hundredths: number, currency: string): number =>
  hundredths * 10 ** Math.max(0, decimalsOf(currency) - 2);

export const defaultChipsMinor = (currency: string): number[] =>
  DEFAULT_CHIPS_MINOR.map((chip) => defaultMinor(chip, currency));
