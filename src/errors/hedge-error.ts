/**
 * Identifies the kind of error, so that your code can handle it. The guide "Input and errors"
 * describes each code.
 */
export type HedgeErrorCode =
  | 'bad-card'
  | 'repeated-card'
  | 'bad-hands'
  | 'bad-board'
  | 'bad-number'
  | 'bad-value'
  | 'bad-record'
  | 'too-large'
  | 'refused'
  | 'dealer-failed'
  | 'dealer-timeout'
  | 'bad-table'
  | 'bad-proof'
  | 'bad-save'
  | 'wait-failed';

/**
 * The type of every error that this package throws. Use `code` in your logic. The `message` is in
 * English, and says what was wrong and what was expected.
 */
export class HedgeError extends Error {
  override readonly name = 'HedgeError';
  readonly code: HedgeErrorCode;

  constructor(code: HedgeErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/**
 * Checks the error's name, because `instanceof` fails for an error from another copy of the
 * package.
 */
export const isHedgeError = (error: unknown): error is HedgeError =>
  (error as Error | null | undefined)?.name === 'HedgeError';
