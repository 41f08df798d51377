import { css } from 'lit';
import { inkOn } from '../../theme/colors.js';
import { plainText } from '../../theme/text.styles.js';
import { noticeColors } from '../message/notice.styles.js';

/**
 * The box of the default layout. A padding in percent makes the height follow the width, and
 * `theme/reserve.css` must use the same sum.
 */
export const gameBoxStyles = css`
  .place {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* A size container has no size of its own, so this gives it one in a flex row or a dialog. */
  .place::before {
    --_upright: max(480px, min(170% + 28px, 820px, var(--_window)));
    --_sideways: max(300px, min(50% + 110px, 760px, var(--_window)));
    content: '';
    width: 680px;
    max-width: 100%;
    /* The middle term is huge under 560 px and negative from there on. */
    padding-top: max(var(--_sideways), min((560px - 100%) * 1000, var(--_upright)));
  }
  .unfinished {
    opacity: 0;
  }
  .in-window {
    --_window: calc(100svh - 16px);
  }
  .in-frame {
    --_window: 820px;
  }
  :host([fit='contain']) {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .contain {
    flex: auto;
    height: 100%;
    min-height: 0;
  }
  .contain::before {
    height: 100dvh;
    max-height: 100%;
    padding: 0;
  }
  .frame {
    ${plainText}
    /* As a grid item it would be laid out at two sizes, restyling the whole game each time. */
    position: absolute;
    inset: 0;
    container-type: size;
    border-radius: var(--_radius);
    outline: none;
    background: linear-gradient(#fff1, #0002) var(--_surface);
    color: var(--_text);
    /* Queries are in ems of 20 px: see widthContainer. */
    font-size: 20px;
  }
  /* Over a host's own layout, where there is no line set aside for it. */
  .notice {
    ${plainText}
    ${noticeColors}
    position: absolute;
    z-index: 3;
    width: max-content;
    max-width: 288px;
    margin: 0;
    padding: 8px 12px;
    border-radius: calc(var(--_radius) / 2);
    box-shadow: 0 4px 12px #0006;
    font-size: 14px;
    font-weight: 600;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
`;

/** Upright, the race is over the table; sideways, it is beside it. Spare room goes to both. */
export const gameLayoutStyles = css`
  .layout {
    --_gap: clamp(4px, 1.4cqmin, 10px);
    --_bar: clamp(32px, 7cqh, 52px);
    --_tray: clamp(42px, 10cqh, 76px);
    --_controls: var(--_tray);
    /* The rows of hands, and the heading over them. */
    --_table: calc(clamp(46px, 8.5cqh, 72px) + var(--_rows));
    --_rows: min(var(--_seats) * 10.5cqh, var(--_seats) * 1.9cqh + 29cqh);
    display: grid;
    grid-template:
      'top' var(--_bar)
      'stage' minmax(0, 1fr)
      'table' var(--_table)
      'controls' var(--_controls) / minmax(0, 1fr);
    gap: var(--_gap);
    height: 100cqh;
    padding: var(--_gap);
    font-size: 13px;
  }
  .layout.table {
    --_rows: min(var(--_seats) * 20cqh, 46cqh);
  }
  .top {
    display: flex;
    grid-area: top;
    gap: var(--_gap);
  }
  hedge-balance {
    flex: 1;
    min-width: 0;
  }
  .toolbar,
  .logo {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    max-width: 40%;
  }
  /* Empty, it must not take a gap of its own. */
  .toolbar {
    margin-inline-start: calc(-1 * var(--_gap));
    gap: 0;
  }
  slot[name='toolbar']::slotted(*) {
    min-width: 0;
    max-height: 100%;
    margin-inline-start: var(--_gap);
  }
  hedge-settings {
    --_opener-size: var(--_bar);
  }
  .stage {
    grid-area: stage;
    min-width: 0;
    min-height: 0;
  }
  .stage.felt {
    --_rail-width: clamp(3px, 1cqmin, 7px);
    display: grid;
    container-type: size;
    place-items: center;
  }
  hedge-board {
    --_board-card: 160px;
    width: min(100cqw - 28px, (100cqh - 18px) * 3.4);
  }
  hedge-table {
    grid-area: table;
  }
  .heading {
    --_message-height: 100%;
    display: flex;
    height: 100%;
  }
  .logo {
    max-width: 30%;
  }
  slot[name='logo']::slotted(*) {
    min-width: 0;
    max-width: 100%;
    max-height: 100%;
    object-fit: contain;
  }
  /* A drawing with only a viewBox has no size of its own. */
  slot[name='logo']::slotted(:is(img, svg):not([height])) {
    height: 100%;
  }
  hedge-message {
    flex: 1;
    min-width: 0;
  }
  /* A tray in the wood of the table's rail. */
  .controls {
    display: grid;
    grid-area: controls;
    grid-template: var(--_tray) / minmax(0, 1fr) clamp(66px, 22%, 200px);
    gap: 0 var(--_gap);
    padding: 0 calc(var(--_tray) * 0.09);
    border-radius: calc(var(--_radius) * 0.75);
    background: linear-gradient(#fff2, #0000 30%, #0003) var(--_rail);
    color: ${inkOn('var(--_rail)')};
  }
  hedge-run-button {
    margin: calc(var(--_tray) * 0.09) 0;
  }
  /* With height to spare, a phone gives Run a row of its own, under the thumb. */
  @container (width < 28em) and (height >= 33em) {
    .layout {
      --_tray: 54px;
      --_controls: 108px;
    }
    .controls {
      grid-template: 50% 50% / minmax(0, 1fr);
    }
    hedge-run-button {
      margin-top: 0;
    }
    .layout.race {
      --_rows: min(var(--_seats) * 10cqh, var(--_seats) * 2cqh + 25cqh);
    }
  }
  @container ((width >= 27.9em) and (aspect-ratio > 0.9)) or (aspect-ratio > 1.3) {
    .layout {
      grid-template:
        'top table' var(--_bar)
        'stage table' minmax(0, 1fr)
        'controls table' var(--_controls) / minmax(0, 1fr) clamp(260px, 40%, 520px);
    }
  }
  /* Beside the table, the tray would be too narrow for its chips. */
  @container (width < 27.9em) and (aspect-ratio > 1.3) {
    .layout {
      grid-template-areas: 'top table' 'stage table' 'controls controls';
    }
  }
  @container (width >= 44em) and (height >= 26em) {
    .layout {
      font-size: 16px;
    }
    /* Five cards cannot fill a race's box, so the board lies over the hands as on a real table. */
    .layout.table {
      grid-template:
        'top' var(--_bar)
        'stage' minmax(0, 1fr)
        'table' 46cqh
        'controls' var(--_controls) / minmax(0, 1fr);
    }
  }
`;
