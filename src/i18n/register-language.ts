import { cannotUse, parseText } from '../input/text.js';
import type { Words } from './english.js';
import { canonicalLang } from './language.js';
import { isNoteKey } from './phrase.js';
import { addWords } from './registry.js';

/**
 * Adds a language, or replaces some of the words of an existing one. For example,
 * `registerLanguage('en', { 'run.run': 'Go' })` relabels the Run button. Any word that a language
 * lacks is shown in English. Keys that start with `@` are notes for translators, and are ignored.
 */
export function registerLanguage(lang: string, words: Partial<Words>): void {
  const tag = canonicalLang(parseText(lang));
  if (!tag) throw cannotUse(lang, 'a language tag such as pt-BR');
  if (Object(words) !== words)
    throw cannotUse(words, "an object of words by key, such as { 'run.run': 'Go' }");
  const texts = Object.entries<unknown>(words).filter(([key]) => !isNoteKey(key));
  for (const [key, text] of texts) {
    if (typeof text !== 'string') throw cannotUse(text, `text for ${key}`);
  }
  addWords(tag, Object.fromEntries(texts));
}
