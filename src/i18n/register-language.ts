import { cannotUse, parseText } from '../input/text.js';
import type { Words } from './english.js';
import { canonicalLang } from './language.js';
import { addWords } from './registry.js';

/**
 * Adds a language, or replaces some of the words of an existing one. For example,
 * `registerLanguage('en', { 'run.run': 'Go' })` relabels the Run button. Any word that a language
 * lacks is shown in English.
 */
export function registerLanguage(lang: string, words: Partial<Words>): void {
  const tag = canonicalLang(parseText(lang));
  if (!tag) throw cannotUse(lang, 'a language tag such as pt-BR');
  if (Object(words) !== words)
    throw cannotUse(words, "an object of words by key, such as { 'run.run': 'Go' }");
  for (const [key, text] of Object.entries<unknown>(words)) {
    if (typeof text !== 'string') throw cannotUse(text, `text for ${key}`);
  }
  addWords(tag, words);
}
