import { parseHandHistory, readInSteps } from '../../history/parse-hand-history.js';

/** Returns the hands of a history, or throws the reason why there are none. */
export type Outcome = () => unknown[];
/** A short history is read at once, and a long one later. The promise never rejects. */
export type Reading = Outcome | Promise<Outcome>;

/** About a hundred hands. Reading them takes a few milliseconds. */
const SHORT_HISTORY_LENGTH = 100_000;
const TASK_MS = 25;

export const failure =
  (error: unknown): Outcome =>
  () => {
    throw error;
  };

async function readInTasks(text: string): Promise<Outcome> {
  const steps = readInSteps(text);
  for (;;) {
    // `endTask` would not do here, because it does nothing in Safari. A hidden tab has slow timers.
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
    const deadline = performance.now() + TASK_MS;
    do {
      const { done, value } = steps.next();
      if (done) return () => value;
    } while (performance.now() < deadline);
  }
}

/** Reads a history without freezing the page. */
export function readHistory(text: string): Reading {
  if (text.length > SHORT_HISTORY_LENGTH) return readInTasks(text).catch(failure);
  try {
    const records = parseHandHistory(text);
    return () => records;
  } catch (error) {
    return failure(error);
  }
}
