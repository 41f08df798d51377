import { css } from 'lit';

export const speedSliderStyles = css`
  label {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: 12px;
  }
  span {
    min-width: 5ch;
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  input {
    grid-column: span 2;
    width: 100%;
    min-width: 160px;
    height: 28px;
    margin: 0;
    accent-color: var(--_accent);
    cursor: inherit;
  }
`;
