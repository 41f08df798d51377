import { MAX_HANDS } from './hand-limits.js';
import { cannotUse, checkSize, parseText } from './text.js';

/** One runner's name, on one line. */
export const parseName = (value: unknown): string => parseText(value).replace(/\s+/g, ' ');

/** In an attribute, JSON is the only way to write a name that has a comma in it. */
function splitNames(text: string): unknown[] {
  try {
    if (/^\[\s*"/.test(text)) return JSON.parse(text) as unknown[];
  } catch {
    // A screen name may begin with a bracket.
  }
  return text.split(/[,，、،]/);
}

/**
 * One name a hand, from text split at commas or from an array. An empty name keeps its place, so
 * `Ann,,Cy` leaves the second hand unnamed.
 */
export function parseNames(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : splitNames(parseText(value));
  checkSize(items);
  const names = [...items].map((item) => parseName(item ?? ''));
  while (names.at(-1) === '') names.pop();
  if (names.length <= MAX_HANDS) return names;
  throw cannotUse(names, `${MAX_HANDS} names at most`);
}
