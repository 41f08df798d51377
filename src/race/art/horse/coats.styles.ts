import { css } from 'lit';
import { silkDesignStyles } from './silks.styles.js';

/**
 * The colours of a horse and rider. Each of the ten lanes has its own coat. A horse's "points" are
 * its lower legs, and a "blaze" is a white stripe down its face.
 */
export const coatStyles = css`
  ${silkDesignStyles}
  .lane {
    --_contour: #1b100e;
    --_coat-shadow: #2a0c1447;
    --_coat-deep-shadow: #1c080e70;
    --_far-coat: color-mix(in srgb, var(--_coat) 58%, #1c0c14);
    --_far-points: color-mix(in srgb, var(--_points) 66%, #140a10);
    --_bandage: #f6f3ec;
    --_far-bandage: #a5a0a6;
    --_hoof: #5d524c;
    --_saddle: #54311e;
    --_tack: #1f1411;
    --_blaze: none;

    /* The first lane is a bay. */
    --_coat: #8f4a22;
    --_coat-highlight: #c47a42;
    --_hair: #291a15;
    --_hair-highlight: #604339;
    --_points: #38241d;
  }
  /* Grey. */
  .lane[data-silk='1'] {
    --_coat: #cfd0d6;
    --_coat-highlight: #fbfbfd;
    --_hair: #6d6e79;
    --_hair-highlight: #b4b5bf;
    --_points: #6a6b76;
    --_coat-shadow: #23264238;
    --_coat-deep-shadow: #1b1d3560;
  }
  /* Chestnut. */
  .lane[data-silk='2'] {
    --_coat: #b85c22;
    --_coat-highlight: #e8954c;
    --_hair: #7a3312;
    --_hair-highlight: #b8642c;
    --_points: #a04c1c;
    --_blaze: #f6efe4;
  }
  /* Black. */
  .lane[data-silk='3'] {
    --_coat: #42414f;
    --_coat-highlight: #7c809b;
    --_coat-shadow: #08061855;
    --_hair: #1d1c25;
    --_hair-highlight: #585a70;
    --_points: #2d2c37;
    --_blaze: #f6efe4;
  }
  /* Palomino. */
  .lane[data-silk='4'] {
    --_coat: #d6a253;
    --_coat-highlight: #f6d592;
    --_hair: #efe3c8;
    --_hair-highlight: #fffdf4;
    --_points: #b9853e;
    --_blaze: #f6efe4;
  }
  /* Dark bay. */
  .lane[data-silk='5'] {
    --_coat: #683a26;
    --_coat-highlight: #a46b47;
    --_hair: #231714;
    --_hair-highlight: #563c33;
    --_points: #332019;
  }
  /* Steel grey. */
  .lane[data-silk='6'] {
    --_coat: #7d828e;
    --_coat-highlight: #b6bcc8;
    --_hair: #25262d;
    --_hair-highlight: #585b67;
    --_points: #33353d;
  }
  /* Liver chestnut with a flaxen mane. */
  .lane[data-silk='7'] {
    --_coat: #7a3a24;
    --_coat-highlight: #b06a48;
    --_hair: #dcb97e;
    --_hair-highlight: #f8e8c2;
    --_points: #5e2b1a;
    --_blaze: #f6efe4;
  }
  /* Rose grey. */
  .lane[data-silk='8'] {
    --_coat: #c9a493;
    --_coat-highlight: #f0d9cb;
    --_hair: #5c3527;
    --_hair-highlight: #95634c;
    --_points: #6d4536;
    --_blaze: #f6efe4;
  }
  /* Dun. */
  .lane[data-silk='9'] {
    --_coat: #b98d58;
    --_coat-highlight: #e2bf8a;
    --_hair: #21160f;
    --_hair-highlight: #634a35;
    --_points: #2e2016;
  }
`;
