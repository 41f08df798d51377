import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { freshText } from '../../templates/fresh-text.js';

const TIERS = 6;
const LABEL_WIDTH = 60;

/** Sets the label's size and width outright, so that it fits the inlay in any font. */
function chipLabel(label: string): TemplateResult {
  const size = Math.min(42, 124 / label.length);
  const width = label.length > 2 ? LABEL_WIDTH : nothing;
  return svg`<text x="50" y="50" dy=".35em" font-size=${size} textLength=${width} lengthAdjust="spacingAndGlyphs">${freshText(label)}</text>`;
}

/** Which colour stands for a stake: that of the largest chip within it. */
export const tierOf = (stakeMinor: number, chipsMinor: readonly number[]): number =>
  Math.max(
    0,
    chipsMinor.findLastIndex((chipMinor) => chipMinor <= stakeMinor),
  );

/** A casino chip from above, `--_chip-size` across. The tier picks one of six colours. */
export function chip(tier: number, label?: string): TemplateResult {
  return html`<span class="chip ${label ? 'labelled' : ''}" data-tier=${tier % TIERS}
    >${label ? html`<svg viewBox="0 0 100 100">${chipLabel(label)}</svg>` : nothing}</span
  >`;
}

export const chipStyles = css`
  .chip {
    --_clay: #567;
    --_inlay: var(--_clay) 42%, #ffe 48% 54%, var(--_clay) 60%;
    display: block;
    flex: none;
    width: var(--_chip-size, 40px);
    height: var(--_chip-size, 40px);
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--_inlay), var(--_clay) 72% 78%, #0000 81%),
      repeating-conic-gradient(from -10deg, #ffe 0 19deg, var(--_clay) 21deg 58deg, #ffe 60deg);
    box-shadow:
      inset 0 0 0 1px #0004,
      0 1.5px color-mix(in srgb, var(--_clay) 55%, #000),
      0 2px 3px #0007;
    forced-color-adjust: none;
  }
  .chip.labelled {
    --_inlay: #ffe 69%;
  }
  .chip[data-tier='1'] {
    --_clay: #26c;
  }
  .chip[data-tier='2'] {
    --_clay: #c23;
  }
  .chip[data-tier='3'] {
    --_clay: #184;
  }
  .chip[data-tier='4'] {
    --_clay: #222;
  }
  .chip[data-tier='5'] {
    --_clay: #73b;
  }
  .chip svg {
    display: block;
    fill: #112;
    font-weight: 700;
    letter-spacing: 0;
    text-anchor: middle;
  }
`;
