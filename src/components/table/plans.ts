import type { Durations } from '../../timing/durations.js';
import { fade, type Move, type Plan } from '../../timing/plan.js';
import { flipMoves } from '../card/flip.js';

const PIXELS_PER_MS = 2;

/** A card in its place, and the way from there to the shoe's mouth in CSS pixels. */
export interface Path {
  /** Its `data-move` path. */
  readonly card: string;
  readonly durations: Durations;
  readonly x: number;
  readonly y: number;
  /** The size of a card in the shoe, against its size in a hand. */
  readonly scale: number;
  /** How far a card slides to clear the shoe. */
  readonly slide: number;
}

interface Flight {
  readonly leaves: number;
  readonly duration: number;
}

/** Card `n`, from 1. The clamp keeps a deal's length nearly the same on every screen. */
function flightOf(n: number, { x, y, durations }: Path): Flight {
  const { stagger, flightMin, flightMax } = durations;
  const duration = Math.min(flightMax, Math.max(flightMin, Math.hypot(x, y) / PIXELS_PER_MS));
  return { leaves: n * stagger, duration };
}

const atShoe = ({ x, y, scale }: Path, inside = 0): string =>
  `translate(${x + inside}px, ${y}px) rotate(-110deg) scale(${scale})`;
const IN_PLACE = 'translate(0, 0) rotate(0deg) scale(1)';

/** The slide out of the shoe and the flight are one move: two on one property leave the compositor. */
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

/** The cards sweep back together, and are gone when they reach the shoe. */
const gatherMove = (path: Path, duration: number): Move => ({
  target: path.card,
  duration,
  keyframes: [
    { transform: IN_PLACE, opacity: 1, easing: 'ease-in-out' },
    { transform: atShoe(path), opacity: 1, offset: 0.8 },
    { transform: atShoe(path, path.slide), opacity: 0 },
  ],
});

/** `paths` are in the order of dealing. */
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

/** A winning hand glows twice: under three flashes a second, even with Fast Play. */
export const glowMove = (target: string, duration: number): Move => ({
  target,
  keyframes: [{ opacity: 0 }, { opacity: 1 }, { opacity: 0 }],
  easing: 'ease-in-out',
  duration: duration / 2,
  iterations: 2,
});
