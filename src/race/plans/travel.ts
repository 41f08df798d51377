import { range } from '../../data/range.js';
import { GROUND_REPEAT, shift } from '../geometry.js';

// Parabolas, exactly: an even slowing to rest, and an even gathering of speed from it.
export const SLOWING = `cubic-bezier(${1 / 3},${2 / 3},${2 / 3},1)`;
export const QUICKENING = `cubic-bezier(${1 / 3},0,${2 / 3},${1 / 3})`;

/** An even pace for `cruise` units, then an even slowing over `braking` more. */
export interface Roll {
  readonly cruise: number;
  readonly braking: number;
}

/** The distance that full speed would cover in the time that a roll takes. */
export const spanOf = ({ cruise, braking }: Roll): number => cruise + 2 * braking;

/** How far a roll has got when full speed would have covered `moment`. */
export function rolledAt({ cruise, braking }: Roll, moment: number): number {
  const slowing = Math.min(Math.max(0, moment - cruise), 2 * braking);
  return Math.min(moment, cruise) + slowing - slowing ** 2 / (4 * braking);
}

/** Leftwards from `x`, by `pace` of the roll's distance. */
export function glideToRest(x: number, roll: Roll, pace = 1): Keyframe[] {
  const { cruise, braking } = roll;
  return [
    { offset: 0, transform: shift(x) },
    { offset: cruise / spanOf(roll), transform: shift(x - cruise * pace), easing: SLOWING },
    { offset: 1, transform: shift(x - (cruise + braking) * pace) },
  ];
}

/** The same for the ground, which steps back a repeat whenever one has passed. */
export function rollToRest(roll: Roll): Keyframe[] {
  const repeats = Math.floor(roll.cruise / GROUND_REPEAT);
  const [, ...slowing] = glideToRest(repeats * GROUND_REPEAT, roll);
  const steps = range(repeats).map((repeat) => {
    const offset = ((repeat + 1) * GROUND_REPEAT) / spanOf(roll);
    return [-GROUND_REPEAT, 0].map((x) => ({ offset, transform: shift(x) }));
  });
  return [{ offset: 0, transform: shift(0) }, ...steps.flat(), ...slowing];
}

/** A place on the ground and the speed there, as a share of full speed, at a moment. */
export type Waypoint = readonly [moment: number, x: number, speed: number];

/** Where a horse is at a moment, on a smooth way through its waypoints. */
export function placeAt(way: readonly Waypoint[], moment: number): number {
  const next = way.findIndex(([at]) => at > moment);
  if (next < 1) return way.at(next)![1];
  const [[start, from, leaving], [end, to, arriving]] = [way[next - 1]!, way[next]!];
  const span = end - start;
  const share = (moment - start) / span;
  const rest = 1 - share;
  return (
    from +
    (to - from) * share ** 2 * (3 - 2 * share) +
    span * share * rest * (leaving * rest - arriving * share)
  );
}

/** The moment at which a way, which only goes forwards, reaches `x`. */
export function momentAt(way: readonly Waypoint[], x: number): number {
  let [early, late] = [0, way.at(-1)![0]];
  while (late - early > 0.01) {
    const middle = (early + late) / 2;
    if (placeAt(way, middle) < x) early = middle;
    else late = middle;
  }
  return late;
}
