import { css } from 'lit';
import { goldPlate } from '../../theme/cabinet.styles.js';
import { shadeOf } from '../../theme/colors.js';
import { feltPanel, raisedPlate, sunkPlate } from './panel.styles.js';

/** The colours and text styles of a hand. `hand-layout.styles.ts` places its pieces. */
export const handStyles = css`
  .hand {
    ${feltPanel}
  }
  @supports selector(:dir(rtl)) {
    .hand:dir(rtl) {
      --_onward: to left;
    }
  }
  /* The runner's colour extends from its number onto the start of a row, behind the cards. */
  :host([data-fill]) :where(.hand:not(.dead, .winner)) {
    --_tint: color-mix(in srgb, var(--_silk) 26%, transparent);
  }
  .body {
    border: 0;
    border-radius: inherit;
    text-align: inherit;
  }
  /* The button's cursor changes at every stage. If the cards inherited it, every shape would be restyled. */
  button .panel {
    cursor: default;
    pointer-events: none;
  }
  .body:focus-visible {
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 5px #000;
  }
  [part~='backed']:where(:not(.dead)) {
    box-shadow: 0 0 0 1.5px var(--_gold);
  }
  .hand.winner {
    background:
      linear-gradient(color-mix(in srgb, var(--_win) 14%, transparent), #0000),
      linear-gradient(var(--_hand), var(--_hand)) ${shadeOf('var(--_felt)', 20)};
    box-shadow:
      0 0 0 2px var(--_win),
      0 0 12px color-mix(in srgb, var(--_win) 53%, transparent);
  }
  .number {
    background: var(--_silk);
    box-shadow:
      inset 0 0 0 1px #ffffff2e,
      inset 0 8px 8px -6px #ffffff59,
      inset 0 -8px 8px -6px #00000059;
    color: var(--_silk-ink);
  }
  .number b {
    font-size: 1.2em;
    font-weight: 800;
    line-height: 1;
  }
  .body[aria-disabled='false'] ~ .number {
    cursor: pointer;
  }
  .cancel {
    border: 0;
    color: var(--_silk-ink);
  }
  .cancel:focus-visible {
    outline-color: currentColor;
    outline-offset: -2px;
  }
  .cancel .icon {
    width: 17px;
    height: 17px;
    padding: 3.5px;
    border-radius: 50%;
    background: var(--_silk-ink);
    box-shadow: 0 0 0 1.5px var(--_silk);
    stroke: var(--_silk);
    stroke-width: 4;
  }
  /* A winning hand's unused card is not dimmed, because the hand would look as if it had lost. */
  .winner hedge-card.spare {
    filter: none;
  }
  .place {
    border-radius: 9% / 6%;
    background: color-mix(in srgb, currentColor 4%, transparent);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 18%, transparent);
  }
  /* An empty place is marked with a horseshoe: a ring that is open at the top. */
  .place:empty::before {
    content: '';
    position: absolute;
    inset: 32% 27%;
    background: radial-gradient(closest-side, #0000 54%, currentColor 60% 94%, #0000);
    clip-path: polygon(0 12%, 30% 4%, 50% 50%, 70% 4%, 100% 12%, 100% 100%, 0 100%);
    opacity: 0.16;
  }

  /* The price plate is raised while it takes bets, and sunk into the panel while it does not. */
  .odds {
    ${sunkPlate}
    border-radius: calc(var(--_corner) * 0.7);
    text-align: center;
  }
  /* Before the deal, a dash is shown in place of the price. */
  .odds .fit > :empty::before {
    content: '';
    display: block;
    width: 1.4em;
    margin: auto;
    border-top: 0.2em solid;
    opacity: 0.25;
  }
  .odds.priced {
    ${raisedPlate}
  }
  [aria-disabled='true'] .priced {
    ${sunkPlate}
  }
  [aria-disabled='false']:active .priced {
    box-shadow: inset 0 2px 5px #00000073;
  }
  @media (hover: hover) {
    .body[aria-disabled='false']:hover {
      background: #ffffff0f;
    }
  }
  .winner .odds {
    ${goldPlate}
  }
  .cant-lose .odds {
    background: #a9ecbc;
    box-shadow: none;
    color: #04240f;
  }
  .price {
    display: block;
    font-size: max(var(--_least) * 13 / 11, var(--_price-size, 1.6em));
    font-weight: 800;
    line-height: 1;
    white-space: nowrap;
  }
  .price small {
    font-size: max(var(--_least), 0.6em);
    line-height: 1;
  }
  /* A triangle shows which way the price has moved since the last stage. */
  :is(.rising, .falling)::before {
    content: '';
    display: inline-block;
    width: 0.4em;
    height: 0.36em;
    margin: 0 0.12em 0.16em 0;
    background: currentColor;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .falling::before {
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .chance {
    display: block;
    font-size: max(var(--_least), 0.85em);
    font-weight: 500;
    line-height: 1.1;
    white-space: nowrap;
  }
  .odds .tag {
    display: block;
    line-height: 1.1;
  }

  /* Each fact moves to a line of its own before it breaks in the middle. */
  .line,
  .position,
  .stakes {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: var(--_justify, center);
    gap: var(--_line-gap, 1px) 0.6em;
  }
  .position {
    column-gap: 0.3em;
  }
  .details * {
    line-height: 1.15;
  }
  .line + .line > * {
    margin-top: var(--_line-gap, 1px);
  }
  .name {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .details .tag {
    padding: 0 0.4em;
    border-radius: 1em;
    box-shadow: 0 0 0 1px;
    white-space: nowrap;
  }
  .details :is(.tag, small) {
    font-size: max(var(--_least), 0.85em);
  }
  .money {
    font-size: max(var(--_least) * 13 / 11, 1em);
  }
  .position .money {
    font-size: max(var(--_least) * 13 / 11, 1.15em);
  }
  .details .tag,
  .stakes,
  .total {
    color: var(--_win);
  }
  .cover {
    color: var(--_loss);
    font-weight: 600;
  }
  .dead .details {
    opacity: 0.75;
  }
  .dead .money {
    color: inherit;
  }
  /* A hand that is out cannot win, so its figure must not look like a risk. */
  .dead .signed {
    padding: 0;
    background: none;
    color: inherit;
    font-weight: 400;
    text-decoration: line-through;
  }
  .dead .position small {
    display: none;
  }
  .stake {
    --_chip-size: 1em;
    display: inline-flex;
    align-items: baseline;
    gap: 0.25em;
    font-weight: 700;
    white-space: nowrap;
  }
  .stake .chip {
    align-self: center;
    box-shadow: none;
  }
  @media (forced-colors: active) {
    .hand,
    .odds,
    .number {
      outline: 1px solid;
    }
    .winner {
      outline: 3px solid Highlight;
    }
    .price::before {
      forced-color-adjust: none;
      background: CanvasText;
    }
    .cancel .icon {
      stroke: currentColor;
    }
  }
`;
