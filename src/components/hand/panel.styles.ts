import { css } from 'lit';
import { handColors } from '../../theme/cabinet.styles.js';
import { inkOn, shadeOf } from '../../theme/colors.js';
import { plainText } from '../../theme/text.styles.js';

// The hands, the side bets and the bet slip share one look. These are declarations for it.

/** A dark panel that lies on the felt. `--_tint` may colour its leading edge. */
export const feltPanel = css`
  ${plainText}
  ${handColors}
  --_corner: calc(var(--_radius) * 0.6);
  border-radius: var(--_corner);
  background:
    linear-gradient(var(--_onward, to right), var(--_tint, #0000), #0000 36%),
    linear-gradient(#ffffff12, #fff0 60%),
    linear-gradient(var(--_hand), var(--_hand)) ${shadeOf('var(--_felt)', 11)};
  box-shadow:
    inset 0 0 0 1px #ffffff14,
    0 0 0 1px #00000059,
    0 2px 5px #00000059;
  color: var(--_on-hand);
`;

/** The plate, or box, behind a price that is open for bets. */
export const raisedPlate = css`
  background: linear-gradient(#ffffff47, #fff0 45%, #0000000f) var(--_price);
  box-shadow:
    inset 0 1px #ffffff99,
    inset 0 -2px #00000038,
    0 1px 3px #00000073;
  color: ${inkOn('var(--_price)')};
`;

/** The plate of a price that takes no bets now. */
export const sunkPlate = css`
  background: color-mix(in srgb, currentColor 7%, transparent);
  box-shadow:
    inset 0 1px 3px #00000073,
    0 1px #ffffff1a;
  color: inherit;
`;
