import type { GameLink } from '../../context/game-context.js';
import { MAX_DEALT_HANDS } from '../../input/hand-limits.js';

const NOT_TYPED_IN = /^(checkbox|radio|range|button|submit|reset)$/;

function takesKeys(target: EventTarget): boolean {
  const { localName, type, isContentEditable } = target as HTMLInputElement;
  if (localName === 'input') return !NOT_TYPED_IN.test(type);
  return isContentEditable || /^(textarea|select|dialog)$/.test(localName);
}

/**
 * What a key types, or else where it is: a French keyboard's digits need Shift, and an Arabic one
 * has no R. A Latin letter is always taken as typed, so that Dvorak's P is no R.
 */
function meaningOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^([a-z\d]|Backspace)$/i.test(key)) return key.toLowerCase();
  const [, place = ''] = /^(?:Key|Digit|Numpad)(.)$/.exec(code) ?? [];
  // With Num Lock off, the pad's keys are End, Home and the arrows.
  return shiftKey || /^(End|Home|Arrow|Page|Clear)/.test(key) ? '' : place.toLowerCase();
}

/** Keyboard control. The listener is on the game, so it only hears keys pressed within it. */
export function listenForKeys(host: HTMLElement, game: GameLink, isOn: () => boolean): void {
  host.addEventListener('keydown', (event) => {
    const { ctrlKey, metaKey, altKey, defaultPrevented, repeat } = event;
    if (!isOn() || ctrlKey || metaKey || altKey || defaultPrevented) return;
    const path = event.composedPath();
    // Another element's closed shadow root may be hiding a text field.
    if (/^(?!hedge-).+-/.test((path[0] as Element).localName)) return;
    if (path.slice(0, path.indexOf(host)).some(takesKeys)) return;
    const key = meaningOf(event);
    const isHand = Number(key) >= 1 && Number(key) <= MAX_DEALT_HANDS;
    if (!isHand && key !== 'r' && key !== 'backspace') return;
    event.preventDefault();
    if (repeat) return;
    if (isHand) game.back(Number(key) - 1);
    else if (key === 'r') game.press();
    else game.store.undoBet();
  });
}
