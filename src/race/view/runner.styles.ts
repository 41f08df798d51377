import { css } from 'lit';
import { SHEET_COLUMNS, SHEET_ROWS } from '../art/horse/sprite.js';
import { NUMBER_ZONE } from '../art/horse/zones.js';
import { FAR_MARGIN, HORSE_LENGTH } from '../geometry.js';
import { LABEL_EXTRAS, LENGTH_WITH_TAIL } from '../labels.js';

/**
 * A horse's box is 116 by 100 horse units, with the nose at its right edge and the hooves at its
 * bottom edge. The layer that holds it is moved to the place of the nose.
 */
export const runnerStyles = css`
  .runner {
    top: calc(
      (var(--_hedge-far-edge) + (${FAR_MARGIN} + var(--_lane)) * var(--_hedge-lane-gap)) *
        var(--_u) - 100 * var(--_horse-unit)
    );
    right: 100%;
    width: calc(${HORSE_LENGTH} * var(--_horse-unit));
    height: calc(100 * var(--_horse-unit));
    transform: translateY(calc(var(--_drift) * var(--_hedge-lane-gap) * var(--_u)));
  }
  /* The shadow stays on the ground while the horse jumps. */
  .shadow {
    inset: 89% 10% -5% 4%;
    background: radial-gradient(closest-side, #04140a99 45%, #04140a00);
  }
  [part~='horse'] {
    inset: 0;
  }

  /* A window that shows one frame of the sprite sheet. */
  .frame {
    inset: -24% calc(-10% / 1.16) -16% calc(-14% / 1.16);
    overflow: clip;
  }
  .sheet {
    width: ${SHEET_COLUMNS * 100}%;
    height: ${SHEET_ROWS * 100}%;
    transform: var(--_held-frame);
  }
  .sheet > * {
    --_held-frame: none;
  }
  /* The horse rocks about its saddle cloth, so the number there can stay still. */
  [part='runner-number'] {
    position: absolute;
    top: calc(${100 + NUMBER_ZONE.top} * var(--_horse-unit));
    left: calc(${NUMBER_ZONE.left} * var(--_horse-unit));
    display: grid;
    place-content: center;
    width: calc(${NUMBER_ZONE.right - NUMBER_ZONE.left} * var(--_horse-unit));
    height: calc(${NUMBER_ZONE.bottom - NUMBER_ZONE.top} * var(--_horse-unit));
    border-radius: 28%;
    background: var(--_silk);
    color: var(--_silk-ink);
    font-size: calc(15.5 * var(--_hedge-horse-scale) * var(--_text-unit));
    font-weight: inherit;
    letter-spacing: -0.06em;
    line-height: 0.9;
  }
  /* A horse that the player has backed has a gold edge to its number, and a gold ring at its feet. */
  .backed [part='runner-number'] {
    box-shadow:
      0 0 0 0.05em #3a2600,
      0 0 0 0.16em var(--_gold);
  }
  .backed > .shadow {
    border: calc(2 * var(--_horse-unit)) solid var(--_gold);
    border-radius: 50%;
    box-shadow: 0 0 calc(6 * var(--_horse-unit)) #fff3c4b3;
  }

  .rays {
    top: calc(-135 * var(--_horse-unit));
    left: calc(-113 * var(--_horse-unit));
    width: calc(350 * var(--_horse-unit));
    height: calc(350 * var(--_horse-unit));
  }
  .rays > svg {
    background: radial-gradient(closest-side, #ffe9a8e6, #ffc24d8c 30%, #ffb02e00 72%);
  }
  .spray {
    inset: 62% 84% -2% -36%;
    background: radial-gradient(closest-side, #fff7df47, #fff7df00) 70% 100% / 90% 55% no-repeat;
    transform-origin: 100% 100%;
  }
  .brush {
    inset: 46% 32% 18% 25%;
    opacity: 0;
  }
  .streaks {
    inset: 24% 62% 26% -90%;
    background:
      repeating-linear-gradient(#fff0 0 14%, #fff 16% 20%, #fff0 22%),
      linear-gradient(#ffd66600, #ffd666b3 35% 65%, #ffd66600);
    -webkit-mask: linear-gradient(to right, #0000, #000);
    mask: linear-gradient(to right, #0000, #000);
    opacity: 0;
    transform-origin: 100% 50%;
  }

  /* labels.ts chooses where each label goes. */
  .label {
    top: 27%;
    left: calc(100% + var(--_label-x) * var(--_u));
    display: flex;
    align-items: center;
    width: calc(var(--_label-width) * var(--_u));
    /* Chromium does not composite the animation of a box with no area. */
    min-width: 1px;
    height: 23%;
  }
  /* When horses are drawn smaller, their tails are further forward than labels.ts assumes. */
  .label.behind {
    justify-content: end;
    margin-left: calc(${LENGTH_WITH_TAIL} * (var(--_u) - var(--_horse-unit)));
  }
  [part='runner-name'] {
    display: flex;
    gap: 0.35em;
    padding-right: 0.45em;
    border-radius: 0.3em;
    background: #0d1218d9;
    color: #fff;
    font-size: min(
      var(--_largest-name, 13px),
      min(
          17 * var(--_hedge-horse-scale),
          var(--_label-width) / (0.56 * var(--_letters) + ${LABEL_EXTRAS / 16})
        ) *
        var(--_text-unit)
    );
    font-weight: 700;
  }
  [part='runner-name']::before {
    content: attr(data-number);
    min-width: 1.3em;
    border-radius: 0.3em 0 0 0.3em;
    background: var(--_silk);
    color: var(--_silk-ink);
    text-align: center;
  }
  [part~='winner'] [part='runner-name'] {
    background: linear-gradient(#fff0b8, var(--_gold));
    box-shadow: 0 0.1em 0.25em #0008;
    color: #3a2600;
    --_largest-name: 18px;
  }
`;
