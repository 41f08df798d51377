import type { GameLink } from '../../controllers/game-context.js';

const NOT_TYPED_IN = /^(checkbox|radio|range|button|submit|reset)$/;

function takesKeys(target: EventTarget): boolean {
  const { localName, type, isContentEditable } = target as HTMLInputElement;
  if (localName === 'input') return !NOT_TYPED_IN.test(type);
  return isContentEditable || /^(textarea|select|dialog)$/.test(localName);
}

/** Keyboard control. The listener is on the game, so it only hears keys pressed within it. */
export function listenForKeys(host: HTMLElement, game: GameLink, isOn: () => boolean): void {
  host.addEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey, altKey, defaultPrevented, repeat } = event;
    if (!isOn() || ctrlKey || metaKey || altKey || defaultPrevented) return;
    const path = event.composedPath();
    // Another element's closed shadow root may be hiding a text field.
    if (/^(?!hedge-).+-/.test((path[0] as Element).localName)) return;
    if (path.slice(0, path.indexOf(host)).some(takesKeys)) return;
    if (!/^([1-6r]|backspace)$/i.test(key)) return;
    event.preventDefault();
    if (repeat) return;
    if (key === 'Backspace') game.undoBet();
    else if (/r/i.test(key)) game.press();
    else game.back(Number(key) - 1);
  });
}
