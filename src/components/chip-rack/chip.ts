import { css, html, nothing, svg, unsafeCSS, type TemplateResult } from 'lit';
import type { GameLanguage } from '../../i18n/game-language.js';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import { token, widthContainer } from '../../theme/tokens.js';

const TIERS = 6;
const LABEL_WIDTH = 60;

/** The label has a fixed size and width, so that it fits the chip's centre in any font. */
function chipLabel(label: string): TemplateResult {
  const size = Math.min(42, 124 / label.length);
  const width = label.length > 2 ? LABEL_WIDTH : nothing;
  return svg`<text x="50" y="50" dy=".35em" ${cssVariables({ size })} textLength=${width} lengthAdjust="spacingAndGlyphs">${freshText(label)}</text>`;
}

/** Formats the amount on a chip. It has no currency symbol, and is shortened from 10,000 up. */
export const chipFace = (words: GameLanguage, amount: number): string =>
  words.number(amount, {
    minimumFractionDigits: amount % 1 ? 2 : 0,
    maximumFractionDigits: amount < 10_000 ? 4 : 3,
    notation: amount < 10_000 ? 'standard' : 'compact',
  });

/**
 * Returns the tier that sets a stake's colour. The tier is the index of the largest chip that is
 * not more than the stake.
 */
export const tierOf = (stakeMinor: number, chipsMinor: readonly number[]): number =>
  Math.max(
    0,
    chipsMinor.findLastIndex((chipMinor) => chipMinor <= stakeMinor),
  );

/** Draws a casino chip from above, `--_chip-size` across. The tier picks one of six colours. */
export function chip(tier: number, label?: string): TemplateResult {
  return html`<span class="chip ${label ? 'labelled' : ''}" data-tier=${tier % TIERS}
    >${label ? html`<svg viewBox="0 0 100 100">${chipLabel(label)}</svg>` : nothing}</span
  >`;
}

/**
 * Keeps a label at least 11 px tall. A label's size is in hundredths of the chip's width, so a
 * smaller chip needs a larger size. Each rule applies from `width` up to the next larger width. The
 * factor 0.86 is there because the rack draws its chips at 86% of their size.
 */
const smallChipLabels = unsafeCSS(
  [60, 48, 42, 37, 33, 30, 27, 24]
    .map((width, step, widths) => {
      const size = Math.ceil(1100 / (0.86 * width));
      return `@container (width < ${(widths[step - 1] ?? 80) / 20}em){.chip text{--_least-size:${size}}}`;
    })
    .join(''),
);

export const chipStyles = css`
  .chip {
    --_clay: ${token('--hedge-color-chip-1')};
    --_ivory: #fdfaf0;
    --_inlay: var(--_clay) 42%, var(--_ivory) 48% 54%, var(--_clay) 60%;
    display: block;
    flex: none;
    width: var(--_chip-size, 40px);
    height: var(--_chip-size, 40px);
    border-radius: 50%;
    /* From the top, the layers are the light, the centre, and the six spots around the edge. */
    background:
      linear-gradient(160deg, #ffffff2e, #fff0 45%, #00000024),
      radial-gradient(closest-side, var(--_inlay), var(--_clay) 72% 78%, #0000 81%),
      repeating-conic-gradient(
        from -10deg,
        var(--_ivory) 0 19deg,
        var(--_clay) 21deg 58deg,
        var(--_ivory) 60deg
      );
    box-shadow:
      inset 0 0 0 1px #00000040,
      0 1.5px color-mix(in srgb, var(--_clay) 55%, #000),
      0 2px 3px #00000073;
    forced-color-adjust: none;
  }
  .chip.labelled {
    --_inlay: var(--_ivory) 63%, color-mix(in srgb, var(--_clay) 30%, var(--_ivory)) 69%;
  }
  .chip[data-tier='1'] {
    --_clay: ${token('--hedge-color-chip-2')};
  }
  .chip[data-tier='2'] {
    --_clay: ${token('--hedge-color-chip-3')};
  }
  .chip[data-tier='3'] {
    --_clay: ${token('--hedge-color-chip-4')};
  }
  .chip[data-tier='4'] {
    --_clay: ${token('--hedge-color-chip-5')};
  }
  .chip[data-tier='5'] {
    --_clay: #7b35b5;
  }
  .chip svg {
    display: block;
    fill: #17181d;
    font-weight: 800;
    letter-spacing: 0;
    text-anchor: middle;
  }
  .chip text {
    font-size: calc(max(var(--_size), var(--_least-size, 0)) * 1px);
  }
  .chip.labelled {
    ${widthContainer}
  }
  ${smallChipLabels}
`;
