/** Call it as an element disconnects. One that is only being moved is back before the check. */
export const ifRemoved = (element: Element, action: () => void): void =>
  queueMicrotask(() => element.isConnected || action());
