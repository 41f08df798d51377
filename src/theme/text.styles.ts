import { css } from 'lit';

/**
 * Styles the boxes that `FitText` manages. They never clip their content, so no text is cut off
 * before it has been fitted.
 */
export const fitStyles = css`
  .fit {
    --_fit: 1;
    /* The smallest size of the text. It equals MIN_TEXT_SIZE in make-text-fit.ts. */
    --_least: 11px;
    display: flex;
    flex-direction: column;
    justify-content: center;
    contain: size;
  }
  .fit > * {
    display: block;
    flex: none;
    min-width: min-content;
    font-size: max(var(--_least), 1em * var(--_fit));
  }
  /* A shorter form shows only when the element before it has been left out. */
  :not([hidden]) + .instead {
    display: none;
  }
`;

/**
 * The interface typeface of each system. Nothing is fetched. `system-ui` is left out because on Linux
 * it is often too wide for the game's figures, and on Windows it changes with the system's language.
 */
export const defaultTypeface = css`-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Arial, sans-serif`;

/**
 * Declarations for the outermost box of a piece. They set the typeface, and undo the text styles that
 * the page would pass down, which could break boxes of a fixed size.
 *
 * `0` is not a valid font family, so a `font-family` that resolves to it is inherited instead. A page
 * sets `--hedge-font: 0` to get the page's font. We use the same value for the pieces inside this one,
 * so that they follow a font that the page has set on a part around them.
 */
export const plainText = css`
  --_inner-typeface: 0;
  font-family: var(--hedge-font, var(--_typeface));
  font-size-adjust: none;
  font-stretch: normal;
  font-style: normal;
  font-variant: tabular-nums;
  font-weight: 400;
  -webkit-hyphens: manual;
  hyphens: manual;
  letter-spacing: normal;
  overflow-wrap: normal;
  text-align: start;
  text-align-last: auto;
  text-emphasis: none;
  text-indent: 0;
  text-shadow: none;
  text-transform: none;
  white-space: normal;
  word-break: normal;
  word-spacing: normal;
  -webkit-text-fill-color: currentColor;
  -webkit-text-stroke-width: 0;
`;
