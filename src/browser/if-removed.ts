/**
 * Runs `action` if a disconnected element was really removed. An element that is only being moved
 * is connected again before the check.
 */
export function ifRemoved(element: Element, action: () => void): void {
  queueMicrotask(() => {
    if (!element.isConnected) action();
  });
}
