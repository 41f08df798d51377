import { css, type CSSResult } from 'lit';

/**
 * Styles for a view in a page's own layout with `fit="contain"`. The view fills the box that the
 * page's flexbox or grid gives it. It starts at `preferredHeight`, in pixels, and can grow or
 * shrink. If the layout gives it no height, it keeps that one.
 */
export const containedViewStyles = (preferredHeight: number): CSSResult => css`
  :host([data-fill='contain']) {
    position: relative;
    flex: auto;
    min-width: 0;
    min-height: 0;
  }
  /*
   * The content is a size container, which has no size of its own. This box gives the view a size
   * instead.
   */
  :host([data-fill='contain'])::before {
    content: '';
    display: block;
    width: 680px;
    max-width: 100%;
    height: ${preferredHeight}px;
    max-height: 100%;
  }
  :host([data-fill='contain']) > * {
    position: absolute;
    inset: 0;
  }
`;
