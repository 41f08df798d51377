import { css } from 'lit';
import { withLightFallback } from '../../theme/colors.js';

/** An afternoon meeting in the light scheme, and an evening one in the dark. */
const timeOfDay = withLightFallback(css`
  .course {
    --_dusk: light-dark(#eff, #e87);
    --_mist: light-dark(#efe, #546);
    --_paint: light-dark(#ffe, #ccd);
    --_stand: light-dark(#556, #553);
    --_wood: light-dark(#364, #122);
  }
`);

export const paletteStyles = css`
  ${timeOfDay}
  .course {
    --_white: #fff;
    --_shade: #0003;
    --_shine: #fff2;
    --_skin: #eb8;
    --_tan: #964;
    --_leather: #211;
    --_flop: #cf2233;
    --_turn: #e82;
    --_river: #1c5fd0;
    --_roof: #365;
    --_low-sky: color-mix(in srgb, var(--_sky) 22%, var(--_dusk));
    --_air: color-mix(in srgb, var(--_sky) 26%, var(--_mist));
    --_haze: color-mix(in srgb, var(--_air) 34%, #0000);
    --_hill: color-mix(in srgb, var(--_air) 70%, var(--_grass));
    --_far-tree: color-mix(in srgb, var(--_air) 40%, var(--_wood));
    --_tree: color-mix(in srgb, var(--_air) 20%, var(--_wood));
    --_infield: color-mix(in srgb, var(--_grass) 78%, var(--_air));
    --_mown: #fff1;
    --_furrow: #4212;
    --_hedge-side: #242;
    --_hedge: #263;
    --_hedge-top: #483;
    --_leaf: #7b4;
  }
`;
