import { css, unsafeCSS, type CSSResult } from 'lit';

/* Printers, forced dark modes and extensions recolour a page, and would turn spades and paper alike. */

/** All that paints its own ground. What stands on the page's ground must change with the page. */
const PAINTED = unsafeCSS(
  '.frame,.felt,.course,.card,.hand,.chip,.primary,.notice,.profit,[part=replay],dialog,:checked',
);

/** `--_hedge-scheme` must be registered as a colour, for the style query to see its value. */
export const ownColorStyles = css`
  ${PAINTED} {
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /* A forced dark mode spares what says "only", but that word cannot be added to an inherited scheme. */
  @supports (color: light-dark(#000, #fff)) {
    :host {
      --_hedge-scheme: light-dark(#fff, #000);
    }
    @container style(--_hedge-scheme: #000) {
      ${PAINTED} {
        color-scheme: only dark;
      }
      /* Some spare nothing, and only they make these dark: paper goes black, and black words white. */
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
  /* Dark Reader repaints a drawing's shapes, and this gives them back their attributes. */
  [fill][data-darkreader-inline-fill] {
    fill: revert-layer !important;
  }
  [stroke][data-darkreader-inline-stroke] {
    stroke: revert-layer !important;
  }
`;

const guarded = new WeakMap<CSSResult, CSSResult>();

/**
 * The same rules, under a query that always matches. Dark Reader takes them for print styles and
 * leaves them be. It also sets the dark scheme, so its users get our own dark colours.
 */
export function keepColors(rules: CSSResult): CSSResult {
  if (!guarded.has(rules))
    guarded.set(rules, unsafeCSS(`@media print,not print{${rules.cssText}}`));
  return guarded.get(rules)!;
}
