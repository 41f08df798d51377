/** Chinese, Japanese and Korean characters, and emoji, all come after this code point. */
const FIRST_WIDE_CODE_POINT = 0x2e80;

function widthOf(letter: string): number {
  if (letter.codePointAt(0)! >= FIRST_WIDE_CODE_POINT) return 1.75;
  const isCapital = letter !== letter.toLowerCase();
  return isCapital || letter === 'm' || letter === 'w' ? 1.3 : 1;
}

/**
 * Estimates the width of a text, counted in ordinary Latin letters. The race sizes its signs and
 * labels from this, because measuring them would force a layout in the middle of a stage.
 */
export const widthInLetters = (text: string): number =>
  [...text].reduce((total, letter) => total + widthOf(letter), 0);
