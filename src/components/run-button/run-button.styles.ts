import { css } from 'lit';
import { plainText } from '../../theme/text.styles.js';

export const runButtonStyles = css`
  button {
    ${plainText}
    display: grid;
    width: 100%;
    min-width: 120px;
    height: 48px;
    padding: 0 8px 2px;
    font-size: 18px;
    text-align: center;
  }
  button.primary {
    background-image: linear-gradient(#fff2, #fff0 55%);
    box-shadow:
      inset 0 0 0 1px #fff4,
      inset 0 -3px #0004,
      0 1px 3px #0005;
    font-weight: 800;
  }
  button[aria-disabled='false']:active {
    box-shadow: inset 0 2px 6px #0007;
  }
  .fit > * {
    line-height: 1;
  }
  :host([data-fill]) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  :host([data-fill]) button {
    min-width: 0;
    height: 100%;
    padding-inline: 4px;
    outline-color: currentColor;
    outline-offset: -4px;
    font-size: 1.35em;
  }
`;
