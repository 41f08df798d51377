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

/**
 * Waits for a new task. This uses a timer, because `endTask` does nothing in Safari. It does not
 * wait in a hidden tab, where timers are throttled.
 */
async function nextTask(): Promise<void> {
  if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
}

async function readInTasks(text: string): Promise<Outcome> {
  const steps = readInSteps(text);
  let step;
  do {
    await nextTask();
    const deadline = performance.now() + TASK_MS;
    do step = steps.next();
    while (!step.done && performance.now() < deadline);
  } while (!step.done);
  // The first render is the longest task, so it gets one of its own.
  await nextTask();
  const records = step.value;
  return () => records;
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
