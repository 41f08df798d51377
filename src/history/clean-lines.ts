/** Byte-order marks, which joined files have in the middle too, and what web pages slip into text. */
const INVISIBLE = /[\uFEFF\u200B\u200E\u200F\u202A-\u202E\u2060\u00AD]/g;
const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const FORUM_TAG =
  /^\[(?:code|quote|pre|spoiler)(?:=[^\]]{0,80})?\]|\[\/(?:code|quote|pre|spoiler)\]$/gi;
/** A reply quotes with `>`. A screen name may begin with one too, but not with a space after it. */
const QUOTE_MARKS = /^>[>\s]{0,20}(?:\s|$)/;

/** Text as trimmed lines, without what saving, mailing or pasting it has added. */
export const cleanLines = (text: string): string[] =>
  text
    .replace(INVISIBLE, '')
    .replace(/[\u00A0\u202F]/g, ' ')
    .split(LINE_END)
    .map((line) => line.trim().replace(QUOTE_MARKS, '').replace(FORUM_TAG, '').trim());
