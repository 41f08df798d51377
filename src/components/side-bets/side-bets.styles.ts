import { css } from 'lit';
import { goldPlate } from '../../theme/cabinet.styles.js';
import { plainText } from '../../theme/text.styles.js';
import { feltPanel, raisedPlate, sunkPlate } from '../hand/panel.styles.js';

export const sideBetsStyles = css`
  .side-bets {
    ${plainText}
    display: grid;
    grid-template: 24px repeat(3, 72px) / repeat(3, minmax(0, 1fr));
    gap: 4px;
    /* No box takes its size from its text, so this gives the tag a width in a flex row. */
    min-width: 232px;
    font-size: 14px;
    text-align: center;
  }
  p {
    grid-column: 1 / -1;
    margin: 0;
    font-weight: 700;
  }
  button {
    ${feltPanel}
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    padding: 1px 3px;
    border: 0;
    font-size: var(--_sheet-text, 13px);
    text-align: center;
  }
  button:focus-visible {
    outline-color: currentColor;
    outline-offset: -2px;
  }
  button * {
    line-height: 1.1;
  }
  [part~='staked']:not(.impossible) {
    box-shadow: inset 0 0 0 1.5px var(--_gold);
  }
  .impossible .fit {
    opacity: 0.65;
  }
  .name {
    display: block;
  }
  .price {
    ${raisedPlate}
    display: block;
    max-width: 7em;
    min-width: min-content;
    margin: 2px auto;
    padding: 2px 2px 3px;
    border-radius: calc(var(--_corner) * 0.7);
    font-size: max(var(--_least) * 13 / 11, 1.1em);
    font-weight: 800;
  }
  [aria-disabled='true'] .price {
    ${sunkPlate}
  }
  [aria-disabled='false']:active .price {
    box-shadow: inset 0 2px 5px #00000073;
  }
  [part~='won'] .price {
    ${goldPlate}
  }
  .line,
  .stake {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    white-space: nowrap;
  }
  .line {
    font-size: max(var(--_least), 0.9em);
  }
  .stake {
    --_chip-size: 1em;
    gap: 0.2em;
    color: var(--_win);
    font-size: max(var(--_least) * 13 / 11, 1em);
  }
  .impossible .stake {
    color: inherit;
  }
  @media (forced-colors: active) {
    button {
      border: 1px solid;
    }
  }

  /* In the default layout, the panel around this tag shows the heading. */
  :host([data-fill]) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow: auto;
  }
  :host([data-fill]) .side-bets {
    grid-template-rows: repeat(3, minmax(60px, 1fr));
    gap: 3px;
    min-width: 0;
  }
  :host([data-fill]) p {
    display: none;
  }
`;
