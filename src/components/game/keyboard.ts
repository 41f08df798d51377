import { MAX_DEALT_HANDS } from '../../input/hand-limits.js';
import type { RequestTarget } from '../../store/requests.js';

const INPUTS_WITHOUT_TEXT = ['checkbox', 'radio', 'range', 'button', 'submit', 'reset'];
const NAVIGATION_KEYS = ['End', 'Home', 'Arrow', 'Page', 'Clear'];

const isThirdPartyElement = ({ localName = '' }: Partial<Element>): boolean =>
  localName.includes('-') && !localName.startsWith('hedge-');

function handlesKeysItself(target: EventTarget): boolean {
  const { localName, type, isContentEditable } = target as HTMLInputElement;
  if (localName === 'input') return !INPUTS_WITHOUT_TEXT.includes(type);
  return isContentEditable || ['textarea', 'select', 'dialog'].includes(localName);
}

/**
 * Returns the character that a key types if it is a Latin letter or a digit, and otherwise uses the
 * key's position. The position is needed because a French keyboard's digits need Shift, and an
 * Arabic keyboard has no R. The character has priority, because a Dvorak keyboard has P where
 * others have R.
 */
function shortcutOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === 'Backspace' || /^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const [, place = ''] = /^(?:Key|Digit|Numpad)(.)$/.exec(code) ?? [];
  // With Num Lock off, the number pad's keys are End, Home and the arrows.
  const isNavigation = NAVIGATION_KEYS.some((name) => key.startsWith(name));
  return shiftKey || isNavigation ? '' : place.toLowerCase();
}

/**
 * Adds the keyboard shortcuts. The listener is on the game, so they only work with focus inside it.
 */
export function listenForKeys(host: HTMLElement, game: RequestTarget, isOn: () => boolean): void {
  host.addEventListener('keydown', (event) => {
    const { ctrlKey, metaKey, altKey, defaultPrevented, repeat } = event;
    if (!isOn() || ctrlKey || metaKey || altKey || defaultPrevented) return;
    const path = event.composedPath();
    // Another element's closed shadow root may contain a text field that we cannot see.
    if (isThirdPartyElement(path[0] as Element)) return;
    if (path.slice(0, path.indexOf(host)).some(handlesKeysItself)) return;
    const key = shortcutOf(event);
    const isHand = Number(key) >= 1 && Number(key) <= MAX_DEALT_HANDS;
    if (!isHand && key !== 'r' && key !== 'backspace') return;
    event.preventDefault();
    if (repeat) return;
    if (isHand) game.request('bet-chosen-chip', { hand: Number(key) - 1 });
    else if (key === 'r') game.request('press-run');
    else game.request('undo-bet');
  });
}
