import { HedgeError, isHedgeError } from '../parse/hedge-error.js';
import { checkTable } from './check-table.js';
import type { Timers } from './round-timers.js';
import { STAGES, type Position, type Table } from './table.js';

/** A reply sooner than this needs no waiting sign, which would only flicker. */
const SLOW_MS = 300;
const TIMEOUT_MS = 15_000;

export type Question = (options: { signal: AbortSignal }) => Promise<unknown>;

export interface DealerRequest {
  /** Rejects with a `HedgeError`: `refused`, `dealer-failed`, `dealer-timeout` or `bad-table`. */
  readonly table: Promise<Table>;
  /** Stops waiting, whether or not the dealer heeds its signal. */
  readonly abort: (reason?: Error) => void;
}

function asDealerFault(cause: unknown): never {
  if (isHedgeError(cause) && /^(refused|dealer-timeout)$/.test(cause.code)) throw cause;
  const reason = (cause as Partial<Error> | undefined)?.message ?? String(cause);
  throw new HedgeError('dealer-failed', `The dealer failed: ${reason}`, { cause });
}

/** Makes one request of a dealer, and trusts nothing about how it ends. */
export function ask(question: Question, timers: Timers, onSlow: () => void): DealerRequest {
  const control = new AbortController();
  let stopWaiting: DealerRequest['abort'];
  const abort = (reason?: Error): void => {
    stopWaiting(reason);
    control.abort(reason);
  };
  const giveUp = (): void =>
    abort(new HedgeError('dealer-timeout', 'The dealer did not answer within 15 s.'));
  const cancels = [timers.after(SLOW_MS, onSlow), timers.after(TIMEOUT_MS, giveUp)];
  const table = new Promise((resolve, reject) => {
    stopWaiting = reject;
    Promise.resolve(question({ signal: control.signal })).then(resolve, reject);
  })
    .finally(() => cancels.forEach((cancel) => cancel()))
    .then(checkTable, asDealerFault);
  return { table, abort };
}

const cardsOf = ({ hands, board }: Position): string =>
  [...hands.flatMap((hand) => hand.cards), ...board].join();

/** Refuses an answer to an advance that stands still, goes back, or changes cards already shown. */
export function checkProgress(from: Position, to: Position): void {
  const isSameRound = to.roundId === from.roundId;
  const isFurther = STAGES.indexOf(to.stage) > (isSameRound ? STAGES.indexOf(from.stage) : 0);
  if (!isFurther) {
    throw new HedgeError(
      'bad-table',
      `stage is ${to.stage}: expected the one after ${from.stage}.`,
    );
  }
  if (isSameRound && !cardsOf(to).startsWith(cardsOf(from))) {
    throw new HedgeError('bad-table', 'Cards have changed: expected those already dealt to stay.');
  }
}
