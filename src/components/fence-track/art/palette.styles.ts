import { css } from 'lit';

/** An afternoon meeting in the light scheme, and an evening one under floodlights in the dark. */
export const paletteStyles = css`
  .course {
    --_white: #fff;
    --_shade: #0003;
    --_shine: #ffffff26;
    --_skin: #e8b48e;
    --_leather: #1a1412;
    --_flop: #cf2233;
    --_turn: #f58a1f;
    --_river: #1c5fd0;
    --_air: light-dark(#d5ebf0, #3b3560);
    --_paint: light-dark(#fbfaf4, #c9cbdc);
    --_cloud: light-dark(#f7fcff, #72527a);
    --_haze: color-mix(in srgb, var(--_air) 32%, #0000);
    --_stand: light-dark(#44525f, #6d5a3a);
    --_far-hill: color-mix(in srgb, var(--_air) 70%, light-dark(#3f7f96, #151a3c));
    --_hill: color-mix(in srgb, var(--_air) 58%, var(--_turf));
    --_far-tree: color-mix(in srgb, var(--_air) 38%, light-dark(#2c6b45, #0a2020));
    --_tree: color-mix(in srgb, var(--_air) 20%, light-dark(#2c6b45, #0a2020));
    --_turf: var(--_grass);
    --_infield: color-mix(in srgb, var(--_turf) 80%, light-dark(#eef5b0, #566a60));
    --_mown: #ffffff12;
    --_blade: color-mix(in srgb, var(--_turf) 76%, #000);
    --_dirt: light-dark(#d6ae7b, #b48f68);
    --_dust: #fff3dc66;
    --_furrow: #6b3f1a1c;
    --_hedge-side: #1a4722;
    --_hedge: #29662d;
    --_hedge-top: #468c37;
    --_leaf: #7dbb4c;
    background:
      radial-gradient(circle at 70% 3.4cqw, #fffbe6 1.7cqw, #fff6d055 1.9cqw, #fff0 9cqw),
      linear-gradient(light-dark(#62b0e8, #141a45), light-dark(#e3f3f6, #c9746c) 12cqw);
  }

  /* Bay, then grey, chestnut, black, palomino and dark bay. */
  .lane {
    --_coat: #8a4522;
    --_hair: #221612;
    --_shin: var(--_hair);
    --_far: color-mix(in srgb, var(--_coat) 70%, #000);
    --_far-shin: color-mix(in srgb, var(--_shin) 72%, #000);
    --_cloth: var(--_silk);
  }
  .lane-1 {
    --_coat: #d9d9dc;
    --_hair: #62626b;
  }
  .lane-2 {
    --_coat: #ad5522;
    --_hair: #6d2c10;
    --_shin: #f3ece0;
  }
  .lane-3 {
    --_coat: #37302f;
    --_hair: #131010;
  }
  .lane-4 {
    --_coat: #bd8338;
    --_hair: #fbeed0;
    --_shin: #8f5e26;
  }
  .lane-5 {
    --_coat: #56301e;
  }
`;
