import { css } from 'lit';
import { goldPlate } from '../../theme/cabinet.styles.js';
import { plainText } from '../../theme/text.styles.js';

export const balanceStyles = css`
  .row {
    ${plainText}
    display: flex;
    gap: 4px;
    /* No box takes its size from its text, so this gives the tag a width in a flex row. */
    width: 300px;
    min-width: 100%;
    max-width: 100%;
    height: 40px;
    border-radius: calc(var(--_radius) * 0.6);
    font-size: 13px;
  }
  .figures {
    flex: 1;
    gap: inherit;
    border-radius: inherit;
  }
  .figures > dl {
    display: flex;
    gap: inherit;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    text-align: center;
  }
  .figure {
    display: grid;
    /* A long amount takes room from the short ones. */
    flex: var(--_letters) 1 0;
    gap: 2px;
    align-content: center;
    padding: 0 3px;
    border-radius: inherit;
    background: color-mix(in srgb, currentColor 8%, transparent);
    box-shadow: inset 0 1px 2px #00000033;
  }
  dt,
  dd {
    margin: 0;
    white-space: nowrap;
  }
  .figure :is(dt, dd, dt > span, dd > span) {
    line-height: 1;
  }
  dt {
    font-size: max(var(--_least), 0.82em);
  }
  dd > span {
    display: block;
  }
  dd {
    position: relative;
    font-size: 1.15em;
    font-weight: 800;
  }
  .profit {
    ${goldPlate}
  }
  /*
   * The count-up is a column of amounts, one to a line, inside a box that is one line tall. The
   * column moves one line at a time.
   */
  .count {
    position: absolute;
    inset: calc(50% - 0.6em) -3px auto;
    height: 1.2em;
    overflow: clip;
    opacity: 0;
  }
  .count i {
    display: block;
    font-style: normal;
    line-height: 1.2;
    white-space: pre;
  }
  .count i::before {
    content: attr(data-sums);
  }
  .flying {
    --_chip-size: 28px;
    position: absolute;
    z-index: 2;
    inset: calc(50% - 14px) auto auto calc(50% - 14px);
    opacity: 0;
    pointer-events: none;
  }
  button {
    padding: 0 8px;
  }

  /* In the default layout the figures share the top bar, with a thin line between neighbours. */
  :host([data-fill]) .row {
    gap: 0;
    height: 100%;
    font-size: inherit;
  }
  :host([data-fill]) :is(.figure, button) {
    border-radius: calc(var(--_radius) * 0.5);
  }
  :host([data-fill]) .figure:not(.profit) {
    background: none;
    box-shadow: none;
  }
  :host([data-fill]) .figure:not(.profit) + .figure:not(.profit) {
    background: linear-gradient(#0000, var(--_line) 30% 70%, #0000) var(--_start, left) / 1px 100%
      no-repeat;
  }
  @supports selector(:dir(rtl)) {
    .figure:dir(rtl) {
      --_start: right;
    }
  }
  :host([data-fill]) dt {
    font-size: max(var(--_least), 0.72em);
    font-weight: 600;
    text-transform: var(--_label-case, none);
  }
  :host([data-fill]) button {
    outline-color: currentColor;
    outline-offset: -4px;
  }
  :host([data-fill]) dd {
    font-size: 1.22em;
  }
`;
