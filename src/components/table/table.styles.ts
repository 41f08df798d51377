import { css } from 'lit';
import { plainText } from '../../theme/text.styles.js';
import { fillsItsPlace, widthContainer } from '../../theme/tokens.js';

/** The hands sit side by side as tiles. With `data-fill` they are rows, one above another. */
export const tableStyles = css`
  :host {
    ${fillsItsPlace}
  }
  .table {
    ${widthContainer}
    contain-intrinsic-inline-size: 680px;
  }
  .felt {
    ${plainText}
    --_gap: clamp(4px, 1.5cqw, 14px);
    display: grid;
    align-content: space-evenly;
    gap: var(--_gap);
    height: 100%;
    padding: calc(var(--_edge) + var(--_gap));
    font-size: 15px;
    /* Cards in flight are raised above the seats. Isolation keeps them under the page's own menus. */
    --_card-layer: 1;
    isolation: isolate;
    /*
     * Clip the cards. Their paths are measured once, so a card could fly outside a table that
     * becomes narrower during the deal.
     */
    overflow: clip;
  }
  /* Cards leave the shoe to the left, so the shoe stays on the right in every language. */
  .dealer {
    position: relative;
    display: grid;
    align-items: center;
    min-height: calc(var(--_shoe) / 1.5);
    padding-right: calc(var(--_shoe) + var(--_gap));
    --_shoe: clamp(56px, 13cqw, 96px);
  }
  .dealer > :first-child {
    min-width: 0;
  }
  .shoe {
    position: absolute;
    inset: 0 0 0 auto;
    width: var(--_shoe);
    height: calc(var(--_shoe) / 1.5);
    margin: auto 0;
  }
  .seats {
    --_across: 3;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_gap);
  }
  .seat {
    position: relative;
    width: min(200px, (100% + var(--_gap)) / var(--_across) - var(--_gap) - 0.1px);
  }
  hedge-hand {
    width: 100%;
  }
  .glow {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--_radius) * 0.6);
    box-shadow:
      0 0 18px 6px var(--_gold),
      inset 0 0 16px var(--_gold);
    opacity: 0;
    pointer-events: none;
  }
  .seats:is([data-seats='2'], [data-seats='4']) {
    --_across: 2;
  }
  @container (width >= 20em) {
    .seats:is([data-seats='4'], [data-seats='7'], [data-seats='8'], [data-seats='10']) {
      --_across: 4;
    }
  }
  @container (width >= 26em) {
    .seats:is([data-seats='5'], [data-seats='9'], [data-seats='10']) {
      --_across: 5;
    }
  }
  @container (width >= 31em) {
    .seats[data-seats='6'] {
      --_across: 6;
    }
  }

  :host([data-fill]) {
    grid-template-rows: minmax(0, 1fr);
  }
  :host([data-fill])::after {
    display: none;
  }
  :host([data-fill]) .table {
    container-type: size;
  }
  :host([data-fill]) .felt {
    --_rail-width: clamp(3px, 1.2cqmin + 0.5px, 9px);
    --_gap: clamp(2px, 1.4cqh, 10px);
    grid-template: var(--_heading) minmax(0, 1fr) / minmax(0, 1fr);
    --_heading: clamp(40px, 13cqh, 84px);
    font-size: 13px;
  }
  @container (width >= 19em) and (height >= 17em) {
    :host([data-fill]) .felt {
      font-size: 16px;
    }
  }
  @container (width >= 23em) and (height >= 26em) {
    :host([data-fill]) .felt {
      font-size: 19px;
    }
  }
  :host([data-fill]) .dealer {
    --_shoe: min(var(--_heading) * 1.3, 15cqw);
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: stretch;
  }
  /*
   * A message or a board that the page puts beside the shoe must fit the heading. These rules use
   * percentages, because WebKit measures a slotted element's container units against the window.
   */
  :host([data-fill='contain']) ::slotted(:is(hedge-message, hedge-board)) {
    --_message-height: 100%;
    height: 100%;
  }
  :host([data-fill='contain']) ::slotted(hedge-board) {
    min-width: 0;
    max-width: 100%;
    aspect-ratio: 3.8;
    margin-inline: auto;
  }
  :host([data-fill]) .seats {
    flex-flow: column;
  }
  :host([data-fill]) .seat {
    flex: 1;
    width: auto;
    min-height: 0;
  }
  /* A wide, low table puts two or three hands in each row. */
  @container (width >= 36em) {
    :host([data-fill]) .felt {
      --_heading: 52px;
      font-size: 17px;
    }
    :host([data-fill]) .seats {
      flex-flow: row wrap;
    }
    :host([data-fill]) .seats:not([data-seats='2'], [data-seats='4']) {
      --_across: 3;
    }
    :host([data-fill]) [data-seats='4'] {
      --_across: 2;
    }
    :host([data-fill]) .seat {
      flex: none;
      width: calc((100% + var(--_gap)) / var(--_across) - var(--_gap) - 0.1px);
    }
  }
  hedge-hand[data-fill] {
    position: absolute;
    inset: 0;
  }
`;
