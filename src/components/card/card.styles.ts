import { css } from 'lit';

export const cardStyles = css`
  :host {
    display: inline-block;
    width: 80px;
    vertical-align: middle;
    container-type: inline-size;
  }
  .card {
    position: relative;
    aspect-ratio: 5 / 7;
  }
  .empty {
    border: 1px dashed var(--_line);
    border-radius: 8cqw;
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
