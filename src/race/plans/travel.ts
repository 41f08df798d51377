/* The arithmetic of things that move along the ground. Times are in ticks: see `Step`. */

import { range } from '../../data/range.js';
import { GROUND_REPEAT, shift } from '../geometry.js';

/** An easing that slows evenly to a stop. The curve is exactly a parabola. */
export const SLOWING = `cubic-bezier(${1 / 3},${2 / 3},${2 / 3},1)`;
/** An easing that speeds up evenly from a stop. */
export const QUICKENING = `cubic-bezier(${1 / 3},0,${2 / 3},${1 / 3})`;

/** A movement at full speed for `cruise` units, which then slows to a stop over `braking` units. */
export interface Roll {
  readonly cruise: number;
  readonly braking: number;
}

/** The number of ticks that a roll takes. While braking, the average speed is half of full speed. */
export const durationOf = ({ cruise, braking }: Roll): number => cruise + 2 * braking;

/** The distance that a roll has covered at a tick. */
export function rolledAt({ cruise, braking }: Roll, tick: number): number {
  const slowing = Math.min(Math.max(0, tick - cruise), 2 * braking);
  return Math.min(tick, cruise) + slowing - slowing ** 2 / (4 * braking);
}

/** Keyframes that move a layer to the left from `x`, by `pace` times the roll's distance. */
export function glideToRest(x: number, roll: Roll, pace = 1): Keyframe[] {
  const { cruise, braking } = roll;
  return [
    { offset: 0, transform: shift(x) },
    { offset: cruise / durationOf(roll), transform: shift(x - cruise * pace), easing: SLOWING },
    { offset: 1, transform: shift(x - (cruise + braking) * pace) },
  ];
}

/** Keyframes for the ground. It jumps back by one repeat of its pattern whenever one has passed. */
export function rollToRest(roll: Roll): Keyframe[] {
  const repeats = Math.floor(roll.cruise / GROUND_REPEAT);
  const [, ...slowing] = glideToRest(repeats * GROUND_REPEAT, roll);
  const jumpsBack = range(repeats).flatMap((repeat) => {
    const offset = ((repeat + 1) * GROUND_REPEAT) / durationOf(roll);
    return [-GROUND_REPEAT, 0].map((x) => ({ offset, transform: shift(x) }));
  });
  return [{ offset: 0, transform: shift(0) }, ...jumpsBack, ...slowing];
}

/** A point on a horse's path over the ground. */
export interface Waypoint {
  readonly tick: number;
  readonly x: number;
  /** The speed there, where 1 is full speed. */
  readonly speed: number;
}

/** Where a horse is at a tick. Between two waypoints it follows a cubic Hermite curve. */
export function placeAt(path: readonly Waypoint[], tick: number): number {
  const next = path.findIndex((waypoint) => waypoint.tick > tick);
  if (next === -1) return path.at(-1)!.x;
  if (next === 0) return path[0]!.x;
  const from = path[next - 1]!;
  const to = path[next]!;
  const ticks = to.tick - from.tick;
  const done = (tick - from.tick) / ticks;
  const left = 1 - done;
  return (
    from.x +
    (to.x - from.x) * done ** 2 * (3 - 2 * done) +
    ticks * done * left * (from.speed * left - to.speed * done)
  );
}

/** The tick at which a path reaches `x`. The path must never go backwards. */
export function tickAt(path: readonly Waypoint[], x: number): number {
  let early = 0;
  let late = path.at(-1)!.tick;
  while (late - early > 0.01) {
    const middle = (early + late) / 2;
    if (placeAt(path, middle) < x) early = middle;
    else late = middle;
  }
  return late;
}
