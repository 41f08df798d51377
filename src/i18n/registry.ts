import { pageSingleton } from '../browser/page-singleton.js';
import { Listeners } from '../subscriptions/listeners.js';
import type { Words } from './english.js';

/** Shared by the page, so a language file works whether it loads before the elements or after. */
export const languages = pageSingleton('languages', () => ({
  words: new Map<string, Partial<Words>>(),
  changes: new Listeners(),
}));

/** What a language file calls. The build copies this small module into each one. */
export function addWords(lang: string, words: Partial<Words>): void {
  const key = lang.toLowerCase();
  languages.words.set(key, { ...languages.words.get(key), ...words });
  languages.changes.notify();
}
