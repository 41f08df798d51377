import { css, unsafeCSS, type CSSResult } from 'lit';

/** A call of `light-dark()` whose colours hold one level of brackets at most. */
const LIGHT_DARK = /light-dark\(\s*((?:[^(),]|\([^()]*\))+),(?:[^()]|\([^()]*\))+\)/g;

/**
 * Makes whole rules that use `light-dark()` safe in a browser without it, which gets the light
 * colours. The rules are sent twice, so wrap only those that need it.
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
 * Black or white, whichever has more contrast with a colour: 4.5:1 at the least.
 * @param background Any CSS colour, such as `var(--_accent)`.
 */
export function inkOn(background: string): CSSResult {
  // Beside the X and Z of the grey on which black and white tie, a lower luminance is magenta and a
  // higher one green.
  const tint = withChannels(background, 'xyz', 'color(xyz 0.1702 none 0.1951)');
  // Far outside the gamut, magenta has a huge red channel and green a negative one.
  const vivid = withChannels(tint, 'lch', 'lch(50 1000 none)');
  const red = withChannels(vivid, 'srgb-linear', 'color(srgb-linear none 0 0)');
  return unsafeCSS(withChannels(red, 'lab', 'lab(none 0 0)'));
}

/**
 * A colour's hue at a set lightness (0 to 100), so that what is written on it has a known contrast.
 * @param color Any CSS colour, such as `var(--_felt)`.
 */
export function shadeOf(color: string, lightness: number): CSSResult {
  // Mixing with a grey of that lightness also halves the chroma, which keeps it within the gamut.
  return unsafeCSS(
    `color-mix(in lab, ${withChannels(color, 'lab', `lab(${lightness} none none)`)}, lab(${lightness} 0 0))`,
  );
}
