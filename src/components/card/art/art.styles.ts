import { css } from 'lit';
import { inkOn } from '../../../theme/colors.js';

/** Paints `cardFace` and `cardBack`. They need an inline-size container as wide as the card. */
export const cardArtStyles = css`
  .card-art {
    display: block;
    width: 100%;
    height: 100%;
    color: #17181d;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    --_robe: #27407c;
    --_trim: #c8202f;
  }
  [data-suit='h'],
  [data-suit='d'] {
    color: #c8102e;
    --_robe: #c8202f;
    --_trim: #27407c;
  }
  [data-suit='c'] {
    --_robe: #1f6b4a;
  }
  [data-suit='d'] {
    --_robe: #b8501c;
  }
  .four-colour [data-suit='d'] {
    color: #0b57d0;
    --_robe: #1c5fd0;
    --_trim: #c8202f;
  }
  .four-colour [data-suit='c'] {
    color: #0a7431;
  }
  .pip {
    fill: currentColor;
  }
  .numeral {
    stroke: currentColor;
    stroke-width: 5.8;
  }
  .compact-face {
    display: none;
  }
  @container (width < 2.6em) {
    .full-face {
      display: none;
    }
    .compact-face {
      display: inline;
    }
    .numeral {
      stroke-width: 6.4;
    }
  }
  .figure {
    stroke: #23202e;
    stroke-width: 1.3;
  }
  .court-frame {
    fill: #fbf3dc;
    stroke: var(--_robe);
  }
  .robe {
    fill: var(--_robe);
  }
  .trim {
    fill: var(--_trim);
  }
  .gold {
    fill: #f2bf3c;
  }
  .skin {
    fill: #fde3c8;
  }
  .hair {
    fill: #b4692c;
  }
  .grey {
    fill: #dcdde3;
  }
  .linen {
    fill: #fff;
  }
  .leaf {
    fill: #3f9a4d;
  }
  .ruby {
    fill: #d6283a;
    stroke-width: 0.6;
  }
  .eyes {
    stroke-width: 3.6;
  }
  .ermine {
    stroke-width: 3;
    stroke-dasharray: 2 9;
  }
  .pearls {
    stroke: #f2bf3c;
    stroke-width: 4.5;
    stroke-dasharray: 0 7;
  }
  .scroll {
    stroke: #f0d48a;
    stroke-width: 0.8;
  }
  .back {
    --_back-ink: ${inkOn('var(--_card-back)')};
    /* Pale gold on a dark back, and bronze on a light one. */
    --_back-gilt: color-mix(in srgb, var(--_back-ink) 48%, #e2ac1e);
  }
  .back-ground {
    fill: var(--_card-back);
  }
  .back-lattice {
    stroke: var(--_back-ink);
    opacity: 0.4;
    stroke-width: 2;
  }
  .back-line {
    stroke: var(--_back-gilt);
    stroke-width: 3;
  }
  .back-shoe {
    stroke: var(--_back-gilt);
    stroke-width: 11;
  }
  .back-nails {
    stroke: var(--_card-back);
    stroke-width: 3.5;
    stroke-dasharray: 0 9.8;
  }
`;
