import { css } from 'lit';
import { widthContainer } from '../../theme/tokens.js';

/** Rows have fixed heights, so that the table's holds through a round. */
export const handStyles = css`
  :host {
    width: 150px;
  }
  .sizer {
    ${widthContainer}
  }
  .hand {
    position: relative;
    display: block;
    width: 100%;
    padding: clamp(4px, 4cqw, 8px);
    border: 1px solid #ffffff38;
    border-radius: calc(var(--_radius) * 0.75);
    background: lch(from var(--_felt) min(l, 17) min(c, 22) h);
    color: #fff;
    /* In pixels: under a zoomed ancestor, WebKit zooms container units twice. */
    font-size: var(--_hand-font, 11px);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  @container (width >= 6.4em) {
    .hand {
      font-size: var(--_hand-font, 13px);
    }
  }
  /* The button's cursor changes at every stage, and would restyle each shape of its cards. */
  button .panel {
    cursor: default;
    pointer-events: none;
  }
  .panel {
    display: grid;
    grid-template: var(--_hand-grid, 'head' 'cards' 'odds' / minmax(0, 1fr));
    align-items: center;
    gap: 2px 4px;
  }
  button[aria-disabled='false'] {
    border-color: #ffffff70;
    box-shadow: 0 2px 4px #0006;
  }
  button[aria-disabled='false']:active {
    box-shadow: inset 0 2px 8px #000a;
  }
  @media (hover: hover) {
    button[aria-disabled='false']:hover {
      border-color: var(--_gold);
    }
  }
  .hand:focus-visible {
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 5px #000;
  }
  .hand.winner {
    border-color: var(--_gold);
    box-shadow: 0 0 0 2px var(--_gold);
  }
  @media (forced-colors: active) {
    .hand.hand {
      border-color: CanvasText;
    }
    .winner:not(:focus-visible) {
      outline: 3px solid Highlight;
    }
  }
  .head {
    display: flex;
    grid-area: head;
    align-items: center;
    justify-content: space-between;
    gap: 2px;
    height: 1.8em;
    margin-bottom: 2px;
  }
  [data-silk] {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border: 1px solid #fffa;
    border-radius: 50%;
    background: var(--_silk);
    color: var(--_silk-ink);
    font-size: 1.2em;
  }
  .tag,
  .line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tag {
    margin-inline-start: auto;
    padding: 0.1em 0.35em;
    border: 1px solid;
    border-radius: 1em;
    font-size: max(10px, 0.85em);
    font-weight: 700;
  }
  .favourite .tag,
  .price,
  .winner .paid b {
    color: var(--_gold);
  }
  :is(.winner, .cant-lose) .tag {
    border-color: transparent;
    background: var(--_gold);
    color: #231a00;
  }
  .cant-lose .tag {
    background: #a8f0c0;
  }
  .cards {
    display: flex;
    grid-area: cards;
    align-items: start;
    justify-content: center;
    gap: 3px;
    direction: ltr;
  }
  .place {
    position: relative;
    flex: 0 1 92px;
    aspect-ratio: 5 / 7;
    border-radius: 9% / 6%;
    box-shadow: inset 0 0 0 1px #ffffff30;
  }
  hedge-card {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
  }
  .odds,
  .money {
    display: flex;
    height: 3.6em;
    overflow: hidden;
  }
  .odds {
    grid-area: odds;
    flex-direction: column;
    justify-content: center;
  }
  .money {
    grid-column: var(--_hand-money, 1 / -1);
    flex-wrap: wrap;
    place-content: center;
    align-items: end;
  }
  .money > * {
    width: 100%;
  }
  .price {
    height: 1.15em;
    font-size: 2em;
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
  }
  .price small {
    font-size: 0.6em;
    font-weight: 600;
  }
  .chance {
    display: block;
    height: 1.25em;
    white-space: normal;
  }
  .stake {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.4em;
    height: 2.3em;
  }
  .stake b {
    font-size: 1.2em;
  }
  /* Seen from the side of the table, so each chip is squashed and shows its edge. */
  .stack {
    --_chip-size: 2em;
    display: flex;
    flex: none;
    flex-direction: column-reverse;
    margin-bottom: -0.3em;
  }
  .chip {
    margin-top: -1.82em;
    transform: scaleY(0.55);
  }
  .name {
    display: grid;
    align-content: safe center;
    height: 100%;
    font-weight: 600;
    line-height: 1.2;
    text-wrap: balance;
  }
  .paid {
    display: flex;
    justify-content: space-between;
    gap: 2px;
    height: 1.25em;
    overflow: hidden;
    font-size: 0.92em;
    text-align: start;
  }
  /* Where the price does not fit, it wraps out of sight. */
  .paid > * > *,
  .paid b {
    white-space: nowrap;
  }
  .paid bdi + bdi {
    color: #fffc;
  }
`;
