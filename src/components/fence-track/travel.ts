import { FINISH_DOCK, SCENE_WIDTH, shift, WINNER_NOSE } from './geometry.js';

// Parabolas, exactly: an even slowing to rest, and an even gathering of speed from it.
export const SLOWING = `cubic-bezier(${1 / 3},${2 / 3},${2 / 3},1)`;
export const QUICKENING = `cubic-bezier(${1 / 3},0,${2 / 3},${1 / 3})`;

/**
 * Leftwards from `x` at an even pace for `cruise` units, then slowing evenly over `braking` more.
 * It lasts as long as `cruise + 2 * braking` would at full speed.
 */
export function glideToRest(x: number, cruise: number, braking: number): Keyframe[] {
  return [
    { offset: 0, transform: shift(x) },
    { offset: cruise / (cruise + 2 * braking), transform: shift(x - cruise), easing: SLOWING },
    { offset: 1, transform: shift(x - cruise - braking) },
  ];
}

/** The same for scenery that has already `rolled`: it steps back a repeat whenever one has passed. */
export function rollToRest(rolled: number, cruise: number, braking: number): Keyframe[] {
  const length = cruise + 2 * braking;
  const start = rolled % SCENE_WIDTH;
  const repeats = Math.floor((start + cruise) / SCENE_WIDTH);
  const [first] = glideToRest(-start, cruise, braking);
  const [, ...slowing] = glideToRest(repeats * SCENE_WIDTH - start, cruise, braking);
  const steps = Array.from({ length: repeats }, (_, repeat) => {
    const offset = Math.min((repeat + 1) * SCENE_WIDTH - start, cruise) / length;
    return [-SCENE_WIDTH, 0].map((x) => ({ offset, transform: shift(x) }));
  });
  return [first!, ...steps.flat(), ...slowing];
}

/** A horse's way to its new place. Winners draw level at the line, so a tie is a dead heat. */
export function wayTo(lane: number, from: readonly number[], to: readonly number[]): Keyframe[] {
  const [start, end] = [from[lane]!, to[lane]!];
  const last = Math.min(...from.filter((_, other) => to[other] === WINNER_NOSE));
  const level = { transform: shift(FINISH_DOCK), offset: (FINISH_DOCK - last) / (end - last) };
  const crosses = start < FINISH_DOCK && end === WINNER_NOSE;
  return [{ transform: shift(start) }, ...(crosses ? [level] : []), { transform: shift(end) }];
}
