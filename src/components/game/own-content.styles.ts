import { css } from 'lit';

/**
 * A bar that the page supplies is as tall as its content. To make room, the race shrinks first.
 * When the race has reached its minimum height, the table shrinks.
 */
export const ownBarStyles = css`
  .layout[data-own-top-bar] {
    --_top-row: auto;
    --_least-stage: 16cqh;
  }
  .layout[data-own-controls] {
    --_controls-row: auto;
    --_least-stage: 16cqh;
  }
  slot:is([name='top-bar'], [name='controls']) {
    display: block;
    min-width: 0;
    /* The layout's font size depends on its box. The host's content expects a page's usual size. */
    font-size: medium;
  }
  slot[name='top-bar'] {
    grid-area: top;
  }
  slot[name='controls'] {
    grid-area: controls;
  }
`;
