import { css } from 'lit';
import { feltPanel } from '../hand/panel.styles.js';

export const betSlipStyles = css`
  :host {
    height: 240px;
  }
  .slip {
    ${feltPanel}
    --_rule: 1px solid color-mix(in srgb, currentColor 16%, transparent);
    /* This keeps text that is only for screen readers inside the scrolling box. */
    position: relative;
    container-type: inline-size;
    min-width: 232px;
    height: 100%;
    padding: 4px 6px 6px;
    overflow: auto;
    font-size: var(--_sheet-text, 13px);
    outline-color: currentColor;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  :host([data-fill]) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: auto;
  }
  p,
  dl,
  dd,
  ul {
    margin: 0;
    padding: 0;
  }
  small,
  .note {
    display: block;
    font-size: max(11px, 0.84em);
    font-weight: 400;
  }
  .empty {
    padding: 12px 0;
    text-align: center;
  }
  .number {
    flex: none;
    width: 1.55em;
    border-radius: calc(var(--_radius) * 0.3);
    background: var(--_silk);
    box-shadow: inset 0 0 0 1px #ffffff2e;
    color: var(--_silk-ink);
    line-height: 1.55;
    text-align: center;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
  }
  th,
  td {
    padding: 2px 0;
    padding-inline-start: 0.6em;
    border-bottom: var(--_rule);
    text-align: end;
  }
  td {
    white-space: nowrap;
  }
  th:first-child {
    width: 100%;
    padding-inline-start: 0;
    text-align: start;
  }
  thead th {
    font-size: max(11px, 0.84em);
    font-weight: 400;
  }
  th > div {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  th > div > span {
    flex: 1;
    min-width: 2.5em;
    overflow-wrap: anywhere;
  }
  /* A narrow slip has room for a runner's number or for the Remove button, but not for both. */
  @container (width < 21em) {
    .pending .number {
      display: none;
    }
    th,
    td {
      padding-inline-start: 0.4em;
    }
  }
  .won .return {
    color: var(--_win);
  }
  .lost .return {
    color: var(--_loss);
  }
  button {
    flex: none;
    width: 28px;
    height: 28px;
    border-radius: 50%;
  }
  .cover {
    width: auto;
    height: auto;
    min-height: 24px;
    padding: 0 6px;
    border-radius: calc(var(--_radius) * 0.5);
    font-size: max(11px, 0.84em);
  }
  button:focus-visible {
    outline-color: currentColor;
    outline-offset: -2px;
  }
  button .icon {
    width: 12px;
    height: 12px;
    stroke-width: 3.5;
  }

  dl {
    padding: 3px 0;
  }
  dl > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 8px;
    padding: 2px 0;
  }
  dd {
    font-weight: 700;
  }
  .note {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    align-items: start;
    gap: 5px;
    padding: 4px 0;
    border-top: var(--_rule);
  }
  li p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  li .position {
    flex: none;
    max-width: 50%;
    text-align: end;
  }
  @media (forced-colors: active) {
    .slip {
      border: 1px solid;
    }
  }
`;
