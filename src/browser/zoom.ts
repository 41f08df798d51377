/** Screen pixels to one of an element's CSS pixels, which differ under a scaled ancestor. */
export const zoomOf = (element: Element): number =>
  element.getBoundingClientRect().width / parseFloat(getComputedStyle(element).width) || 1;
