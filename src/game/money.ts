import { HedgeError } from '../errors/hedge-error.js';
import { parseText, quote } from '../input/text.js';

export const DEFAULT_CURRENCY = 'GBP';

/** The defaults in pence, cents or yen. `defaultMinor` suits them to any currency. */
const DEFAULT_CHIPS_MINOR: readonly number[] = [10, 50, 100, 500, 2500];
export const DEFAULT_BALANCE_MINOR = 10_000;
export const DEFAULT_MIN_BET_MINOR = 10;
export const DEFAULT_MAX_BET_MINOR = 10_000;

/** Play money: whole numbers, with no symbol. */
export const POINTS = 'points';

// From ISO 4217, not `Intl`, whose codes and figures differ between engines: a page and its server
// must agree on what a minor unit is.
const TWO_DECIMALS = `
  AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN
  BZD CAD CDF CHE CHF CHW CNY COP COU CRC CUC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP
  GBP GEL GHS GIP GMD GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT
  LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO
  NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SLL SOS
  SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST XAD
  XAG XAU XBA XBB XBC XBD XCD XCG XDR XPD XPT XSU XTS XUA XXX YER ZAR ZMW ZWG ZWL`;
const NO_DECIMALS = /BIF|CLP|DJF|GNF|ISK|JPY|KMF|KRW|PYG|RWF|UGX|UYI|VND|VUV|XAF|XOF|XPF/;
const THREE_DECIMALS = /BHD|IQD|JOD|KWD|LYD|OMR|TND/;
const FOUR_DECIMALS = /CLF|UYW/;

const unknownCurrency = (value: unknown): HedgeError =>
  new HedgeError(
    'bad-value',
    `Unknown currency ${quote(value)}: expected a three-letter code, as in GBP, or points.`,
  );

/** A dealer's currency: `points`, or any three letters as capitals, so that it may have its own. */
export function parseCurrency(value: unknown): string {
  const text = parseText(value);
  if (text.toLowerCase() === POINTS) return POINTS;
  if (/^[a-z]{3}$/i.test(text)) return text.toUpperCase();
  throw unknownCurrency(value);
}

/** A currency that someone typed, where three unknown letters are a slip such as GPB. */
export function parseKnownCurrency(value: unknown): string {
  const code = parseCurrency(value);
  if (decimalsOf(code) !== 2 || TWO_DECIMALS.includes(code)) return code;
  // The browser adds withdrawn codes, and any that are newer than our list.
  if (Intl.supportedValuesOf('currency').includes(code)) return code;
  throw unknownCurrency(value);
}

/** Two for a code that ISO 4217 gives no minor unit, such as gold's, or does not list. */
export function decimalsOf(currency: string): number {
  if (currency === POINTS || NO_DECIMALS.test(currency)) return 0;
  if (THREE_DECIMALS.test(currency)) return 3;
  return FOUR_DECIMALS.test(currency) ? 4 : 2;
}

/** An ordinary amount as whole minor units: 1.15 pounds are 115 pence. */
export function toMinor(amount: number, currency: string): number {
  const decimals = decimalsOf(currency);
  // Fifteen digits are all that a number holds for certain; the rest is noise from multiplying.
  const minor = Number((amount * 10 ** decimals).toPrecision(15));
  if (Number.isInteger(minor) && Math.abs(minor) < 1e15) return minor;
  const expected =
    Math.abs(minor) < 1e15
      ? `${decimals} decimals at most, and a thousand written as 1000`
      : 'a smaller amount';
  throw new HedgeError('bad-number', `Cannot count ${amount} ${currency}: expected ${expected}.`);
}

/** One of the defaults above, in this currency's minor units. */
export const defaultMinor = (hundredths: number, currency: string): number =>
  hundredths * 10 ** Math.max(0, decimalsOf(currency) - 2);

export const defaultChipsMinor = (currency: string): number[] =>
  DEFAULT_CHIPS_MINOR.map((chip) => defaultMinor(chip, currency));
