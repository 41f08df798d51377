/**
 * Returns how many screen pixels one of an element's CSS pixels covers. The result includes the
 * scale of any ancestor.
 */
export const zoomOf = (element: Element): number =>
  element.getBoundingClientRect().width / parseFloat(getComputedStyle(element).width) || 1;
