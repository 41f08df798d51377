import { zoomOf } from '../../browser/zoom.js';
import type { Move } from '../../timing/plan.js';

/** From the middle of one element to the middle of another, in the first one's CSS pixels. */
export function offsetBetween(from: Element, to: Element): { x: number; y: number } {
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const zoom = zoomOf(from);
  return {
    x: (end.left + end.width / 2 - start.left - start.width / 2) / zoom,
    y: (end.top + end.height / 2 - start.top - start.height / 2) / zoom,
  };
}

/** A chip, unseen at rest, flies to its own place from one `offset` away. */
export function chipFlight(
  target: string,
  { x, y }: { x: number; y: number },
  duration: number,
  at: number,
): Move {
  return {
    target,
    at,
    duration,
    fill: 'none',
    keyframes: [
      {
        transform: `translate(${x}px, ${y}px) scale(1)`,
        opacity: 1,
        easing: 'cubic-bezier(.4, 0, .3, 1)',
      },
      { transform: 'translate(0, 0) scale(.7)', opacity: 1, offset: 0.85 },
      { transform: 'translate(0, 0) scale(.3)', opacity: 0 },
    ],
  };
}
