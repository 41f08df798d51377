import { css } from 'lit';
import { inkOn } from './colors.js';

/**
 * The racing colours. `data-silk="0"` to `"9"` gives a hand and its horse the same `--_silk`, and a
 * `--_silk-ink` for text on that colour.
 */
export const silkStyles = css`
  [data-silk] {
    --_silk: var(--hedge-color-silk-1, #cf2233);
    --_silk-ink: ${inkOn('var(--_silk)')};
  }
  [data-silk='1'] {
    --_silk: var(--hedge-color-silk-2, #1c5fd0);
  }
  [data-silk='2'] {
    --_silk: var(--hedge-color-silk-3, #ffd21f);
  }
  [data-silk='3'] {
    --_silk: var(--hedge-color-silk-4, #7d35b8);
  }
  [data-silk='4'] {
    --_silk: var(--hedge-color-silk-5, #ff8a2b);
  }
  [data-silk='5'] {
    --_silk: var(--hedge-color-silk-6, #f5f3ec);
  }
  [data-silk='6'] {
    --_silk: var(--hedge-color-silk-7, #12805c);
  }
  [data-silk='7'] {
    --_silk: var(--hedge-color-silk-8, #ff8fc4);
  }
  [data-silk='8'] {
    --_silk: var(--hedge-color-silk-9, #22252b);
  }
  [data-silk='9'] {
    --_silk: var(--hedge-color-silk-10, #5fd4e8);
  }
`;
