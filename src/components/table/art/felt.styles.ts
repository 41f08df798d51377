import { css } from 'lit';
import { brass } from '../../../theme/cabinet.styles.js';
import { inkOn } from '../../../theme/colors.js';

/** Paints `.felt` as woven cloth under a lamp. A wooden rail takes the outer `--_edge` of its box. */
export const feltStyles = css`
  .felt {
    --_edge: var(--_rail-width, 9px);
    border-radius: var(--_radius);
    background:
      repeating-conic-gradient(#ffffff06 0 25%, #0000000a 0 50%) 0 0 / 4px 4px,
      radial-gradient(ellipse at 50% 20%, #ffffff14, #0000 55%, #00000033) var(--_felt);
    box-shadow:
      inset 0 0 0 1px #00000080,
      inset 0 0 1px calc(var(--_edge) / 2) #ffffff1f,
      inset 0 0 0 calc(var(--_edge) - 1px) var(--_rail),
      inset 0 0 0 var(--_edge) ${brass},
      inset 0 2px 10px var(--_edge) #00000066;
    color: ${inkOn('var(--_felt)')};
  }
  @media (forced-colors: active) {
    .felt {
      outline: 2px solid;
      outline-offset: -2px;
    }
  }
`;
