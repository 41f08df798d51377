import { css } from 'lit';

/** For the boxes that `FitText` looks after. Nothing is clipped, so text is whole even unfitted. */
export const fitStyles = css`
  .fit {
    --_fit: 1;
    display: flex;
    flex-direction: column;
    justify-content: center;
    contain: size;
  }
  .fit > * {
    display: block;
    flex: none;
    min-width: min-content;
    font-size: calc(1em * var(--_fit));
  }
`;

/** Declarations that undo a page's inherited text styles, which would break fixed boxes. */
export const plainText = css`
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
