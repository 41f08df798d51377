import { css } from 'lit';

/** Each lane's jockey wears a different design, made of the lane's colour and its ink. */
export const silkDesignStyles = css`
  .lane {
    --_face: #e9b48c;
    --_breeches: #fbfaf6;
    --_rider-shadow: #17123638;
    --_glint: #e4f1fac4;
    --_sleeves: var(--_silk);
    --_cap: var(--_silk);
    --_hoops: none;
    --_sash: none;
    --_spots: none;
    --_armlets: none;
  }
  .lane:is([data-silk='0'], [data-silk='5'], [data-silk='7']) {
    --_sleeves: var(--_silk-ink);
  }
  .lane:is([data-silk='1'], [data-silk='5'], [data-silk='8']) {
    --_hoops: var(--_silk-ink);
  }
  .lane:is([data-silk='2'], [data-silk='6'], [data-silk='9']) {
    --_sash: var(--_silk-ink);
  }
  .lane:is([data-silk='3'], [data-silk='7']) {
    --_spots: var(--_silk-ink);
  }
  .lane:is([data-silk='1'], [data-silk='4'], [data-silk='6']) {
    --_armlets: var(--_silk-ink);
  }
  .lane:is([data-silk='4'], [data-silk='8'], [data-silk='9']) {
    --_cap: var(--_silk-ink);
  }
`;
