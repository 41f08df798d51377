import type { Durations } from '../../timing/durations.js';
import { fade, type Move, type Plan } from '../../timing/plan.js';
import { flipMoves } from '../card/flip.js';

const PIXELS_PER_MS = 2;

/** The path from a card's place in a hand to the opening of the shoe, in CSS pixels. */
export interface Path {
  /** The card's `data-move` path. */
  readonly card: string;
  readonly durations: Durations;
  readonly x: number;
  readonly y: number;
  /** The size of a card in the shoe, divided by its size in a hand. */
  readonly scale: number;
  /** How far a card slides to get out of the shoe. */
  readonly slide: number;
}

interface Flight {
  readonly leaves: number;
  readonly duration: number;
}

/**
 * Calculates the timing of the flight of card `n`, counted from 1. The minimum and maximum
 * durations make a deal take about the same time on every screen.
 */
function flightOf(n: number, { x, y, durations }: Path): Flight {
  const { stagger, flightMin, flightMax } = durations;
  const duration = Math.min(flightMax, Math.max(flightMin, Math.hypot(x, y) / PIXELS_PER_MS));
  return { leaves: n * stagger, duration };
}

const atShoe = ({ x, y, scale }: Path, inside = 0): string =>
  `translate(${x + inside}px, ${y}px) rotate(-110deg) scale(${scale})`;
const IN_PLACE = 'translate(0, 0) rotate(0deg) scale(1)';

/**
 * The slide out of the shoe and the flight are one move. Two animations of one property would not run
 * on the compositor.
 */
function dealMove(path: Path, { leaves, duration }: Flight): Move {
  const slide = Math.min(path.durations.launch, leaves);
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

/** The cards all move back at once, and disappear when they reach the shoe. */
const gatherMove = (path: Path, duration: number): Move => ({
  target: path.card,
  duration,
  keyframes: [
    { transform: IN_PLACE, opacity: 1, easing: 'ease-in-out' },
    { transform: atShoe(path), opacity: 1, offset: 0.8 },
    { transform: atShoe(path, path.slide), opacity: 0 },
  ],
});

/** Plans a deal. The cards are dealt in the order of `paths`. */
export function planDeal(paths: readonly Path[], reduced: boolean): Plan {
  const deals = paths.map((path, order) => ({ path, flight: flightOf(order + 1, path) }));
  const moves = deals.flatMap(({ path, flight }): Move[] => {
    const { card, durations } = path;
    if (reduced) return [fade(card, 'in', flight.duration, flight.leaves)];
    const duration = Math.min(durations.flip, flight.duration);
    const at = flight.leaves + (flight.duration - duration) / 2;
    return [dealMove(path, flight), ...flipMoves({ card, to: 'face', at, duration, reduced })];
  });
  return { moves, cues: deals.map(({ flight }) => ({ at: flight.leaves, name: 'deal' })) };
}

export function planGather(paths: readonly Path[], reduced: boolean): Plan {
  const moves = paths.flatMap((path): Move[] => {
    const { card, durations } = path;
    if (reduced) return [fade(card, 'out', durations.gather)];
    const duration = Math.min(durations.flip, durations.gather);
    return [
      gatherMove(path, durations.gather),
      ...flipMoves({ card, to: 'back', duration, reduced }),
    ];
  });
  // The cards are still drawn in their places until the sequence ends.
  return { moves: moves.map((move) => ({ ...move, fill: 'both' })) };
}

/** A winning hand glows twice. That is under three flashes a second, even with Fast Play. */
export const glowMove = (target: string, duration: number): Move => ({
  target,
  keyframes: [{ opacity: 0 }, { opacity: 1 }, { opacity: 0 }],
  easing: 'ease-in-out',
  duration: duration / 2,
  iterations: 2,
});
