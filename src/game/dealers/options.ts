import { isRecord } from '../../data/is-record.js';
import { HedgeError } from '../../errors/hedge-error.js';
import { cannotUse, quote } from '../../input/text.js';

/** Checks that a dealer's options are an object. `null` and `undefined` select all the defaults. */
export function readOptions<Options extends object>(
  options: Options | null | undefined,
): Partial<Options> {
  if (options == null) return {};
  if (isRecord(options)) return options;
  throw cannotUse(options, 'an object of options');
}

/** Checks that an option is a function. It returns `undefined` if the option is not set. */
export function readFunction(name: string, value: unknown): (() => unknown) | undefined {
  if (value == null) return undefined;
  if (typeof value === 'function') return value as () => unknown;
  throw new HedgeError('bad-value', `The option ${name} is ${quote(value)}: expected a function.`);
}

export function throwIfAborted(options?: { signal?: AbortSignal | null }): void {
  if (options?.signal?.aborted) throw options.signal.reason;
}
