import { HedgeError, isHedgeError } from '../input/hedge-error.js';
import { checkTable } from './check-table.js';
import type { Timers } from './round-timers.js';
import { STAGES, type Position, type Table } from './table.js';

/** A reply sooner than this needs no waiting sign, which would only flicker. */
const SLOW_MS = 300;
const TIMEOUT_MS = 15_000;

/**
 * Makes one request of a dealer, and trusts nothing about how it ends.
 *
 * @throws {HedgeError} `refused`, `dealer-failed`, `dealer-timeout` or `bad-table`.
 */
export async function ask(
  request: (options: { signal: AbortSignal }) => Promise<unknown>,
  control: AbortController,
  timers: Timers,
  onSlow: () => void,
): Promise<Table> {
  const { signal } = control;
  const giveUp = (): void =>
    control.abort(new HedgeError('dealer-timeout', 'The dealer did not answer within 15 s.'));
  const cancels = [timers.after(SLOW_MS, onSlow), timers.after(TIMEOUT_MS, giveUp)];
  try {
    const answer = await new Promise((resolve, reject) => {
      const onAbort = (): void => reject(signal.reason as Error);
      signal.addEventListener('abort', onAbort);
      cancels.push(() => signal.removeEventListener('abort', onAbort));
      Promise.resolve(request({ signal })).then(resolve, reject);
    }).catch((cause: unknown) => {
      if (isHedgeError(cause) && /^(refused|dealer-timeout)$/.test(cause.code)) throw cause;
      const reason = (cause as Partial<Error> | undefined)?.message ?? String(cause);
      throw new HedgeError('dealer-failed', `The dealer failed: ${reason}`, { cause });
    });
    return checkTable(answer);
  } finally {
    for (const cancel of cancels) cancel();
  }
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
