import { css } from 'lit';
import { inkOn, shadeOf } from '../../theme/colors.js';
import { plainText } from '../../theme/text.styles.js';

/** How a hand looks. `hand-layout.styles.ts` has where its pieces go. */
export const handStyles = css`
  .hand {
    ${plainText}
    --_corner: calc(var(--_radius) * 0.6);
    border-radius: var(--_corner);
    background: ${shadeOf('var(--_felt)', 14)};
    box-shadow:
      0 0 0 1px #fff2,
      0 2px 4px #0006;
    color: #fff;
  }
  .body {
    border: 0;
    border-radius: inherit;
    text-align: inherit;
  }
  /* The button's cursor changes at every stage, and would restyle each shape of its cards. */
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
    background: ${shadeOf('var(--_felt)', 24)};
    box-shadow:
      0 0 0 2px var(--_gold),
      0 0 12px #fd68;
  }
  .number {
    background: var(--_silk);
    box-shadow: inset 0 0 0 1px #fff3;
    color: var(--_silk-ink);
  }
  .number b {
    font-size: 1.2em;
    font-weight: 800;
    line-height: 1;
  }
  .number button {
    border: 0;
    border-radius: inherit;
  }
  .number button:focus-visible {
    outline-color: currentColor;
    outline-offset: -3px;
  }
  .number .icon {
    width: 1.15em;
    height: 1.15em;
    padding: 0.2em;
    border-radius: 50%;
    background: var(--_silk-ink);
    stroke: var(--_silk);
    stroke-width: 4;
  }
  /* A winner's spare card must not look beaten. */
  .winner hedge-card.spare {
    filter: none;
  }
  .place {
    border-radius: 9% / 6%;
    box-shadow: inset 0 0 0 1px #fff3;
  }

  .odds {
    border-radius: calc(var(--_corner) * 0.7);
    background: #fff1;
    text-align: center;
  }
  .odds.priced {
    background: var(--_price);
    box-shadow:
      inset 0 1px #fff8,
      inset 0 -2px #0003;
    color: ${inkOn('var(--_price)')};
  }
  [aria-disabled='true'] .priced {
    background: #fff1;
    box-shadow: none;
    color: inherit;
  }
  [aria-disabled='false']:active .priced {
    box-shadow: inset 0 2px 5px #0007;
  }
  @media (hover: hover) {
    .body[aria-disabled='false']:hover {
      background: #fff1;
    }
  }
  .winner .odds {
    background: var(--_gold);
    color: #220;
  }
  .cant-lose .odds {
    background: #aeb;
    color: #021;
  }
  .price {
    display: block;
    font-size: 1.6em;
    font-weight: 800;
    line-height: 1;
    white-space: nowrap;
  }
  .price small {
    font-size: 0.6em;
    line-height: 1;
  }
  /* The way that the price has moved since the last stage. */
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
    font-size: 0.85em;
    line-height: 1.15;
    white-space: nowrap;
  }
  .odds .tag {
    display: block;
    font-size: 1.1em;
    line-height: 1.1;
  }

  .line {
    display: block;
  }
  .details * {
    line-height: 1.2;
  }
  .line + .line {
    margin-top: 0.12em;
  }
  .name {
    margin-inline-end: 0.3em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .details .tag {
    display: inline-block;
    padding: 0 0.4em;
    border: 1px solid;
    border-radius: 1em;
    font-size: 0.85em;
  }
  .details .tag,
  .money {
    color: var(--_gold);
  }
  /* A phrase that must wrap goes to a line of its own first. */
  .holding {
    display: inline-block;
  }
  .dead .details {
    opacity: 0.75;
  }
  .dead .money {
    color: inherit;
  }
  .stake {
    --_chip-size: 1.05em;
    display: inline-flex;
    align-items: baseline;
    gap: 0.25em;
    margin-inline-end: 0.3em;
    font-weight: 700;
    white-space: nowrap;
  }
  .stake .chip {
    align-self: center;
    box-shadow: none;
  }
  .pays {
    display: inline-block;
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
    .number .icon {
      stroke: currentColor;
    }
  }
`;
