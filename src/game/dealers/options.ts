import { isRecord } from '../../data/is-record.js';
import { HedgeError } from '../../errors/hedge-error.js';
import { cannotUse, quote } from '../../input/text.js';

/** A dealer's options. Like each option in them, `null` means the defaults. */
export function readOptions<Options extends object>(
  options: Options | null | undefined,
): Partial<Options> {
  if (options == null) return {};
  if (isRecord(options)) return options;
  throw cannotUse(options, 'an object of options');
}

/** An option that is a function, if it is given. */
export function readFunction(name: string, value: unknown): (() => unknown) | undefined {
  if (value == null) return undefined;
  if (typeof value === 'function') return value as () => unknown;
  throw new HedgeError('bad-value', `${name} is ${quote(value)}: expected a function.`);
}

export function throwIfAborted(options?: { signal?: AbortSignal | null }): void {
  if (options?.signal?.aborted) throw options.signal.reason;
}
