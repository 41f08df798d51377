import { css } from 'lit';
import { winLabel, woodPanel } from '../../theme/cabinet.styles.js';
import { noticeColors } from '../message/notice.styles.js';

/** The row with the bet slip, the side bets and cash out, and the sheet that opens above it. */
export const actionBarStyles = css`
  .actions {
    --_note-width: min(280px, 100cqw - 12px);
    position: relative;
    display: flex;
    grid-area: actions;
    gap: var(--_gap);
    min-width: 0;
  }
  .actions > * {
    flex: 1 1 0;
    min-width: 0;
  }
  .actions > hedge-cash-out-button {
    flex-grow: 1.1;
  }
  .opener {
    ${woodPanel}
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0 4px;
    border: 0;
    font-weight: 700;
    text-align: center;
  }
  .opener[aria-expanded='true'] {
    box-shadow:
      inset 0 0 0 2px var(--_gold),
      inset 0 3px 8px #00000099;
  }
  :is(.opener, .sheet > button):focus-visible {
    outline-color: currentColor;
    outline-offset: -4px;
  }
  .opener .fit {
    container-type: size;
  }
  @container (width < 6.8em) {
    .picture {
      display: none;
    }
  }
  .opener .fit > * {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
  }
  .opener *,
  .hint *,
  .sheet > p * {
    line-height: 1;
  }
  :is(.opener, .sheet) .icon {
    width: 1.2em;
    height: 1.2em;
  }
  .count {
    ${winLabel}
    flex: none;
    min-width: 1.35em;
    padding: 0.17em 0.3em;
    border-radius: 1em;
  }
  /* After the result, a refusal is shown over the side bets and cash out, which are both closed. */
  .hint {
    position: absolute;
    inset: 0;
    inset-inline-start: calc(33% + var(--_gap) / 2);
    margin: 0;
    text-align: center;
  }
  .hint,
  .refused {
    ${noticeColors}
    padding: 0 6px;
    border-radius: calc(var(--_radius) * 0.6);
    font-weight: 600;
  }
  .opener.narrow {
    max-width: 33%;
  }

  /* The sheet covers the table. If it needs more height, it grows upwards over the race. */
  .sheet {
    ${woodPanel}
    position: absolute;
    z-index: 2;
    inset: auto 0 0;
    display: grid;
    grid-area: var(--_sheet-area, stage / table / table / table);
    grid-template: 32px minmax(0, 1fr) / minmax(0, 1fr) 36px;
    gap: 1px;
    min-height: min(100%, var(--_sheet-height, var(--_table)));
    max-height: 100%;
    padding: 3px 5px 5px;
    outline: none;
  }
  .sheet > p {
    margin: 0;
    padding: 0 6px;
    font-size: 1.1em;
    font-weight: 700;
  }
  .sheet > [data-fill] {
    grid-column: 1 / -1;
  }
  @media (forced-colors: active) {
    .opener,
    .sheet {
      border: 1px solid;
    }
  }
`;
