import { css, unsafeCSS } from 'lit';
import { range } from '../../data/range.js';
import { SCENE_WIDTH } from '../geometry.js';

/**
 * These variables are used many times in each shot. Registered as numbers, they are calculated once.
 * Otherwise the browser would parse their whole formula again at every use.
 */
export const LAYOUT_NUMBERS = [
  '--_hedge-near-edge',
  '--_hedge-far-edge',
  '--_hedge-horse-scale',
  '--_hedge-lane-gap',
];

const LOWEST_SCENE = 112;
const HEIGHT_STEP = 16;

/**
 * The camera's zoom is a ratio of two lengths, which CSS cannot yet calculate in every browser that
 * we support. So these queries give the box's height as a plain number, rounded down to a step. The
 * few units that are left over become sky.
 */
const heightOfBox = unsafeCSS(
  range(43)
    .map((step) => LOWEST_SCENE + step * HEIGHT_STEP)
    .map(
      (height) =>
        `@container (aspect-ratio <= ${SCENE_WIDTH}/${height}){:host([data-fill]) .course{--_height:${height}}}`,
    )
    .join(''),
);

/**
 * The heights in the scene. They are plain numbers in scene units, measured down from the top, and
 * `--_u` is the length of one unit. `renderScene` sets the variables that depend on the lanes.
 */
export const layoutStyles = css`
  .scene {
    --_u: calc(100cqw / ${SCENE_WIDTH});
    container-type: inline-size;
    contain-intrinsic-inline-size: 680px;
    border-radius: var(--_radius);
    /* The queries below are in ems of 20 px: see widthContainer. */
    font-size: 20px;
  }
  .course {
    --_height: var(--_own-height);
    --_caption-height: 36;
    /* The posts and cards stand on the bank below the turf. In a very low scene they overlap it. */
    --_bank-height: min(76, var(--_height) * 0.4 - 30);
    --_hedge-near-edge: calc(var(--_height) - var(--_bank-height));
    --_hedge-far-edge: calc(var(--_hedge-near-edge) - var(--_depth) * var(--_hedge-lane-gap));
    /* Horses shrink only when the lanes would leave no room for the stands or for the caption. */
    --_hedge-horse-scale: min(
      1,
      (var(--_height) * 0.86 - var(--_bank-height)) / (var(--_depth) * var(--_least-lane-gap)),
      (var(--_hedge-near-edge) - 16) / ((var(--_depth) - 0.8) * var(--_least-lane-gap) + 90)
    );
    --_hedge-lane-gap: clamp(
      var(--_least-lane-gap) * var(--_hedge-horse-scale),
      (var(--_height) * 0.52 - var(--_bank-height)) / var(--_depth),
      52
    );
    --_horizon: (var(--_hedge-far-edge) - 17);
    /* The lengths of one unit of a horse's drawing, of the stands' drawing, and of text. */
    --_horse-unit: calc(var(--_hedge-horse-scale) * var(--_u));
    --_stand-unit: calc(clamp(0.7, var(--_horizon) / 170, 1.2) * var(--_u));
    --_text-unit: var(--_u);
    height: calc(var(--_height) * var(--_u));
  }
  /* A caption keeps a readable size, so it takes more of a narrow scene. */
  @container (width < 24em) {
    .course {
      --_caption-height: 50;
    }
  }
  :host([data-fill]) .scene {
    container-type: size;
    height: 100%;
  }
  :host([data-fill]) .course {
    --_height: ${LOWEST_SCENE};
    height: 100cqh;
  }
  ${heightOfBox}
  /* In a very low scene, a caption would cover the horses. */
  @container (aspect-ratio > 3.4) {
    :host([data-fill]) .course {
      --_caption-height: 4;
    }
    :host([data-fill]) [part='caption'] {
      display: none;
    }
  }

  /* Under a zoomed ancestor, WebKit zooms a container unit twice when it is used in a font size.
     Dividing by a length of one pixel cancels the extra zoom. */
  @supports (background: -webkit-named-image(i)) {
    .course {
      --_hedge-unit: var(--_u);
      --_hedge-pixel: 1px;
      --_text-unit: calc(1px * tan(atan2(var(--_hedge-unit), var(--_hedge-pixel))));
    }
  }
`;
