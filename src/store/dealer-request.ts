import { HedgeError, isHedgeError } from '../errors/hedge-error.js';
import { checkTable } from '../game/check-table.js';
import type { Table } from '../game/table.js';

/** A reply sooner than this needs no waiting sign, which would only flicker. */
const SLOW_MS = 300;
const TIMEOUT_MS = 15_000;

/** How a request ended. `abandoned` means that the page stopped waiting for it. */
export type Reply =
  | { readonly kind: 'table'; readonly table: Table }
  | { readonly kind: 'error'; readonly error: HedgeError }
  | { readonly kind: 'abandoned' };

export interface DealerRequest {
  /** Never rejects. */
  readonly reply: Promise<Reply>;
  /** Stops waiting, whether or not the dealer heeds its signal. */
  readonly abandon: () => void;
}

function readTable(answer: unknown): Reply {
  try {
    return { kind: 'table', table: checkTable(answer) };
  } catch (cause) {
    return isHedgeError(cause) ? { kind: 'error', error: cause } : readFault(cause);
  }
}

function readFault(cause: unknown): Reply {
  if (isHedgeError(cause) && /^(refused|dealer-timeout)$/.test(cause.code)) {
    return { kind: 'error', error: cause };
  }
  const reason = (cause as Partial<Error> | undefined)?.message ?? String(cause);
  const error = new HedgeError('dealer-failed', `The dealer failed: ${reason}`, { cause });
  return { kind: 'error', error };
}

/** Makes one request of a dealer, and trusts nothing about how it ends. */
export function askDealer(
  send: (options: { signal: AbortSignal }) => Promise<unknown>,
  onSlow: () => void,
): DealerRequest {
  const control = new AbortController();
  let resolve: (reply: Reply) => void;
  const reply = new Promise<Reply>((resolveReply) => (resolve = resolveReply));
  const timers = [setTimeout(onSlow, SLOW_MS), setTimeout(timeOut, TIMEOUT_MS)];

  function end(result: Reply): void {
    for (const timer of timers.splice(0)) clearTimeout(timer);
    resolve(result);
  }
  function timeOut(): void {
    const error = new HedgeError('dealer-timeout', 'The dealer did not answer within 15 s.');
    end({ kind: 'error', error });
    control.abort(error);
  }
  function abandon(): void {
    if (!timers.length) return;
    end({ kind: 'abandoned' });
    control.abort();
  }

  // Inside a promise, so that a dealer that throws at once fails like any other.
  void new Promise((answer) => answer(send({ signal: control.signal })))
    .then(readTable, readFault)
    .then(end);
  return { reply, abandon };
}
