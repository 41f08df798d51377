/**
 * Goes on in a task of its own, so that the browser can paint or take a tap first. It goes on at
 * once in a browser that cannot yield, and in a hidden tab, where tasks are held back.
 */
export async function endTask(): Promise<void> {
  // It rejects if a task of the host's, which started the stage, has been aborted.
  if (!globalThis.document?.hidden) await globalThis.scheduler?.yield?.().catch(() => {});
}

/** For a large change that falls due as a frame starts: its script, layout and paint each get a task. */
export async function drawAfterFrame(element: Element, change: () => void): Promise<void> {
  await endTask();
  change();
  await endTask();
  // Asking for a box has the browser lay out now, and not in the frame.
  element.getBoundingClientRect();
}
