import { css } from 'lit';
import { plainText } from '../../theme/text.styles.js';
import { FLAG_HEIGHT } from '../art/fence.js';
import { INFIELD_HEIGHT, INFIELD_WIDTH } from '../art/infield.js';
import { HILLS_WIDTH } from '../art/landscape.js';
import { STANDS_FINISH, STANDS_WIDTH } from '../art/stands.js';
import { GROUND_WIDTH } from '../art/turf.js';
import { FENCE_WIDTH, FINISH_LINE_WIDTH, SCENE_WIDTH, SLANT } from '../geometry.js';
import { FINISH_IN_STANDS } from '../places.js';

/** Places the scenery and the fences. `layout.styles.ts` defines the variables that it uses. */
export const courseStyles = css`
  .course {
    --_above-horizon: calc((var(--_height) - var(--_horizon)) * var(--_u));
    position: relative;
    overflow: clip;
    isolation: isolate;
    border-radius: inherit;
    background:
      radial-gradient(circle at 82% 0, var(--_sun), #0000 34%),
      linear-gradient(to top, var(--_low-sky) calc(var(--_above-horizon) + 8%), var(--_sky));
    ${plainText}
    font-weight: 800;
    white-space: nowrap;
    -webkit-user-select: none;
    user-select: none;
    /* This is a picture, and system colours would flatten it. */
    forced-color-adjust: none;
  }
  .course :where(div, svg) {
    position: absolute;
  }
  .course svg {
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .course :where(div) > svg:where([class='']),
  .stretched {
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .course [data-hidden] {
    visibility: hidden;
  }
  /* A browser's forced dark mode would repaint the silks, the numbers and the signs. */
  .runner,
  .group,
  .tray,
  .top-bar,
  [part='progress'] {
    color-scheme: only light;
  }

  .camera {
    inset: auto 0 0;
    height: calc(var(--_height) * var(--_u));
    transform: var(--_shot);
    transform-origin: 0 0;
  }
  .layer {
    inset: 0;
    transform: translate(calc(var(--_x, 0) * 100% / ${SCENE_WIDTH}));
    pointer-events: none;
  }
  /* These variables are inherited. Without the resets, a new value would restyle every shape. */
  .camera > * {
    --_shot: none;
    --_shot-before: none;
    --_shot-finish-line: none;
    --_shot-after: none;
  }
  .layer > * {
    --_x: 0;
  }

  .sky {
    bottom: var(--_above-horizon);
    width: 100%;
  }
  .hills,
  .stands {
    bottom: var(--_above-horizon);
    height: calc(150 * var(--_stand-unit));
  }
  .hills {
    width: calc(${HILLS_WIDTH} * var(--_u));
    height: calc(150 * var(--_u));
  }
  /* Whatever the size of the stands, the same part of the grandstand is opposite the finish. */
  .stands {
    left: calc(${FINISH_IN_STANDS} * var(--_u) - ${STANDS_FINISH} * var(--_stand-unit));
    width: calc(${STANDS_WIDTH} * var(--_stand-unit));
  }
  .stands > div {
    inset: 0;
  }
  .flashes {
    opacity: 0;
  }
  .infield {
    top: calc((var(--_hedge-far-edge) - ${INFIELD_HEIGHT + 4}) * var(--_u));
    width: calc(${INFIELD_WIDTH} * var(--_u));
    height: calc(${INFIELD_HEIGHT} * var(--_u));
  }
  .infield::before {
    content: '';
    position: absolute;
    inset: calc(${INFIELD_HEIGHT - 14} * var(--_u)) 0 calc(-6 * var(--_u));
    background: var(--_infield);
  }

  .ground > svg {
    width: calc(${GROUND_WIDTH} * var(--_u));
  }
  .dirt,
  .across {
    top: calc(var(--_hedge-far-edge) * var(--_u));
    height: calc(var(--_depth) * var(--_hedge-lane-gap) * var(--_u));
  }
  .dirt {
    background: linear-gradient(#0a2a1426, var(--_floodlight) 30%, #0000 75%, #06200f26)
      var(--_dirt);
  }
  .far-rail {
    top: calc((var(--_hedge-far-edge) - 23) * var(--_u));
  }
  .near-bank {
    top: calc((var(--_hedge-near-edge) - 10) * var(--_u));
  }

  /* Something that crosses the course stretches with it, but its two ends keep their shape. */
  .across {
    width: calc(${FENCE_WIDTH} * var(--_u));
  }
  .far-end,
  .near-end,
  .fence {
    width: calc(100 * var(--_u));
    height: calc(100 * var(--_u));
  }
  .near-end,
  .fence {
    top: 100%;
  }
  /* WebKit cuts off a faint fence at the top of this box. The border makes room for the flag. */
  [part='fence'] > div {
    inset: calc(${-FLAG_HEIGHT} * var(--_u)) 0 0;
    border-top: calc(${FLAG_HEIGHT} * var(--_u)) solid #0000;
  }
  /* A fence is only as tall as the horses need. Each slice is sheared to reach across the course. */
  .fence > g > * {
    --_shear: calc(var(--_depth) * var(--_hedge-lane-gap) / ${SLANT});
    transform: matrix(1, var(--_shear), 0, var(--_hedge-horse-scale), 0, 0);
  }
  [part='fence'] :is(.fence, .far-end) > path {
    transform: scaleY(var(--_hedge-horse-scale));
  }
  .start {
    width: calc(var(--_slant) * var(--_u));
  }
  .start > .near-end {
    left: 100%;
  }
  .tape {
    inset: calc(-42 * var(--_u)) 0 calc(42 * var(--_u));
  }
  .faint {
    opacity: 0.96;
  }
  [part='finish'] {
    width: calc(${SLANT + FINISH_LINE_WIDTH} * var(--_u));
  }
`;
