import { css } from 'lit';
import { plainText } from '../../theme/text.styles.js';
import { FAR_MARGIN, FENCE_WIDTH, SLANT } from '../geometry.js';

/**
 * Bare numbers are scene units, as in geometry.ts, and `--_u` is the length of one. Every height
 * follows from `--_tall`, so the scene fills a box of any shape, and keeps right through a resize.
 */
export const courseStyles = css`
  .scene {
    --_u: calc(100cqw / 680);
    --_tall: calc(var(--_height) * var(--_u));
    container-type: inline-size;
    contain-intrinsic-inline-size: 680px;
    border-radius: var(--_radius);
  }
  :host([data-fill]) .scene {
    --_tall: 100cqh;
    container-type: size;
    height: 100%;
  }
  .course {
    --_verge: clamp(75 * var(--_u), var(--_tall) * 0.19, 110 * var(--_u));
    --_room: calc(var(--_tall) - var(--_verge));
    /* A horse's own unit. It shrinks only where lanes would be too close to show every head. */
    --_h: min(var(--_u), var(--_room) / (73 + 27 * var(--_depth)));
    --_pitch: clamp(
      27 * var(--_h),
      (var(--_room) * 0.8 - 52 * var(--_u)) / var(--_depth),
      60 * var(--_u)
    );
    --_dirt-depth: calc(var(--_pitch) * var(--_depth));
    --_dirt-top: calc(var(--_room) - var(--_dirt-depth));
    --_horizon: calc(var(--_dirt-top) * 0.86);
    /* The unit of the stands and hills. */
    --_b: clamp(0.62 * var(--_u), var(--_horizon) / 132, 1.4 * var(--_u));
    /* One unit, for text. */
    --_em: var(--_u);
    position: relative;
    height: var(--_tall);
    overflow: clip;
    isolation: isolate;
    border-radius: inherit;
    background:
      linear-gradient(var(--_infield), var(--_grass)) 0 var(--_horizon) / 100% 30% no-repeat,
      linear-gradient(var(--_sky), var(--_low-sky) var(--_horizon));
    ${plainText}
    font-weight: 800;
    white-space: nowrap;
    -webkit-user-select: none;
    user-select: none;
    /* It is a picture: system colours would flatten it. */
    forced-color-adjust: none;
  }
  /* Under a zoomed ancestor WebKit zooms container units in a font size twice; as a ratio of two
     typed lengths, the zoom cancels. */
  @supports (background: -webkit-named-image(i)) {
    .course {
      --_hedge-unit: var(--_u);
      --_hedge-pixel: 1px;
      --_em: calc(1px * tan(atan2(var(--_hedge-unit), var(--_hedge-pixel))));
    }
  }
  .course :where(div, svg, b) {
    position: absolute;
  }
  .course svg {
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .layer {
    inset: 0;
    transform: translate(calc(var(--_x, 0) * 100% / 680));
    pointer-events: none;
  }
  /* Or every shape inside would be restyled whenever its layer is given a new place. */
  .layer > * {
    --_x: 0;
  }
  /* A browser's forced dark mode would repaint silks, numbers and signs. */
  .runner,
  .group,
  [part='progress'] {
    color-scheme: only light;
  }
  .course [data-hidden] {
    visibility: hidden;
  }

  .panorama {
    bottom: calc(100% - var(--_horizon));
    left: calc(1050 * var(--_u) - 1700 * var(--_b));
    width: calc(1700 * var(--_b));
    height: calc(140 * var(--_b));
  }
  .panorama :is(div, svg),
  .stall > svg,
  .course .stretched {
    inset: 0;
    width: 100%;
    height: 100%;
  }
  /* It is in sight from the start to the finish, however far the stands have gone by. */
  .hoarding {
    bottom: calc(100% - var(--_horizon) - 3 * var(--_u));
    left: calc(380 * var(--_u));
    display: flex;
    justify-content: center;
    gap: calc(4 * var(--_u));
    width: calc(290 * var(--_u));
    height: clamp(24 * var(--_u), 30 * var(--_b), 36 * var(--_u));
    font-size: calc(16 * var(--_em));
  }
  ::slotted([slot='banner']) {
    display: grid;
    flex: 1;
    place-content: center;
    box-sizing: border-box;
    min-width: 0;
    height: 100%;
    margin: 0;
    overflow: clip;
    border: calc(1.5 * var(--_u)) solid var(--_paint);
    background: var(--_accent);
    box-shadow: 0 calc(2 * var(--_u)) calc(2 * var(--_u)) #0004;
    color: var(--_on-accent);
    object-fit: contain;
  }

  .ground > svg {
    width: 150%;
  }
  .dirt,
  .across {
    top: var(--_dirt-top);
    height: var(--_dirt-depth);
  }
  .dirt {
    background: linear-gradient(#fff2, #fff0 45%, #3201) var(--_dirt);
  }
  .rail {
    top: calc(var(--_dirt-top) - 20 * var(--_u));
  }
  .verge {
    top: calc(var(--_room) - 10 * var(--_u));
  }

  /* What crosses the course stretches with it, and has ends that keep their shape. */
  .across {
    width: calc(${FENCE_WIDTH} * var(--_u));
  }
  .far-end,
  .near-end {
    width: calc(100 * var(--_u));
    height: calc(100 * var(--_u));
  }
  .near-end {
    top: 100%;
    left: calc(${SLANT} * var(--_u));
  }
  .course .raised {
    top: calc(-28 * var(--_u));
  }
  .faint {
    opacity: 0.72;
  }
  [part='finish'] {
    width: calc((${SLANT} + 12) * var(--_u));
  }
  .runner,
  .stall {
    top: calc(var(--_dirt-top) + (${FAR_MARGIN} + var(--_lane)) * var(--_pitch) - 100 * var(--_h));
    right: 100%;
    width: calc(116 * var(--_h));
    height: calc(100 * var(--_h));
  }
  [data-passed],
  .photo {
    opacity: 0;
  }
`;
