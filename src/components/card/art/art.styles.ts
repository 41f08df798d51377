import { css } from 'lit';
import { inkOn } from '../../../theme/colors.js';

/** Paints `cardFace` and `cardBack`. They need an inline-size container as wide as the card. */
export const cardArtStyles = css`
  .card-art {
    display: block;
    width: 100%;
    height: 100%;
    color: #112;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    --_robe: #247;
    --_trim: #c23;
  }
  [data-suit='h'],
  [data-suit='d'] {
    color: #c13;
    --_robe: #c23;
    --_trim: #247;
  }
  [data-suit='c'] {
    --_robe: #264;
  }
  [data-suit='d'] {
    --_robe: #b52;
  }
  .four-colour [data-suit='d'] {
    color: #15c;
    --_robe: #1c5fd0;
    --_trim: #c23;
  }
  .four-colour [data-suit='c'] {
    color: #173;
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
    stroke: #223;
    stroke-width: 1.3;
  }
  .court-frame {
    fill: #fed;
    stroke: var(--_robe);
  }
  .robe {
    fill: var(--_robe);
  }
  .trim {
    fill: var(--_trim);
  }
  .gold {
    fill: #eb4;
  }
  .skin {
    fill: #fdc;
  }
  .hair {
    fill: #b63;
  }
  .grey {
    fill: #ddd;
  }
  .linen {
    fill: #fff;
  }
  .eyes {
    stroke-width: 3.6;
  }
  .pearls {
    stroke: #eb4;
    stroke-width: 4.5;
    stroke-dasharray: 0 7;
  }
  .back {
    --_back-ink: ${inkOn('var(--_card-back)')};
    /* Pale gold on a dark back, and bronze on a light one. */
    --_back-gilt: color-mix(in srgb, var(--_back-ink) 48%, #da2);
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
`;
