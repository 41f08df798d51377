import { css } from 'lit';

/** `data-silk="0"` to `"5"` gives a hand and its horse one colour, and ink that reads on it. */
export const silkStyles = css`
  [data-silk] {
    --_silk: #cf2233;
    --_silk-ink: #fff;
  }
  [data-silk='1'] {
    --_silk: #1c5fd0;
  }
  [data-silk='2'] {
    --_silk: #ffd21f;
    --_silk-ink: #1b1b1b;
  }
  [data-silk='3'] {
    --_silk: #7d35b8;
  }
  [data-silk='4'] {
    --_silk: #ff8a2b;
    --_silk-ink: #1b1b1b;
  }
  [data-silk='5'] {
    --_silk: #f5f3ec;
    --_silk-ink: #1b1b1b;
  }
`;
