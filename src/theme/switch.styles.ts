import { css } from 'lit';

/** Draws a checkbox as a switch. Put the text and the checkbox in a label with the class `switch`. */
export const switchStyles = css`
  .switch {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 32px;
    cursor: pointer;
  }
  .switch input {
    appearance: none;
    flex: none;
    width: 44px;
    height: 26px;
    margin: 0;
    padding: 4px;
    border: 2px solid;
    border-radius: 13px;
    color: inherit;
    /* A switch that is off is a little fainter than its label. */
    opacity: 0.72;
    background: radial-gradient(closest-side, currentColor 92%, transparent) left / 14px 14px
      no-repeat content-box;
    cursor: inherit;
    forced-color-adjust: none;
  }
  .switch input:checked {
    padding: 2px;
    opacity: 1;
    border-color: var(--_accent);
    color: var(--_on-accent);
    background-color: var(--_accent);
    background-clip: border-box;
    background-size: 18px 18px;
    background-position: right;
  }
  .switch input:focus-visible {
    opacity: 1;
  }
  @supports selector(:dir(rtl)) {
    .switch input:dir(rtl) {
      background-position: right;
    }
    .switch input:checked:dir(rtl) {
      background-position: left;
    }
  }
  @media (forced-colors: active) {
    .switch input {
      --_accent: Highlight;
      --_on-accent: HighlightText;
      color: CanvasText;
    }
  }
`;
