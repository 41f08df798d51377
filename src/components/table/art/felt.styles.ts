import { css } from 'lit';
import { inkOn } from '../../../theme/colors.js';

/** `.felt` is baize under a lamp, inside a rail that takes the outer `--_edge` of its box. */
export const feltStyles = css`
  .felt {
    --_edge: var(--_rail-width, 9px);
    border-radius: var(--_radius);
    background: radial-gradient(ellipse at 50% 35%, #fff1, #0000 55%, #0003) var(--_felt);
    box-shadow:
      inset 0 0 0 1px #0008,
      inset 0 0 1px calc(var(--_edge) / 2) #fff2,
      inset 0 0 0 calc(var(--_edge) - 1px) var(--_rail),
      inset 0 0 0 var(--_edge) color-mix(in srgb, var(--_gold) 65%, var(--_rail)),
      inset 0 2px 10px var(--_edge) #0006;
    color: ${inkOn('var(--_felt)')};
  }
  @media (forced-colors: active) {
    .felt {
      outline: 2px solid;
      outline-offset: -2px;
    }
  }
`;
