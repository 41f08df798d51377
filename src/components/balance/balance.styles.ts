import { css } from 'lit';
import { plainText } from '../../theme/text.styles.js';

export const balanceStyles = css`
  .row {
    ${plainText}
    display: flex;
    gap: 4px;
    height: 40px;
    border-radius: calc(var(--_radius) * 0.6);
    font-size: 13px;
  }
  dl {
    display: flex;
    flex: 1;
    gap: inherit;
    min-width: 0;
    margin: 0;
    border-radius: inherit;
    text-align: center;
  }
  .figure {
    display: grid;
    /* A long amount takes room from the short ones. */
    flex: var(--_letters) 1 0;
    grid-template: 40% 56% / minmax(0, 1fr);
    align-content: center;
    width: 72px;
    min-width: 0;
    padding: 1px 3px;
    border-radius: inherit;
    background: color-mix(in srgb, currentColor 8%, transparent);
    box-shadow: inset 0 1px 2px #0003;
  }
  dt,
  dd {
    margin: 0;
    white-space: nowrap;
  }
  .fit > * {
    line-height: 1;
  }
  dt {
    font-size: 0.82em;
  }
  dd {
    position: relative;
    font-size: 1.15em;
    font-weight: 800;
  }
  .profit {
    background: linear-gradient(#fff6, #fff0 60%) var(--_gold);
    box-shadow: 0 1px 3px #0005;
    color: #220;
  }
  /* The sums on the way to the new balance, one a line, stepped past a window. */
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
  :host([data-fill]) .row {
    height: 100%;
    font-size: inherit;
  }
`;
