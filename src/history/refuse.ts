import { HedgeError } from '../errors/hedge-error.js';

/** Gives up on a hand or a whole history, and says why. */
export function refuse(cause: string): never {
  throw new HedgeError('bad-record', cause);
}
