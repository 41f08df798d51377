import { HedgeError, isHedgeError } from '../errors/hedge-error.js';
import { checkTable } from '../game/check-table.js';
import type { Table } from '../game/table.js';

/**
 * The waiting indicator appears after this delay, so that it does not flicker for a quick reply.
 */
const SLOW_MS = 300;
const TIMEOUT_MS = 15_000;

/** Chromium, Firefox, Safari and Node start the message of a failed `fetch` with these words. */
const FETCH_FAILURES = ['Failed to fetch', 'NetworkError', 'Load failed', 'fetch failed'];

/**
 * How a request ended. `no-answer` is a timeout or a network failure, and `error` is any other
 * failure. `abandoned` means that the game stopped waiting, for example because it was removed from
 * the page.
 */
export type Reply =
  | { readonly kind: 'table'; readonly table: Table }
  | { readonly kind: 'error' | 'no-answer'; readonly error: HedgeError }
  | { readonly kind: 'abandoned' };

export type SendToDealer = (options: { signal: AbortSignal }) => Promise<unknown>;

export interface DealerRequest {
  /** This promise never rejects. */
  readonly reply: Promise<Reply>;
  /** Stops waiting, even if the dealer ignores its abort signal. */
  readonly abandon: () => void;
}

/** A `catch` handler for a promise that nobody awaits. Subscribers already got the error as an event. */
export const ignoreReportedError = (): void => {};

function readTable(answer: unknown): Reply {
  try {
    return { kind: 'table', table: checkTable(answer) };
  } catch (cause) {
    return isHedgeError(cause) ? { kind: 'error', error: cause } : readFailure(cause);
  }
}

function isNetworkFailure(thrown: unknown): boolean {
  // `httpDealer` wraps the rejection of `fetch`, which is always a TypeError if the network failed.
  if (isHedgeError(thrown)) return (thrown.cause as Error | undefined)?.name === 'TypeError';
  // In the page's own dealer, a TypeError can be a network failure or a bug. Check the message to
  // find out which.
  const { name, message } = Object(thrown) as Partial<Error>;
  return name === 'TimeoutError' || FETCH_FAILURES.some((text) => String(message).startsWith(text));
}

function readFailure(cause: unknown): Reply {
  if (isHedgeError(cause) && cause.code === 'refused') return { kind: 'error', error: cause };
  if (isHedgeError(cause) && cause.code === 'dealer-timeout') {
    return { kind: 'no-answer', error: cause };
  }
  const reason = (cause as Partial<Error> | undefined)?.message ?? String(cause);
  const error = new HedgeError('dealer-failed', `The dealer failed: ${reason}`, { cause });
  return { kind: isNetworkFailure(cause) ? 'no-answer' : 'error', error };
}

/** Sends one request to a dealer, with a time limit, and validates the table that comes back. */
export function askDealer(send: SendToDealer, onSlow: () => void): DealerRequest {
  const control = new AbortController();
  let resolve: (reply: Reply) => void;
  const reply = new Promise<Reply>((resolveReply) => (resolve = resolveReply));
  const timers = [setTimeout(onSlow, SLOW_MS), setTimeout(timeOut, TIMEOUT_MS)];
  let hasEnded = false;

  function end(result: Reply): void {
    hasEnded = true;
    for (const timer of timers) clearTimeout(timer);
    resolve(result);
  }
  function timeOut(): void {
    const error = new HedgeError('dealer-timeout', 'The dealer did not answer within 15 s.');
    end({ kind: 'no-answer', error });
    control.abort(error);
  }
  function abandon(): void {
    if (hasEnded) return;
    end({ kind: 'abandoned' });
    control.abort();
  }

  // The call is inside a promise, so that a synchronous exception is handled like a rejection.
  void new Promise((answer) => answer(send({ signal: control.signal })))
    .then(readTable, readFailure)
    .then(end);
  return { reply, abandon };
}
