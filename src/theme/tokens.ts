import { css, unsafeCSS, type CSSResult } from 'lit';
import { inkOn, withLightFallback } from './colors.js';
import { ownColorStyles } from './own-colors.js';
import { defaultTypeface } from './text.styles.js';
import { defaultOf, type TokenName } from './token-defaults.js';

/** Reads a token, with its default. Wrap the rule in `withLightFallback` if it has a dark default. */
export const token = (name: TokenName): CSSResult => unsafeCSS(`var(${name}, ${defaultOf(name)})`);

/**
 * Declarations for a box whose width its content can query. Write the queries in ems, which are
 * 20 px here. Under a zoomed ancestor, WebKit compares a query in pixels with the zoomed width and
 * gets the wrong result. Ems are zoomed along with the width, so they stay right.
 */
export const widthContainer = css`
  container-type: inline-size;
  font-size: 20px;
`;

/**
 * Declarations for the parent of a size container. A size container has no width of its own, so it
 * would collapse in a flex row or a float. With these, the parent takes the container's intrinsic
 * width and can still shrink.
 */
export const fillsItsPlace = css`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
`;

/**
 * Use this with `fillsItsPlace`. Before Safari 17 a container has no intrinsic width, so this rule
 * adds one.
 */
export const intrinsicWidthFallback = css`
  @supports not (contain-intrinsic-inline-size: 1px) {
    :host::after {
      content: '';
      width: 680px;
      max-width: 100%;
    }
  }
`;

const colorsByScheme = withLightFallback(css`
  :host {
    --_accent: ${token('--hedge-color-accent')};
    --_surface: ${token('--hedge-color-surface')};
    --_text: ${token('--hedge-color-text')};
    --_felt: ${token('--hedge-color-felt')};
    --_grass: ${token('--hedge-color-grass')};
    --_sky: ${token('--hedge-color-sky')};
    --_dirt: ${token('--hedge-color-dirt')};
  }
`);

/**
 * Detects that the page has changed the surface or the text colour that `hedge-tokens.css`
 * declares. See `boardColors`. A browser without style queries cannot detect that, and keeps the
 * wooden top bar.
 */
const changedDefaults = css`
  @supports (color: light-dark(#000, #fff)) {
    @container not (style(--hedge-color-surface: var(--_hedge-default-surface)) and style(--hedge-color-text: var(--_hedge-default-text))) {
      :host > * {
        --_hedge-has-defaults: initial;
      }
    }
  }
`;

/** The public tokens with their defaults, and the few rules that every element starts from. */
export const baseStyles = css`
  ${colorsByScheme}
  ${changedDefaults}
  ${ownColorStyles}
  :host {
    --_rail: ${token('--hedge-color-rail')};
    --_price: ${token('--hedge-color-price')};
    --_gold: ${token('--hedge-color-trim')};
    --_win: ${token('--hedge-color-win')};
    --_loss: ${token('--hedge-color-loss')};
    --_card-back-image: ${token('--hedge-card-back-image')};
    --_card-back: ${token('--hedge-color-card-back')};
    --_radius: ${token('--hedge-radius')};
    --_on-accent: ${inkOn('var(--_accent)')};
    --_line: color-mix(in srgb, currentColor 25%, transparent);
    --_typeface: var(--_inner-typeface, ${defaultTypeface});
    display: block;
    font-family: var(--hedge-font);
    text-indent: 0;
    white-space: normal;
    writing-mode: horizontal-tb;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  /*
   * A page's CSS reset overrides :host, so the styles that layout depends on are set on inner
   * elements.
   */
  * {
    box-sizing: border-box;
    line-height: 1.25;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  /* This is for text that only screen readers get. */
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: -1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
