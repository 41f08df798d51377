// What `watchSpeed` and `watchGame` have in common: they call a function that the host page wrote.

import { HedgeError } from '../errors/hedge-error.js';
import { cannotUse, quote } from '../input/text.js';

export function checkElement(element: Element): void {
  // `instanceof Element` would be false for an element in an iframe.
  if (element?.nodeType !== 1) throw cannotUse(element, 'an element');
}

export function checkListener(listener: unknown): void {
  if (typeof listener !== 'function') {
    throw new HedgeError('bad-value', `Cannot call ${quote(listener)}: expected a function.`);
  }
}

/** If the listener throws, the error is thrown later, so that other subscribers are still called. */
export function callListener<Value>(listener: (value: Value) => void, value: Value): void {
  try {
    listener(value);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
