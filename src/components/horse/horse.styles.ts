import { css } from 'lit';
import { NUMBER_ZONE } from '../../race/art/horse/zones.js';
import { plainText } from '../../theme/text.styles.js';

/** The box that holds every pose, in horse units. The ground is at y = 0. */
const BOX = { left: -14, top: -110, width: 140, height: 120 };
export const VIEW_BOX = `${BOX.left} ${BOX.top} ${BOX.width} ${BOX.height}`;

export const horseStyles = css`
  :host {
    display: inline-block;
    width: ${BOX.width}px;
    vertical-align: middle;
  }
  .portrait {
    ${plainText}
    position: relative;
    container-type: inline-size;
    aspect-ratio: ${BOX.width} / ${BOX.height};
    /* The colours say which hand this is, so they stay under forced colours and in print. */
    forced-color-adjust: none;
  }
  .portrait > *,
  .portrait::before {
    --_unit: calc(100cqw / ${BOX.width});
    position: absolute;
  }
  /* This is the shadow on the ground. */
  .portrait::before {
    content: '';
    top: calc(${-BOX.top - 9} * var(--_unit));
    left: calc(${5 - BOX.left} * var(--_unit));
    box-sizing: border-box;
    width: calc(100 * var(--_unit));
    height: calc(16 * var(--_unit));
    border-radius: 50%;
    background: radial-gradient(closest-side, #04140a4d 45%, #04140a00);
  }
  .backed::before {
    border: calc(2 * var(--_unit)) solid var(--_gold);
  }
  svg {
    inset: 0;
    width: 100%;
    height: 100%;
  }
  b {
    top: calc(${NUMBER_ZONE.top - BOX.top} * var(--_unit));
    left: calc(${NUMBER_ZONE.left - BOX.left} * var(--_unit));
    display: grid;
    place-content: center;
    width: calc(${NUMBER_ZONE.right - NUMBER_ZONE.left} * var(--_unit));
    height: calc(${NUMBER_ZONE.bottom - NUMBER_ZONE.top} * var(--_unit));
    border-radius: 28%;
    background: var(--_silk);
    color: var(--_silk-ink);
    font-size: calc(15 * var(--_unit));
    font-weight: 800;
    letter-spacing: -0.06em;
    line-height: 0.9;
  }
  .backed b {
    outline: calc(2 * var(--_unit)) solid var(--_gold);
  }
`;
