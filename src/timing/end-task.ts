/**
 * Ends the current task and continues in a new one, so that the browser can paint or handle input
 * in between. It continues at once in a browser without `scheduler.yield()`, and in a hidden tab,
 * where tasks are throttled.
 */
export async function endTask(): Promise<void> {
  if (globalThis.document?.hidden) return;
  // The promise rejects if the page started the stage from a scheduler task that was then aborted.
  await globalThis.scheduler?.yield?.().catch(() => {});
}
