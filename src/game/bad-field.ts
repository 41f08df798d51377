import { HedgeError } from '../errors/hedge-error.js';
import { quote } from '../input/text.js';

/** Throws the error for an invalid field of a dealer's table. */
export function fail(field: string, value: unknown, expected: string): never {
  const found = value === undefined ? 'missing' : quote(value);
  throw new HedgeError('bad-table', `${field} is ${found}: expected ${expected}.`);
}
