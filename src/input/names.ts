import { MAX_HANDS } from './hand-limits.js';
import { cannotUse, checkSize, parseText } from './text.js';

/** Parses one runner's name. Line breaks and runs of spaces become a single space. */
export const parseName = (value: unknown): string => parseText(value).replace(/\s+/g, ' ');

/**
 * Splits a list of names at commas, including Chinese, Japanese and Arabic ones. A JSON array is
 * also accepted, because it is the only way to put a name with a comma in an attribute.
 */
function splitNames(text: string): unknown[] {
  try {
    if (/^\[\s*"/.test(text)) return JSON.parse(text) as unknown[];
  } catch {
    // The text is not JSON after all. A player's screen name can begin with a bracket.
  }
  return text.split(/[,，、،]/);
}

/**
 * Parses a name for each hand, from an array or from text separated by commas. An empty name keeps
 * its position, so `Ann,,Cy` leaves the second hand unnamed.
 */
export function parseNames(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : splitNames(parseText(value));
  checkSize(items);
  const names = [...items].map((item) => parseName(item ?? ''));
  while (names.at(-1) === '') names.pop();
  if (names.length <= MAX_HANDS) return names;
  throw cannotUse(names, `at most ${MAX_HANDS} names, one for each hand`);
}
