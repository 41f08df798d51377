import type { Address } from './address.js';
import { importFile } from './page-options.js';

/** Some apps escape the `=` when they pass a link on. */
const HAND_IN_FRAGMENT = /^hand(?:=|%3D|$)/i;
const TITLE = 'Poker hand replay';

interface ReplayFile {
  decodeHand(text: string): Promise<unknown>;
}

/** Whether an address gives a hand to replay: in its fragment, as cards, or as a file. */
export const isReplayAddress = ({ fragment, options }: Address): boolean =>
  HAND_IN_FRAGMENT.test(fragment) || options.has('hands') || options.has('src');

/** Rejects with a `HedgeError` if the hand in the fragment is damaged or too large. */
export async function createReplay({ fragment }: Address): Promise<HTMLElement> {
  for (const title of document.querySelectorAll('title, h1')) title.textContent = TITLE;
  const file = (await importFile('hedge-replay.js')) as ReplayFile;
  const replay = document.createElement('hedge-replay');
  if (!HAND_IN_FRAGMENT.test(fragment)) return replay;
  // The browser escapes any white space that an email has put into the link.
  const text = fragment.replace(HAND_IN_FRAGMENT, '').replace(/%(20|0A|0D)/gi, '');
  return Object.assign(replay, { record: await file.decodeHand(text) });
}
