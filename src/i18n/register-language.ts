import { cannotUse, parseText } from '../input/text.js';
import type { Words } from './english.js';
import { canonicalLang } from './language.js';
import { addWords } from './registry.js';

/** Adds a language, or overrides some words of one. Missing words fall back to English. */
export function registerLanguage(lang: string, words: Partial<Words>): void {
  const tag = canonicalLang(parseText(lang));
  if (!tag) throw cannotUse(lang, 'a tag such as pt-BR');
  if (Object(words) !== words) throw cannotUse(words, 'words by key');
  for (const [key, text] of Object.entries<unknown>(words)) {
    if (typeof text !== 'string') throw cannotUse(text, `text for ${key}`);
  }
  addWords(tag, words);
}
