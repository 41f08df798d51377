import { css, unsafeCSS, type CSSResult } from 'lit';

/** Matches a call of `light-dark()`. Each of its colours may contain one level of brackets. */
const LIGHT_DARK = /light-dark\(\s*((?:[^(),]|\([^()]*\))+),(?:[^()]|\([^()]*\))+\)/g;

/**
 * Makes rules that use `light-dark()` work in a browser that lacks it. Such a browser gets the light
 * colours. The result contains the rules twice, so wrap only the rules that need it.
 */
export const withLightFallback = (rules: CSSResult): CSSResult => css`
  ${unsafeCSS(rules.cssText.replace(LIGHT_DARK, '$1'))}
  @supports (color: light-dark(#000, #fff)) {
    ${rules}
  }
`;

/**
 * Replaces some channels of a colour, as a relative colour would in a newer browser. `color-mix()`
 * fills each `none` of one colour from the other.
 */
const withChannels = (color: string, space: string, channels: string): string =>
  `color-mix(in ${space}, ${color}, ${channels} 100%)`;

/**
 * Returns black or white, whichever has more contrast with a colour. The contrast is at least 4.5:1.
 * @param background Any CSS colour, such as `var(--_accent)`.
 */
export function inkOn(background: string): CSSResult {
  // Keep only the luminance (Y). X and Z come from the grey on which black and white have equal
  // contrast. A darker background now gives a shade of magenta, and a lighter one a shade of green.
  const tint = withChannels(background, 'xyz', 'color(xyz 0.1702 none 0.1951)');
  // Push the chroma far outside the gamut. Magenta gets a huge red channel, and green a negative one.
  const vivid = withChannels(tint, 'lch', 'lch(50 1000 none)');
  const red = withChannels(vivid, 'srgb-linear', 'color(srgb-linear none 0 0)');
  // The lightness of that red channel alone is clamped to 100 (white) or to 0 (black).
  return unsafeCSS(withChannels(red, 'lab', 'lab(none 0 0)'));
}

/**
 * Returns a colour's hue at a given lightness, from 0 to 100. Text on it then has a known contrast.
 * @param color Any CSS colour, such as `var(--_felt)`.
 */
export function shadeOf(color: string, lightness: number): CSSResult {
  // Mixing with a grey of that lightness also halves the chroma, which keeps it within the gamut.
  return unsafeCSS(
    `color-mix(in lab, ${withChannels(color, 'lab', `lab(${lightness} none none)`)}, lab(${lightness} 0 0))`,
  );
}
