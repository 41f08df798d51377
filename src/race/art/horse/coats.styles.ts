import { css } from 'lit';

export const coatStyles = css`
  /* Bay, grey, chestnut and black, in turn. */
  .lane {
    --_skin: #eb8;
    --_leather: #211;
    --_coat: #842;
    --_hair: #211;
    --_shin: var(--_hair);
    --_far: color-mix(in srgb, var(--_coat) 70%, #000);
    --_far-shin: color-mix(in srgb, var(--_shin) 72%, #000);
    --_cloth: var(--_silk);
  }
  .lane:is([data-silk='1'], [data-silk='5'], [data-silk='9']) {
    --_coat: #ddd;
    --_hair: #666;
  }
  .lane:is([data-silk='2'], [data-silk='6']) {
    --_coat: #a52;
    --_hair: #631;
    --_shin: #eed;
  }
  .lane:is([data-silk='3'], [data-silk='7']) {
    --_coat: #333;
    --_hair: #111;
  }
`;
