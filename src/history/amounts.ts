/**
 * Matches an amount, which may follow a currency sign. The second group matches the unsupported
 * ending of an amount such as `5k` or `1'500`, so that it is rejected and not read as 5 or 1.
 */
const LEADING_AMOUNT = /^[^\d.,-]{0,4}(\d+(?:(?:[.,]| (?=\d{3}\b))\d+)*)([a-z]|[^\s\d]\d)?/i;
const PLAIN = /^\d+(?:\.\d+)?$/;
const WITH_THOUSANDS_COMMAS = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const WITH_DECIMAL_COMMA = /^\d+,\d\d?$/;

let currencies: Set<string> | undefined;

/** Removes the error of binary fractions, so that 0.1 + 0.2 is 0.3. */
export const round = (amount: number): number =>
  Number.isInteger(amount) ? amount : Math.round(amount * 1e8) / 1e8 || 0;

export const sum = (amounts: readonly number[]): number =>
  round(amounts.reduce((total, amount) => total + amount, 0));

/**
 * Parses a number, or the amount at the start of some text, such as `$0.25`, `24,940` or `0,50€`.
 * It returns `null` for anything else.
 */
export function parseAmount(value: unknown): number | null {
  const amount = typeof value === 'string' ? leadingNumber(value) : value;
  const isAmount = typeof amount === 'number' && amount >= 0 && amount <= Number.MAX_SAFE_INTEGER;
  return isAmount ? round(amount) : null;
}

function leadingNumber(text: string): number | null {
  const [, found = '', rest] = LEADING_AMOUNT.exec(text) ?? [];
  let digits = found.replaceAll(' ', '');
  if (WITH_THOUSANDS_COMMAS.test(digits)) digits = digits.replaceAll(',', '');
  else if (WITH_DECIMAL_COMMA.test(digits)) digits = digits.replace(',', '.');
  return !rest && PLAIN.test(digits) ? Number(digits) : null;
}

/** Returns an ISO 4217 code, or `null` for anything else, such as a site's code for play money. */
export function readCurrencyCode(value: unknown): string | null {
  if (typeof value !== 'string') return null;
  currencies ??= new Set(Intl.supportedValuesOf('currency'));
  const code = value.trim().toUpperCase();
  return currencies.has(code) ? code : null;
}
