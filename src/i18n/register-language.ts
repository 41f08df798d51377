import { HedgeError } from '../parse/hedge-error.js';
import { parseText, quote } from '../parse/text.js';
import type { Words } from './english.js';
import { canonicalLang } from './language.js';
import { addWords } from './registry.js';

/** Adds a language, or overrides some words of one. Missing words fall back to English. */
export function registerLanguage(lang: string, words: Partial<Words>): void {
  const tag = canonicalLang(parseText(lang));
  if (!tag) {
    throw new HedgeError('bad-value', `Cannot use ${quote(lang)}: expected a tag such as pt-BR.`);
  }
  if (Object(words) !== words) {
    throw new HedgeError('bad-value', `Cannot use ${quote(words)}: expected words by key.`);
  }
  for (const [key, text] of Object.entries<unknown>(words)) {
    if (typeof text === 'string') continue;
    throw new HedgeError('bad-value', `Cannot use ${quote(text)} for ${key}: expected text.`);
  }
  addWords(tag, words);
}
