import type { Durations } from '../../timing/durations.js';
import type { Move } from '../../timing/plan.js';

const PIXELS_PER_MS = 2;

/** A card in its place, and the way from there to the shoe's mouth in CSS pixels. */
export interface Path {
  readonly card: Element;
  readonly x: number;
  readonly y: number;
  /** The size of a card in the shoe, against its size in a hand. */
  readonly scale: number;
  /** How far a card slides to clear the shoe. */
  readonly slide: number;
}

export interface Flight {
  readonly leaves: number;
  readonly duration: number;
}

/** Card `n`, from 1. The clamp keeps a deal's length nearly the same on every screen. */
export function flightOf(n: number, { x, y }: Path, durations: Durations): Flight {
  const { stagger, flightMin, flightMax } = durations;
  const duration = Math.min(flightMax, Math.max(flightMin, Math.hypot(x, y) / PIXELS_PER_MS));
  return { leaves: n * stagger, duration };
}

const atShoe = ({ x, y, scale }: Path, inside = 0): string =>
  `translate(${x + inside}px, ${y}px) rotate(-110deg) scale(${scale})`;
const IN_PLACE = 'translate(0, 0) rotate(0deg) scale(1)';

/** The slide out of the shoe and the flight are one move: two on one property leave the compositor. */
export function dealMove(path: Path, { leaves, duration }: Flight, launch: number): Move {
  const slide = Math.min(launch, leaves);
  const offset = slide / (slide + duration) || 0;
  return {
    target: path.card,
    at: leaves - slide,
    duration: slide + duration,
    keyframes: [
      { transform: atShoe(path, path.slide), opacity: 0 },
      { transform: atShoe(path), opacity: 1, offset, easing: 'cubic-bezier(.25, .5, .3, 1)' },
      { transform: IN_PLACE, opacity: 1 },
    ],
  };
}

/** The cards sweep back together, and are gone when they reach the shoe. */
export const gatherMove = (path: Path, duration: number): Move => ({
  target: path.card,
  duration,
  keyframes: [
    { transform: IN_PLACE, opacity: 1, easing: 'ease-in-out' },
    { transform: atShoe(path), opacity: 1, offset: 0.8 },
    { transform: atShoe(path, path.slide), opacity: 0 },
  ],
});

/** A winning hand glows twice: under three flashes a second, even with Fast Play. */
export const glowMove = (target: Element, duration: number): Move => ({
  target,
  keyframes: [{ opacity: 0 }, { opacity: 1 }, { opacity: 0 }],
  easing: 'ease-in-out',
  duration: duration / 2,
  iterations: 2,
});
