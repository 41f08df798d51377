import { css } from 'lit';
import { fillsItsPlace } from '../../theme/tokens.js';

/** Bare numbers are scene units, as in geometry.ts, and `--_u` is the length of one. */
export const fenceTrackStyles = css`
  :host {
    ${fillsItsPlace}
  }
  .scene {
    --_u: calc(100cqw / 680);
    container-type: inline-size;
    contain-intrinsic-inline-size: 680px;
    border-radius: var(--_radius);
  }
  .course {
    /* One unit, for text. Under a zoomed ancestor WebKit zooms container units in a font size twice;
       as a ratio of two typed lengths, the zoom cancels. */
    --_hedge-unit: var(--_u);
    --_hedge-pixel: 1px;
    --_em: calc(1px * tan(atan2(var(--_hedge-unit), var(--_hedge-pixel))));
    position: relative;
    height: calc(var(--_height) * var(--_u));
    overflow: clip;
    isolation: isolate;
    border-radius: inherit;
    font-weight: 800;
    letter-spacing: 0;
    text-align: left;
    text-indent: 0;
    white-space: nowrap;
    user-select: none;
    /* It is a picture: system colours would flatten it. */
    forced-color-adjust: none;
  }
  .course :where(div, svg, b) {
    position: absolute;
  }
  svg {
    width: 100cqw;
    height: 100cqw;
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
  [data-hidden] {
    visibility: hidden;
  }

  [part='fence'],
  [part='finish'] {
    top: calc(122 * var(--_u));
    height: calc(var(--_depth) * var(--_u));
  }
  [part='fence'] {
    right: calc(100% + 12 * var(--_u));
    width: calc(var(--_fence) * var(--_u));
  }
  .faint > div {
    opacity: 0.6;
  }
  [part='finish'] {
    left: calc(612 * var(--_u));
    width: calc(18 * var(--_u));
  }

  [part~='horse'] {
    top: calc((22 + var(--_y)) * var(--_u));
    right: 100%;
    width: calc(116 * var(--_u));
    height: calc(100 * var(--_u));
  }
  .frame {
    inset: -8% calc(-10% / 1.16) -16% calc(-14% / 1.16);
    overflow: clip;
  }
  /* The horse rocks about its saddle cloth, so the number there can stay still. */
  .frame::after {
    content: attr(data-number);
    position: absolute;
    inset: 40.5% 3.5% auto 0;
    color: var(--_silk-ink);
    font-size: calc(14 * var(--_em));
    text-align: center;
  }
  .sheet {
    width: 200%;
    height: 1200%;
  }
  .sheet svg {
    width: 100%;
    height: 100%;
  }
  .shadow {
    top: calc((115 + var(--_y)) * var(--_u));
    right: calc(100% + 8 * var(--_u));
    width: calc(104 * var(--_u));
    height: calc(13 * var(--_u));
    background: radial-gradient(closest-side, #2a150566 45%, #2a150500);
  }
  b {
    top: 8%;
    left: 15%;
    width: 1.25em;
    border-radius: 50% 50% 12%;
    background: var(--_silk);
    box-shadow:
      0 0 0 0.08em var(--_silk-ink),
      0 0.1em 0.25em #0008;
    color: var(--_silk-ink);
    font-size: calc(20 * var(--_em));
    font-weight: inherit;
    text-align: center;
  }
  [data-winner] {
    outline: 0.14em solid var(--_gold);
    outline-offset: 0.08em;
  }

  .group {
    display: flex;
    align-items: end;
    gap: calc(4 * var(--_u));
    padding: 0 0 calc(5 * var(--_u)) calc(var(--_dock) * var(--_u));
  }
  hedge-card {
    flex: none;
    width: calc(50 * var(--_u));
    border-radius: 8% / 6%;
    box-shadow: 0 var(--_u) calc(3 * var(--_u)) #0007;
  }
  [part~='post'] {
    position: static;
    flex: none;
    width: calc(72 * var(--_u));
    height: calc(64 * var(--_u));
    background:
      linear-gradient(90deg, #fff 55%, #b9bcc4 0) 50% 0 / 9% 95% no-repeat,
      radial-gradient(closest-side, #0006, #0000) 50% 100% / 50% 12% no-repeat;
  }
  span {
    display: block;
    margin-top: calc(5 * var(--_u));
    overflow: clip;
    border-radius: calc(6 * var(--_u));
    background: var(--_flop) linear-gradient(#fff2, #0001);
    box-shadow:
      inset 0 0 0 calc(2 * var(--_u)) #fff,
      0 calc(2 * var(--_u)) calc(3 * var(--_u)) #0006;
    color: #fff;
    font-size: calc(min(21, 100 / var(--_letters)) * var(--_em));
    line-height: calc(34 * var(--_u));
    text-align: center;
  }
  .turn span {
    background-color: var(--_turn);
    color: #1b1b1b;
  }
  .river span {
    background-color: var(--_river);
  }
`;
