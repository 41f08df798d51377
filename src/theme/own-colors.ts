import { css, unsafeCSS, type CSSResult } from 'lit';

/*
 * Printers, forced dark modes and browser extensions recolour a page. That could give a spade the
 * same colour as its card, so these rules ask them not to change our colours.
 */

/**
 * The elements that paint their own background. Only they keep their colours, because text on the
 * page's background must be recoloured along with the page.
 */
const PAINTED = unsafeCSS(
  '.frame,.felt,.course,.card,.hand,.slip,.side-bets button,.actions,.sheet,[part~=cash-out-button],.chip,.portrait,.primary,.notice,.profit,[part=replay],dialog,:checked',
);

/** `--_hedge-scheme` must be registered as a colour, or the style query cannot see its value. */
export const ownColorStyles = css`
  ${PAINTED} {
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /*
   * A forced dark mode skips an element whose color-scheme says "only". CSS cannot add that word to an
   * inherited scheme, so a style query finds out which scheme was inherited.
   */
  @supports (color: light-dark(#000, #fff)) {
    :host {
      --_hedge-scheme: light-dark(#fff, #000);
    }
    @container style(--_hedge-scheme: #000) {
      ${PAINTED} {
        color-scheme: only dark;
      }
      /*
       * Some forced dark modes ignore "only": they turn a card black, and black text white. Only in those
       * modes does light-dark() give its dark value here, which keeps the suits and labels readable.
       */
      .face g,
      .primary *,
      .number b {
        color-scheme: only light;
        text-shadow:
          0 0 2px light-dark(#0000, #000),
          0 0 2px light-dark(#0000, #000);
      }
      .face svg > g {
        color: light-dark(currentColor, color-mix(in srgb, currentColor 40%, #fff));
      }
    }
  }
  @supports not (color: light-dark(#000, #fff)) {
    ${PAINTED} {
      color-scheme: only light;
    }
  }
  /* Dark Reader repaints the shapes of an SVG. These rules restore the colours in their attributes. */
  [fill][data-darkreader-inline-fill] {
    fill: revert-layer !important;
  }
  [stroke][data-darkreader-inline-stroke] {
    stroke: revert-layer !important;
  }
`;

const guarded = new WeakMap<CSSResult, CSSResult>();

/**
 * Wraps rules in a media query that always matches. Dark Reader treats them as print styles, and
 * does not change them. Dark Reader also sets the dark colour scheme, so its users get our own dark
 * colours.
 */
export function keepColors(rules: CSSResult): CSSResult {
  if (!guarded.has(rules))
    guarded.set(rules, unsafeCSS(`@media print,not print{${rules.cssText}}`));
  return guarded.get(rules)!;
}
