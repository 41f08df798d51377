import { css } from 'lit';
import { withLightFallback } from '../../../theme/colors.js';

/** An afternoon meeting in the light scheme, and an evening one under floodlights in the dark. */
const timeOfDay = withLightFallback(css`
  .course {
    --_dusk: light-dark(#f2fbfa, #f58f78);
    --_mist: light-dark(#f4faf4, #4d426e);
    --_paint: light-dark(#fbfaf4, #c9cbdc);
    --_cloud: light-dark(#ffffffe6, #c98ba855);
    --_stand: light-dark(#4d5c6b, #5d4e3a);
    --_lamp: light-dark(#8fb4c9, #ffe9a8);
    --_glow: light-dark(#0000, #ffe9a822);
    --_wood: light-dark(#2c6b45, #0a2020);
  }
`);

export const paletteStyles = css`
  ${timeOfDay}
  .course {
    --_white: #fff;
    --_shade: #0003;
    --_shine: #ffffff26;
    --_skin: #e8b48e;
    --_tan: #9a6540;
    --_leather: #1a1412;
    --_flop: #cf2233;
    --_turn: #f58a1f;
    --_river: #1c5fd0;
    --_roof: #2f6b55;
    --_low-sky: color-mix(in srgb, var(--_sky) 22%, var(--_dusk));
    --_air: color-mix(in srgb, var(--_sky) 26%, var(--_mist));
    --_haze: color-mix(in srgb, var(--_air) 34%, #0000);
    --_far-hill: color-mix(in srgb, var(--_air) 78%, var(--_wood));
    --_hill: color-mix(in srgb, var(--_air) 55%, var(--_turf));
    --_far-tree: color-mix(in srgb, var(--_air) 40%, var(--_wood));
    --_tree: color-mix(in srgb, var(--_air) 20%, var(--_wood));
    --_turf: var(--_grass);
    --_infield: color-mix(in srgb, var(--_turf) 78%, var(--_air));
    --_mown: #ffffff12;
    --_blade: color-mix(in srgb, var(--_turf) 80%, #000);
    --_dust: #fff3dc66;
    --_furrow: #4b2a101a;
    --_hedge-side: #1a4722;
    --_hedge: #29662d;
    --_hedge-top: #468c37;
    --_leaf: #7dbb4c;
  }

  /* Bay, then grey, chestnut, black, palomino and dark bay; then the first four again. */
  .lane {
    --_coat: #8a4522;
    --_hair: #221612;
    --_shin: var(--_hair);
    --_far: color-mix(in srgb, var(--_coat) 70%, #000);
    --_far-shin: color-mix(in srgb, var(--_shin) 72%, #000);
    --_cloth: var(--_silk);
  }
  .lane:is([data-silk='1'], [data-silk='7']) {
    --_coat: #d9d9dc;
    --_hair: #62626b;
  }
  .lane:is([data-silk='2'], [data-silk='8']) {
    --_coat: #ad5522;
    --_hair: #6d2c10;
    --_shin: #f3ece0;
  }
  .lane:is([data-silk='3'], [data-silk='9']) {
    --_coat: #37302f;
    --_hair: #131010;
  }
  .lane[data-silk='4'] {
    --_coat: #bd8338;
    --_hair: #fbeed0;
    --_shin: #8f5e26;
  }
  .lane[data-silk='5'] {
    --_coat: #56301e;
  }
`;
