import { HedgeError, isHedgeError } from './hedge-error.js';

/** A dealer's failure because the server does not accept the player's sign-in. */
export class SignedOutError extends HedgeError {
  /** The server's own words for the player. It is empty if the server sent none. */
  readonly signedOutMessage: string;

  constructor(message: string, signedOutMessage: string) {
    super('dealer-failed', message);
    this.signedOutMessage = signedOutMessage;
  }
}

export const isSignedOutError = (error: unknown): error is SignedOutError =>
  isHedgeError(error) && 'signedOutMessage' in error;
