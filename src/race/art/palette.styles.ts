import { css } from 'lit';
import { shadeOf, withLightFallback } from '../../theme/colors.js';

/** The light scheme is a sunny afternoon, and the dark scheme is a night under floodlights. */
const timeOfDay = withLightFallback(css`
  .course {
    --_horizon-light: light-dark(#f4fbff, #5b4a86);
    --_mist: light-dark(#e6f3f2, #2b2f55);
    --_sun: light-dark(#fffbe6cc, #0000);
    --_cloud: light-dark(#fff, #0000);
    --_cloud-shade: light-dark(#ffffff80, #ffffff0d);
    --_star: light-dark(#0000, #fffc);
    --_wood: light-dark(#23592f, #0a1a1c);
    --_leaf: light-dark(#8cc152, #24503f);
    --_paint: light-dark(#fffdf5, #e3e6f2);
    --_paint-shade: light-dark(#cfd5d8, #8f96b3);
    --_stand: light-dark(#40567a, #262a45);
    --_under-roof: light-dark(#101a2c66, #ffd98a38);
    --_lamp: light-dark(#eef3f6, #fffef0);
    --_lamp-glow: light-dark(#0000, #fff7d60e);
    --_floodlight: light-dark(#fffbd01f, #fbffe033);
    --_vignette: light-dark(#04200f38, #02041499);
  }
`);

/** The colours of the scenery. Most are mixed from the public tokens, so they follow a host's theme. */
export const paletteStyles = css`
  ${timeOfDay}
  .course {
    /* The race has dark text on gold, so its gold does not follow a host's trim. */
    --_gold: #ffd666;
    --_white: #fff;
    --_ink: #17191c;
    --_shine: #ffffff24;
    --_shadow: #06140a42;
    --_steel: #8792a0;
    --_flop: #cf2233;
    --_turn: #f08a24;
    --_river: #1c5fd0;

    /* The further away a thing is, the more of the air's colour it takes. */
    --_low-sky: color-mix(in srgb, var(--_sky) 25%, var(--_horizon-light));
    --_air: color-mix(in srgb, var(--_sky) 30%, var(--_mist));
    --_far-hill: color-mix(in srgb, var(--_air) 84%, var(--_wood));
    --_hill: color-mix(in srgb, var(--_air) 58%, var(--_grass));
    --_far-tree: color-mix(in srgb, var(--_air) 46%, var(--_wood));
    --_tree-dark: color-mix(in srgb, var(--_air) 16%, var(--_wood));
    --_tree: color-mix(in srgb, var(--_tree-dark) 62%, var(--_grass));
    --_tree-light: color-mix(in srgb, var(--_tree) 62%, var(--_leaf));
    --_infield: color-mix(in srgb, var(--_grass) 84%, var(--_air));

    --_roof: ${shadeOf('var(--_felt)', 32)};
    --_card-tray: color-mix(in srgb, var(--_felt) 34%, #070a0c);
    --_board: color-mix(in srgb, var(--_roof) 60%, var(--_felt));
    --_board-shade: #0b1a0e99;
    --_stand-shade: color-mix(in srgb, var(--_stand) 58%, #0000);
    --_stand-step: #ffffff1c;
    --_rail-shade: color-mix(in srgb, var(--_paint-shade) 80%, var(--_grass));

    --_mown: #ffffff17;
    --_turf-light: #fbffd82b;
    --_turf-dark: #06260f24;
    --_divot: #2e1c0a59;
    --_clod: color-mix(in srgb, var(--_dirt) 18%, #3d2410);
    --_hedge-dark: color-mix(in srgb, var(--_grass) 22%, #0b2413);
    --_hedge: color-mix(in srgb, var(--_grass) 42%, #14401f);
    --_hedge-light: color-mix(in srgb, var(--_grass) 62%, #3c8032);
    --_hedge-top: color-mix(in srgb, var(--_grass) 36%, #2f7d2c);
    --_hedge-tip: color-mix(in srgb, var(--_grass) 45%, #c2e068);
    --_birch-dark: color-mix(in srgb, var(--_grass) 8%, #4a2c16);
    --_birch: color-mix(in srgb, var(--_grass) 10%, #b98a4e);

    --_crowd-navy: #29334d;
    --_crowd-tweed: #79604a;
    --_crowd-cream: #e6e0d0;
    --_crowd-berry: #b8455a;
    --_crowd-teal: #4a8fb0;
    --_crowd-mustard: #d9ac4a;
    --_crowd-fair: #edc3a0;
    --_crowd-olive: #c68f62;
    --_crowd-brown: #85573a;
    --_ray: #ffe39a70;
    --_confetti-pink: #ff5d8f;
    --_confetti-blue: #4fd2ff;
  }
`;
