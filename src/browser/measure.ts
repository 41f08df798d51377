import { zoomOf } from './zoom.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Returns the centre of an element in the viewport. */
export function centreOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Returns the translation, in an element's own CSS pixels, that moves its centre to a point. */
export function offsetTo(element: Element, point: Point): Point {
  const centre = centreOf(element);
  const zoom = zoomOf(element);
  return { x: (point.x - centre.x) / zoom, y: (point.y - centre.y) / zoom };
}
