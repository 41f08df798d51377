import { css } from 'lit';
import { widthContainer } from '../../theme/tokens.js';

export const cardStyles = css`
  :host {
    display: inline-block;
    width: 80px;
    vertical-align: middle;
  }
  .card {
    position: relative;
    ${widthContainer}
    aspect-ratio: 5 / 7;
  }
  .empty {
    border: 1px dashed var(--_line);
    border-radius: 7% / 5%;
  }
  .side {
    position: absolute;
    inset: 0;
  }
  [data-up] .back,
  :not([data-up]) > .face {
    opacity: 0;
  }
`;
