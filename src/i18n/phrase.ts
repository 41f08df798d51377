// The syntax of a text. The elements and the translator's check share it, so they cannot disagree.

/** Matches a placeholder such as `{amount}`, and captures its name. */
export const PLACEHOLDER = /\{(\w+)\}/g;

/** Splits a list of rank names. Arabic, Chinese and Japanese keyboards type commas of their own. */
export const splitList = (text: string): string[] =>
  text.split(/[,\u060c\u3001\uff0c]/).map((item) => item.trim());

/** Whether a key of a translation file holds a note for the translator, and not a text. */
export const isNoteKey = (key: string): boolean => key.startsWith('@');
