import { css } from 'lit';
import { buttonStyles } from '../../theme/button.styles.js';
import { boardColors, inlaidEdge, polish, woodPanel } from '../../theme/cabinet.styles.js';
import { fitStyles, plainText } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { noticeColors } from '../message/notice.styles.js';
import { feltStyles } from '../table/art/felt.styles.js';
import { actionBarStyles } from './action-bar.styles.js';
import { layoutShapeStyles } from './layout-shapes.styles.js';
import { ownBarStyles } from './own-content.styles.js';

/**
 * The box of the default layout. A padding in percent makes its height depend on its width. The box
 * is upright when it is under 560 px wide, and sideways at 560 px or more. In both cases it stays
 * lower than the window, unless its pieces need more height. `theme/reserve.css` must use the same
 * formula.
 */
const gameBoxStyles = css`
  .place {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* A size container has no size of its own, so this gives it one in a flex row or a dialog. */
  .place::before {
    --_upright: min(max(480px, 170% + 28px), 820px, max(356px, var(--_window)));
    --_sideways: max(300px, min(50% + 110px, 760px, var(--_window)));
    content: '';
    width: 680px;
    max-width: 100%;
    /* The middle term acts as a switch: it is huge under 560 px, and negative at 560 px or more. */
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
    /*
     * The frame is positioned absolutely. As a grid item, it would be laid out at two sizes, and
     * the browser would restyle the game for each size.
     */
    position: absolute;
    inset: 0;
    container-type: size;
    border-radius: var(--_radius);
    outline: none;
    background: linear-gradient(#ffffff0f, #0000001f) var(--_surface);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--_text) 14%, transparent);
    color: var(--_text);
    /* Container queries are written in ems of 20 px. The comment on widthContainer says why. */
    font-size: 20px;
  }
  /* A refusal floats over a page's own layout when that layout has no message line. */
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
    box-shadow: 0 4px 12px #00000066;
    font-size: 14px;
    font-weight: 600;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
`;

/** In an upright box the race is above the table. In a sideways box it is beside the table. */
const gameLayoutStyles = css`
  .layout {
    --_gap: clamp(4px, 1.2cqmin, 8px);
    --_bar: clamp(36px, 7.4cqh, 56px);
    --_tray: clamp(46px, min(10.5cqh, 15cqw), 76px);
    --_controls: var(--_tray);
    --_actions: clamp(30px, 5.4cqh, 44px);
    /*
     * The rows of the two bars. own-content.styles.ts changes these three variables when the page
     * supplies a bar of its own.
     */
    --_top-row: var(--_bar);
    --_controls-row: var(--_controls);
    --_least-stage: 0px;
    /* The table is as tall as its heading and its rows of hands together. */
    --_table: calc(clamp(56px, 9.4cqh, 76px) + max(var(--_rows), var(--_seats) * 28px));
    --_rows: min(var(--_seats) * 10cqh, var(--_seats) * 2.2cqh + 23.4cqh);
    position: relative;
    display: grid;
    grid-template:
      'top' var(--_top-row)
      'stage' minmax(var(--_least-stage), 1fr)
      'table' minmax(0, var(--_table))
      'actions' var(--_actions)
      'controls' var(--_controls-row) / minmax(0, 1fr);
    gap: var(--_gap);
    height: 100cqh;
    padding: var(--_gap);
    font-size: 13px;
  }
  .layout.table {
    --_rows: min(var(--_seats) * 20cqh, 43cqh);
  }
  .top {
    ${boardColors}
    display: flex;
    grid-area: top;
    padding: 3px;
    border-radius: calc(var(--_radius) * 0.75);
    background: ${polish} var(--_board);
    box-shadow: ${inlaidEdge};
    color: var(--_board-text);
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
  /*
   * The toolbar has the surface colour, because the page's links and buttons are styled for that
   * background. The margins are on the slotted elements, so an empty toolbar takes no space.
   */
  .toolbar {
    gap: 0;
    border-radius: calc(var(--_radius) * 0.5);
    background: var(--_surface);
    color: var(--_text);
  }
  slot[name='toolbar']::slotted(*) {
    min-width: 0;
    max-height: 100%;
    margin-inline: var(--_gap);
  }
  hedge-settings {
    --_opener-size: calc(var(--_bar) - 6px);
    --_opener-border: transparent;
    --_opener-focus: currentColor;
  }
  .stage {
    grid-area: stage;
    min-width: 0;
    min-height: 0;
  }
  hedge-fence-track {
    border-radius: var(--_radius);
    box-shadow:
      0 0 0 1px color-mix(in srgb, var(--_rail) 60%, transparent),
      0 1px 3px #00000059;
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
  /* An SVG that has only a viewBox has no size of its own. */
  slot[name='logo']::slotted(:is(img, svg):not([height])) {
    height: 100%;
  }
  hedge-message {
    flex: 1;
    min-width: 0;
  }
  /* The tray holds the chips and the Run button. */
  .controls {
    ${woodPanel}
    --_inset: calc(var(--_tray) * 0.1 + 2px);
    display: grid;
    grid-area: controls;
    grid-template: var(--_tray) / minmax(0, 1fr) clamp(66px, 22%, 200px);
    gap: 0 var(--_inset);
    padding: 0 var(--_inset);
  }
  hedge-run-button {
    margin: var(--_inset) 0;
  }
  @media (forced-colors: active) {
    .top,
    .controls {
      outline: 1px solid;
      outline-offset: -1px;
    }
  }
`;

export const gameStyles = [
  baseStyles,
  buttonStyles,
  fitStyles,
  feltStyles,
  actionBarStyles,
  gameBoxStyles,
  gameLayoutStyles,
  layoutShapeStyles,
  ownBarStyles,
];
