import type { Move } from '../../timing/plan.js';

/** From the middle of one element to the middle of another, in the first one's CSS pixels. */
export function offsetBetween(from: HTMLElement, to: Element): { x: number; y: number } {
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  // Boxes are in screen pixels, which differ from CSS pixels under a scaled ancestor.
  const zoom = start.width / from.offsetWidth || 1;
  return {
    x: (end.left + end.width / 2 - start.left - start.width / 2) / zoom,
    y: (end.top + end.height / 2 - start.top - start.height / 2) / zoom,
  };
}

/** A chip, unseen at rest, flies between its own place and one `offset` away. */
export function chipFlight(
  target: string,
  { x, y }: { x: number; y: number },
  way: 'out' | 'home',
  duration: number,
  at = 0,
): Move {
  const ends = ['translate(0, 0)', `translate(${x}px, ${y}px)`];
  const [from, to] = way === 'out' ? ends : ends.reverse();
  return {
    target,
    at,
    duration,
    fill: 'none',
    keyframes: [
      { transform: `${from} scale(1)`, opacity: 1, easing: 'cubic-bezier(.4, 0, .3, 1)' },
      { transform: `${to} scale(.7)`, opacity: 1, offset: 0.85 },
      { transform: `${to} scale(.3)`, opacity: 0 },
    ],
  };
}
