import { pageSingleton } from '../browser/page-singleton.js';
import { Listeners } from '../subscriptions/listeners.js';
import type { Words } from './english.js';

/**
 * The registered words, by lower-case language tag. The whole page shares this object, so a
 * language file works whether it loads before or after the elements. Other releases on the same
 * page read it too, so its members must keep their names.
 */
export const languages = pageSingleton('languages', () => ({
  words: new Map<string, Partial<Words>>(),
  changes: new Listeners(),
}));

/**
 * Registers words without validating them. The language files call this instead of
 * `registerLanguage`, to stay small: each file is bundled with everything that it imports.
 */
export function addWords(lang: string, words: Partial<Words>): void {
  const key = lang.toLowerCase();
  languages.words.set(key, { ...languages.words.get(key), ...words });
  languages.changes.notify();
}
