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

/** Makes a large change to an element, with its script, its layout and its paint in separate tasks. */
export async function changeInSteps(element: Element, change: () => void): Promise<void> {
  await endTask();
  change();
  await endTask();
  // Measuring makes the browser do the layout now, and not together with the paint.
  element.getBoundingClientRect();
}
