import { css } from 'lit';
import type { Point } from '../../browser/measure.js';
import type { Move } from '../../timing/plan.js';

/** The chip that flies is a copy that lies over the one in the rack. It is invisible at rest. */
export const flyingChipStyles = css`
  .flying {
    position: absolute;
    z-index: 2;
    inset: 0;
    opacity: 0;
    pointer-events: none;
  }
`;

/** Flies a chip `out` from its own place to a point `offset` away, or `home` from that point. */
export function chipFlight(
  target: string,
  offset: Point,
  direction: 'out' | 'home',
  duration: number,
  at = 0,
): Move {
  const home = 'translate(0, 0)';
  const away = `translate(${offset.x}px, ${offset.y}px)`;
  const from = direction === 'out' ? home : away;
  const to = direction === 'out' ? away : home;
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
