/** Web pages add invisible characters to text, and joined files have byte-order marks inside. */
const INVISIBLE = /[\uFEFF\u200B\u200E\u200F\u202A-\u202E\u2060\u00AD]/g;
const NO_BREAK_SPACE = /[\u00A0\u202F]/g;
const LINE_WITH_TEXT = /[^\s\u0085][^\n\r\u0085\u2028\u2029]*/g;
const FORUM_TAG =
  /^\[(?:code|quote|pre|spoiler)(?:=[^\]]{0,80})?\]|\[\/(?:code|quote|pre|spoiler)\]$/gi;
/** A reply quotes text with `> `. A player's name can begin with `>`, but no space follows it. */
const QUOTE_MARKS = /^>[>\s]{0,20}(?:\s|$)/;

const LINES_PER_STEP = 1000;

/** Counts the line ends between two positions. CR followed by LF counts once. */
function countLineEnds(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code === 0x0d) count += text.charCodeAt(at + 1) === 0x0a ? 0 : 1;
    else if (code === 0x0a || code === 0x85 || code === 0x2028 || code === 0x2029) count++;
  }
  return count;
}

/**
 * Calls `visit` with each line that is not blank, and with its number from 1. The line is trimmed,
 * and has none of the marks that saving, mailing or pasting adds. Blank lines use no memory.
 * It yields now and then, so that the caller can pause.
 */
export function* forEachLine(
  text: string,
  visit: (line: string, number: number) => void,
): Generator<void, void> {
  const visible = text.replace(INVISIBLE, '').replace(NO_BREAK_SPACE, ' ');
  let number = 1;
  let end = 0;
  let count = 0;
  for (const { 0: found, index } of visible.matchAll(LINE_WITH_TEXT)) {
    number += countLineEnds(visible, end, index);
    end = index + found.length;
    const line = found.trimEnd().replace(QUOTE_MARKS, '').replace(FORUM_TAG, '').trim();
    if (line) visit(line, number);
    if (++count % LINES_PER_STEP === 0) yield;
  }
}

/**
 * Replaces curly quotation marks with straight ones. A blog's editor curls all of them or none, so
 * a line that still has a straight one is left as it is.
 */
export const straightenQuotes = (line: string): string =>
  /['"]/.test(line) ? line : line.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
