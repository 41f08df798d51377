/** Web pages add invisible characters to text, and joined files have byte-order marks inside. */
const INVISIBLE = /[\uFEFF\u200B\u200E\u200F\u202A-\u202E\u2060\u00AD]/g;
const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const FORUM_TAG =
  /^\[(?:code|quote|pre|spoiler)(?:=[^\]]{0,80})?\]|\[\/(?:code|quote|pre|spoiler)\]$/gi;
/** A reply quotes text with `> `. A player's name can begin with `>`, but no space follows it. */
const QUOTE_MARKS = /^>[>\s]{0,20}(?:\s|$)/;

/** Splits text into trimmed lines, and removes what saving, mailing or pasting has added. */
export const cleanLines = (text: string): string[] =>
  text
    .replace(INVISIBLE, '')
    .replace(/[\u00A0\u202F]/g, ' ')
    .split(LINE_END)
    .map((line) => line.trim().replace(QUOTE_MARKS, '').replace(FORUM_TAG, '').trim());
