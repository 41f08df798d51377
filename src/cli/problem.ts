/** Something that is wrong with a translation. Only an error makes the check fail. */
export interface Problem {
  readonly level: 'error' | 'warning';
  readonly message: string;
  /** Counts from 1. A problem with the whole file has no line. */
  readonly line?: number;
}

export const error = (message: string, line?: number): Problem => ({
  level: 'error',
  message,
  line,
});

export const warning = (message: string, line?: number): Problem => ({
  level: 'warning',
  message,
  line,
});
