import { css } from 'lit';
import { plainText } from '../../theme/text.styles.js';

export const runButtonStyles = css`
  button {
    ${plainText}
    position: relative;
    display: grid;
    width: 100%;
    min-width: 120px;
    height: 48px;
    padding: 0 8px 2px;
    font-size: 18px;
    text-align: center;
  }
  /* The button is raised, and set in a gold rim. */
  button.primary {
    background-image: linear-gradient(#ffffff3d, #ffffff0f 30%, #fff0 50%);
    box-shadow:
      inset 0 1px #ffffff73,
      inset 0 -3px #00000047,
      0 0 0 1.5px var(--_gold),
      0 2px 6px 1px #00000073;
    background-origin: border-box;
    font-weight: 800;
    letter-spacing: 0.02em;
  }
  button.primary:lang(ar) {
    letter-spacing: 0;
  }
  button[aria-disabled='false']:active {
    box-shadow:
      inset 0 2px 6px #00000073,
      0 0 0 1.5px var(--_gold);
  }
  /* While the button is unavailable it stays pressed in, and keeps its colour. */
  button.primary[aria-disabled='true'] {
    background-image: none;
    box-shadow:
      inset 0 2px 7px #0000008c,
      0 0 0 1.5px color-mix(in srgb, var(--_gold) 45%, transparent);
    opacity: 1;
  }
  /*
   * Stripes mark that state too. They are a separate layer, so they stay visible when the page sets
   * its own background.
   */
  button[aria-disabled='true']::before {
    content: '';
    position: absolute;
    inset: -1px;
    border-radius: inherit;
    background: repeating-linear-gradient(
      115deg,
      #00000029 0 9px,
      #0000000d 10px 18px,
      #00000029 19px
    );
  }
  /* The label moves, but its box keeps its size. A new size would make the text be fitted again. */
  button:is(:active, [aria-disabled='true']) .fit {
    translate: 0 1px;
  }
  button[aria-disabled='true'] .fit {
    opacity: 0.8;
  }
  .fit > * {
    line-height: 1;
  }
  @media (forced-colors: active) {
    button[aria-disabled='true'] {
      color: GrayText;
    }
  }

  :host([data-fill]) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  :host([data-fill]) button {
    min-width: 0;
    height: 100%;
    padding-inline: 4px;
    border-radius: calc(var(--_radius) * 0.55);
    outline-color: currentColor;
    outline-offset: -4px;
    font-size: 1.4em;
  }
`;
