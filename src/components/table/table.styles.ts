import { css } from 'lit';
import { fillsItsPlace, widthContainer } from '../../theme/tokens.js';

export const tableStyles = css`
  :host {
    ${fillsItsPlace}
  }
  .table {
    ${widthContainer}
    contain-intrinsic-inline-size: 680px;
  }
  .felt {
    --_gap: clamp(4px, 1.5cqw, 14px);
    display: grid;
    align-content: space-evenly;
    gap: var(--_gap);
    height: 100%;
    padding: calc(9px + var(--_gap));
    color: lch(from var(--_felt) clamp(0, (55 - l) * 1000, 100) 0 0);
    font-size: 15px;
    /* Cards in flight pass over the seats, but never over the host's own menus. */
    isolation: isolate;
    /* Paths are measured once, and the table may narrow in mid-deal. */
    overflow: clip;
  }
  .dealer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(56px, 13cqw, 96px);
    align-items: center;
    gap: var(--_gap);
    direction: ltr;
  }
  .dealer:dir(rtl) > :first-child {
    direction: rtl;
  }
  .shoe {
    aspect-ratio: 3 / 2;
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
    border-radius: calc(var(--_radius) * 0.75);
    box-shadow:
      0 0 18px 6px var(--_gold),
      inset 0 0 16px var(--_gold);
    opacity: 0;
    pointer-events: none;
  }
  [data-seats='2'] {
    --_across: 2;
  }
  /* Four hands on a narrow table sit two abreast, each on its side. */
  @container (width < 24em) {
    [data-seats='4'] .seat {
      --_hand-grid: 'head head' 'cards odds' / minmax(0, 9fr) minmax(0, 11fr);
      --_hand-font: 11px;
      width: calc(50% - var(--_gap) / 2 - 0.1px);
    }
  }
  @container (width >= 24em) {
    [data-seats='4'] {
      --_across: 4;
    }
  }
  /* Under a wide track, height is scarce. */
  @container (width >= 31em) {
    :host([data-under-track]) :is([data-seats='2'], [data-seats='3']) .seat {
      --_hand-grid: 'cards head' 'cards odds' 'cards money' / minmax(0, 5fr) minmax(0, 4fr);
      --_hand-money: money;
      --_hand-font: 12px;
      width: min(280px, (100% + var(--_gap)) / var(--_across) - var(--_gap) - 0.1px);
    }
  }
  @container (width >= 30em) {
    [data-seats='5'] {
      --_across: 5;
    }
  }
  @container (width >= 34em) {
    [data-seats='6'] {
      --_across: 6;
    }
  }
`;
