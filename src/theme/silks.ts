import { css } from 'lit';
import { inkOn } from './colors.js';
import { token } from './tokens.js';

/**
 * The racing colours. `data-silk="0"` to `"9"` gives a hand and its horse the same `--_silk`, and a
 * `--_silk-ink` for text on that colour.
 */
export const silkStyles = css`
  [data-silk] {
    --_silk: ${token('--hedge-color-silk-1')};
    --_silk-ink: ${inkOn('var(--_silk)')};
  }
  [data-silk='1'] {
    --_silk: ${token('--hedge-color-silk-2')};
  }
  [data-silk='2'] {
    --_silk: ${token('--hedge-color-silk-3')};
  }
  [data-silk='3'] {
    --_silk: ${token('--hedge-color-silk-4')};
  }
  [data-silk='4'] {
    --_silk: ${token('--hedge-color-silk-5')};
  }
  [data-silk='5'] {
    --_silk: ${token('--hedge-color-silk-6')};
  }
  [data-silk='6'] {
    --_silk: ${token('--hedge-color-silk-7')};
  }
  [data-silk='7'] {
    --_silk: ${token('--hedge-color-silk-8')};
  }
  [data-silk='8'] {
    --_silk: ${token('--hedge-color-silk-9')};
  }
  [data-silk='9'] {
    --_silk: ${token('--hedge-color-silk-10')};
  }
`;
