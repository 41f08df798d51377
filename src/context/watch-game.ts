import { ContextWatcher } from './context-watcher.js';
import { statusContextKey, type GameStatus } from './game-status.js';
import { callListener, checkElement, checkListener } from './host-listener.js';

/**
 * Calls the listener with the status of the `hedge-game` around an element, at once and after every
 * change. Outside a game, the listener gets `null`. The element may also be the game itself. The
 * status stays correct when the element moves, and when the game's script loads later.
 *
 * @returns A function that stops the calls.
 * @example const stop = watchGame(button, (status) => (button.textContent = status?.runLabel ?? ''));
 * @throws {HedgeError} `bad-value`, if it is not given an element and a function.
 */
export function watchGame(
  element: Element,
  listener: (status: GameStatus | null) => void,
): () => void {
  checkElement(element);
  checkListener(listener);
  let lastStatus: GameStatus | null | undefined;
  let isCalling = false;
  let isStopped = false;

  const currentStatus = (): GameStatus | null => watcher.value?.status ?? null;

  function callListenerIfChanged(): void {
    // The listener may change the game, for example by placing a bet. Do not start a second call
    // inside the first. The loop makes that call afterwards, so the newest status is rendered last.
    if (isCalling) return;
    isCalling = true;
    while (!isStopped && currentStatus() !== lastStatus) {
      lastStatus = currentStatus();
      callListener(listener, lastStatus);
    }
    isCalling = false;
  }

  const watcher = new ContextWatcher(element, {
    context: statusContextKey,
    providerTag: 'hedge-game',
    onChange: callListenerIfChanged,
  });
  watcher.start();
  callListenerIfChanged();

  return () => {
    isStopped = true;
    watcher.stop();
  };
}
