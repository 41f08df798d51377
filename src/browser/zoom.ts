/**
 * Returns how many screen pixels one of an element's CSS pixels covers. A scaled ancestor changes
 * it.
 */
export const zoomOf = (element: Element): number =>
  element.getBoundingClientRect().width / parseFloat(getComputedStyle(element).width) || 1;
