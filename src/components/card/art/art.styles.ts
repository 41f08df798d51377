import { css } from 'lit';
import { inkOn } from '../../../theme/colors.js';
import { SUIT_COLORS } from '../suit-colors.js';
import { courtStyles } from './courts/courts.styles.js';

/** Paints `cardFace` and `cardBack`. They need an inline-size container as wide as the card. */
export const cardArtStyles = css`
  ${courtStyles}
  .card-art {
    display: block;
    width: 100%;
    height: 100%;
    color: ${SUIT_COLORS.black};
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  [data-suit='h'],
  [data-suit='d'] {
    color: ${SUIT_COLORS.red};
  }
  .four-colour [data-suit='d'] {
    color: ${SUIT_COLORS.blue};
  }
  .four-colour [data-suit='c'] {
    color: ${SUIT_COLORS.green};
  }
  .pip {
    fill: currentColor;
  }
  .numeral {
    stroke: currentColor;
    stroke-width: 5.4;
  }
  .laurel {
    fill: #c79a2e;
  }
  .scrollwork {
    stroke: #f0d48a;
    stroke-width: 0.8;
  }
  .compact-face {
    display: none;
  }
  /* A card under 52 px wide is too small for pips or a whole figure. */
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
    .figure {
      stroke-width: 1.6;
    }
  }
  .back {
    --_back-ink: ${inkOn('var(--_card-back)')};
    /* This gives pale gold on a dark back, and bronze on a light one. */
    --_back-gilt: color-mix(in srgb, var(--_back-ink) 48%, #e2ac1e);
  }
  .back-ground {
    fill: var(--_card-back);
  }
  .back-lattice {
    stroke: var(--_back-ink);
    stroke-opacity: 0.32;
    stroke-width: 2;
  }
  .back-line {
    stroke: var(--_back-gilt);
    stroke-width: 3;
  }
  .back-horseshoe {
    stroke: var(--_back-gilt);
    stroke-width: 11;
  }
  .back-nails {
    stroke: var(--_card-back);
    stroke-width: 3.5;
  }
`;
