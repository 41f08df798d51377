import type { HedgeErrorCode } from '../errors/hedge-error.js';

/** The errors that an attribute causes. The tags show any other error to the player themselves. */
const BAD_INPUT: readonly HedgeErrorCode[] = [
  'bad-card',
  'repeated-card',
  'bad-hands',
  'bad-board',
  'bad-number',
  'bad-value',
  'too-large',
];

/** Matches the start of a tag's error, as in `<hedge-game hand-count="9"> `. */
const TAG_IN_MESSAGE = /^<[\w-]+(?: ([\w-]+)="(?:[^"\\]|\\.)*")?> /;

/** Adds a line to the message at the top of the page. */
export function showProblem(text: string): void {
  const line = document.createElement('p');
  line.textContent = text;
  document.getElementById('problems')?.append(line);
}

/** Shows why one option of the address was not used. */
export function showBadOption(name: string, cause: string): void {
  showProblem(`There is a problem with "${name}" in this frame's address. ${cause}`);
}

/** Shows each attribute that a tag refuses. The tag validates them, so the page does not have to. */
export function showRefusedAttributes(element: HTMLElement): void {
  element.addEventListener('hedge-error', ({ detail: { code, message } }) => {
    if (!BAD_INPUT.includes(code)) return;
    const attribute = TAG_IN_MESSAGE.exec(message)?.[1];
    const cause = message.replace(TAG_IN_MESSAGE, '');
    if (attribute) showBadOption(attribute, cause);
    else showProblem(cause);
  });
}
