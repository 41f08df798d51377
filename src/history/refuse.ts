import { HedgeError } from '../errors/hedge-error.js';

/** Throws the error for a hand or a history that cannot be read. */
export function refuse(cause: string): never {
  throw new HedgeError('bad-record', cause);
}
