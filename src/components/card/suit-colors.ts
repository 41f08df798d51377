import { css } from 'lit';

/** The colours of the suits. Blue diamonds and green clubs belong to the four-colour deck. */
export const SUIT_COLORS = {
  black: css`#17181d`,
  red: css`#c8102e`,
  blue: css`#0b57d0`,
  green: css`#0a7431`,
};
