// A listener may change the game or the settings, which fires more events. This queue delays those
// events until every listener has received the current one.

const queue: (() => void)[] = [];
let isHeld = false;

/** Runs `work`. Events that are queued during it are fired, in order, after it has returned. */
export function holdEventsDuring(work: () => void): void {
  if (isHeld) return work();
  isHeld = true;
  try {
    work();
  } finally {
    fireQueuedEvents();
  }
}

/**
 * Calls `fire` now, unless events are being held or another queued event is being delivered. Use
 * it for an event that carries the latest value, so that every listener gets that value last.
 */
export function queueEvent(fire: () => void): void {
  holdEventsDuring(() => queue.push(fire));
}

function fireQueuedEvents(): void {
  try {
    while (queue.length > 0) queue.shift()?.();
  } finally {
    isHeld = false;
  }
}
