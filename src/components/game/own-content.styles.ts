import { css } from 'lit';

/**
 * A bar of the host's own takes the height that it needs. The race gives up that height first. Once
 * the race is as low as it may be, the table gives up the rest.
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
