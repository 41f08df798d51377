/** What went wrong. The manual's page on errors describes each. */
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
  | 'bad-save'
  | 'wait-failed';

/** The only error this package throws. Its message names the cause and what is expected. */
export class HedgeError extends Error {
  override readonly name = 'HedgeError';
  readonly code: HedgeErrorCode;

  constructor(code: HedgeErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Goes by name, because `instanceof` fails between two copies of the package. */
export const isHedgeError = (error: unknown): error is HedgeError =>
  (error as Error | null | undefined)?.name === 'HedgeError';
