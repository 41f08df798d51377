import { css } from 'lit';
import { inkOn, withLightFallback } from './colors.js';
import { ownColorStyles } from './own-colors.js';
import { defaultTypeface } from './text.styles.js';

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
    --_accent: var(--hedge-color-accent, light-dark(#0d6b43, #f2c14e));
    --_surface: var(--hedge-color-surface, light-dark(#f7f4ea, #151b19));
    --_text: var(--hedge-color-text, light-dark(#1c2420, #f1efe6));
    --_felt: var(--hedge-color-felt, light-dark(#12603f, #0e4530));
    --_grass: var(--hedge-color-grass, light-dark(#4f9a38, #256132));
    --_sky: var(--hedge-color-sky, light-dark(#62b0e8, #141a45));
    --_dirt: var(--hedge-color-dirt, light-dark(#6fb544, #3f9440));
  }
`);

/** The public tokens with their defaults, and the few rules that every element starts from. */
export const baseStyles = css`
  ${colorsByScheme}
  ${ownColorStyles}
  :host {
    --_rail: var(--hedge-color-rail, #2b1911);
    --_price: var(--hedge-color-price, #ffd666);
    --_card-back-image: var(--hedge-card-back-image, none);
    --_card-back: var(--hedge-color-card-back, #9c1f33);
    --_radius: var(--hedge-radius, 12px);
    --_on-accent: ${inkOn('var(--_accent)')};
    --_line: color-mix(in srgb, currentColor 25%, transparent);
    --_gold: #ffd666;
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
