/** Chinese, Japanese and Korean characters, and emoji, all come after this code point. */
const FIRST_WIDE_CODE_POINT = 0x2e80;
/** Accents, and the vowel signs of scripts such as Hindi's, that stand above or below a letter. */
const TAKES_NO_ROOM = /\p{Mn}/u;
const BROADEST_LETTER = /[MWm]/;
/** The other capitals, w, and the letters of Hindi. */
const BROAD_LETTER = /[\p{Lu}w\p{Script=Devanagari}]/u;

function widthOf(letter: string): number {
  if (TAKES_NO_ROOM.test(letter)) return 0;
  if (letter.codePointAt(0)! >= FIRST_WIDE_CODE_POINT) return 1.75;
  if (BROADEST_LETTER.test(letter)) return 1.7;
  return BROAD_LETTER.test(letter) ? 1.3 : 1;
}

/**
 * Estimates the width of a text, counted in ordinary Latin letters. The race sizes its signs and
 * labels from this, because measuring them would force a layout in the middle of a stage.
 */
export const widthInLetters = (text: string): number =>
  [...text].reduce((total, letter) => total + widthOf(letter), 0);
