/*
 * Chooses which frame of its sprite sheet a horse shows at each moment. A strip is the frames of one
 * movement, such as a jump. Times are in ticks: a tick is the time in which the ground moves one
 * scene unit at full speed.
 */

import { range } from '../../data/range.js';
import { GALLOP_FRAMES, HELD_FRAMES, TAKE_OFF_FRAME } from '../art/horse/poses.js';
import { showFrame, STRIPS, type Strip, type StripName } from '../art/horse/sprite.js';
import { FENCE_GAP } from '../geometry.js';

/** The ground that passes under a horse between its take-off and its landing. */
export const JUMP_LENGTH = 140;
/** A horse leaves the ground when its nose is this far past the front of a fence. */
export const TAKE_OFF_REACH = 12;
/**
 * How long one gallop frame lasts. A horse that lands at frame 0 then reaches `TAKE_OFF_FRAME`
 * exactly when it must jump the next fence.
 */
const TICKS_PER_FRAME = (FENCE_GAP - JUMP_LENGTH) / TAKE_OFF_FRAME;
export const TICKS_PER_STRIDE = TICKS_PER_FRAME * GALLOP_FRAMES;
/** A winner plays the `victory` strip when its gallop would have reached this frame. */
export const VICTORY_FIRST_FRAME = 6;
const STUMBLE_TICKS = 130;
/** A horse's legs slow down over the last ticks of a run, as the picture freezes. */
const FREEZE_TICKS = 150;
/** This limits the number of keyframes when a page sets a very high track speed or a long duration. */
const MAX_STRIDES = 30;

/** A frame of the sprite sheet, which is shown from the tick `at` until the next frame's. */
export interface TimedFrame {
  readonly at: number;
  readonly column: number;
  readonly row: number;
}

/** The gallop frame in which a horse is frozen between stages. The next lane gets another frame. */
export const heldFrameOf = (lane: number): number => HELD_FRAMES[lane % HELD_FRAMES.length]!;

const framesOf = (strip: Strip, from: number, to: number, count: number, first = 0): TimedFrame[] =>
  range(count).map((index) => ({
    at: from + ((to - from) * index) / count,
    column: strip.column,
    row: strip.row + ((first + index) % strip.frames),
  }));

/** Plays a strip once, from its first frame to its last. */
export const playOnce = (name: StripName, from: number, to: number): TimedFrame[] =>
  framesOf(STRIPS[name], from, to, STRIPS[name].frames);

/**
 * Gallops from the frame `first`. The pace is adjusted so that the gallop ends at the tick `to`,
 * with the frame just before `next`.
 */
export function gallop(
  from: number,
  to: number,
  first: number,
  next: number,
  ticksPerFrame = TICKS_PER_FRAME,
): TimedFrame[] {
  const nearest = Math.round(((to - from) / ticksPerFrame + first - next) / GALLOP_FRAMES);
  const strides = Math.min(Math.max(nearest, first >= next ? 1 : 0), MAX_STRIDES);
  return framesOf(STRIPS.gallop, from, to, next - first + GALLOP_FRAMES * strides, first);
}

/** Gallops from the frame `first`, slows down, and ends frozen in the lane's held frame. */
export function gallopAndFreeze(
  lane: number,
  from: number,
  to: number,
  first: number,
  ticksPerFrame = TICKS_PER_FRAME,
): TimedFrame[] {
  const freeze = Math.min(FREEZE_TICKS, to - from);
  const slowsAt = to - freeze;
  // While it slows evenly, a horse gets through half as many frames as it would at full speed.
  const frames = gallop(from, slowsAt + freeze / 2, first, heldFrameOf(lane) + 1, ticksPerFrame);
  return frames.map((frame) => {
    if (frame.at <= slowsAt) return frame;
    const done = (frame.at - slowsAt) / (freeze / 2);
    return { ...frame, at: slowsAt + freeze * (1 - Math.sqrt(1 - done)) };
  });
}

/** What happens in a run besides galloping. */
export interface RunEvents {
  /** The ticks at which the horse leaves the ground to jump. */
  readonly takeOffs?: readonly number[];
  /** The horse stumbles as soon as it can after this tick. */
  readonly stumblesAfter?: number;
}

/** A run that lasts `ticks`. It starts and ends in the frame that the horse holds between stages. */
export function run(lane: number, ticks: number, events: RunEvents = {}): TimedFrame[] {
  const frames: TimedFrame[] = [];
  let from = 0;
  let first = heldFrameOf(lane);
  for (const takeOff of events.takeOffs ?? []) {
    frames.push(...gallop(from, takeOff, first, TAKE_OFF_FRAME));
    from = takeOff + JUMP_LENGTH;
    first = 0;
    frames.push(...playOnce('jump', takeOff, from));
  }
  const stumble = Math.max(from, events.stumblesAfter ?? Infinity);
  if (stumble + STUMBLE_TICKS < ticks) {
    if (stumble - from > TICKS_PER_FRAME) frames.push(...gallopFromLanding(from, stumble));
    from = stumble + STUMBLE_TICKS;
    first = 0;
    frames.push(...playOnce('stumble', stumble, from));
  }
  return [...frames, ...gallopAndFreeze(lane, from, ticks, first)];
}

/**
 * Gallops on from a landing. The pace is fixed, and `to` only decides how many frames there are. So
 * the player cannot guess the result from the horse's legs.
 */
export function gallopFromLanding(
  from: number,
  to: number,
  ticksPerFrame = TICKS_PER_FRAME,
): TimedFrame[] {
  const count = Math.ceil((to - from) / ticksPerFrame);
  return framesOf(STRIPS.gallop, from, from + count * ticksPerFrame, count);
}

/**
 * Turns frames into keyframes. Keyframes are slow to parse, so evenly spaced frames down one column
 * of the sheet share one pair of them, with a `steps()` easing.
 */
export function keyframesOf(frames: readonly TimedFrame[], ticks: number): Keyframe[] {
  const keyframes: Keyframe[] = [];
  const endOf = (index: number): number => frames[index + 1]?.at ?? ticks;
  for (let index = 0; index < frames.length;) {
    const { at, column, row } = frames[index]!;
    const continues = (next: TimedFrame | undefined, count: number): boolean =>
      next?.column === column &&
      next.row === row + count &&
      Math.abs(endOf(index + count) - next.at - (endOf(index) - at)) < 1e-6;
    let count = 1;
    while (continues(frames[index + count], count)) count++;
    index += count;
    keyframes.push(
      { offset: at / ticks, transform: showFrame(column, row), easing: `steps(${count})` },
      { offset: endOf(index - 1) / ticks, transform: showFrame(column, row + count) },
    );
  }
  // After a move ends, its last keyframe stays on screen. So that keyframe must show the last frame.
  const { column, row } = frames.at(-1)!;
  return [...keyframes, { offset: 1, transform: showFrame(column, row) }];
}
