const WIDE_LETTER =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u30fc\p{Extended_Pictographic}]/u;
const BROAD_LETTER = /[\p{Lu}mw]/u;

const widthOf = (letter: string): number => {
  if (WIDE_LETTER.test(letter)) return 1.75;
  return BROAD_LETTER.test(letter) ? 1.3 : 1;
};

/**
 * Estimates the width of a text, counted in ordinary Latin letters. The race sizes its signs and
 * labels from this, because measuring them would force a layout in the middle of a stage.
 */
export const widthInLetters = (text: string): number =>
  [...text].reduce((total, letter) => total + widthOf(letter), 0);
