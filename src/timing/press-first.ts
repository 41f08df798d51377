import { endTask } from './end-task.js';

/*
 * One press on a hand changes every hand, the balance and the race. On a slow phone, the player would
 * wait too long for all that. So the pressed hand renders first, and other tags render in the next task.
 */

let press: { readonly element: Element; readonly taskEnded: Promise<void> } | undefined;

/** Call this when an element is pressed. A click that a script sends delays nothing. */
export function renderPressedFirst(element: Element, event: Event): void {
  if (event.isTrusted) press = { element, taskEnded: endTask().then(() => (press = undefined)) };
}

/** Returns a promise if this element should wait before it renders, because another was pressed. */
export const waitForPressed = (element: Element): Promise<void> | undefined =>
  press?.element === element ? undefined : press?.taskEnded;
