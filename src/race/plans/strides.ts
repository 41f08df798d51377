import { range } from '../../data/range.js';
import { GALLOP_FRAMES, TAKE_OFF_FRAME } from '../art/horse/poses.js';
import { showFrame, STRIPS, type Strip } from '../art/horse/sprite.js';
import { FENCE_GAP } from '../geometry.js';

/** The ground that passes under a horse between take-off and landing. */
export const JUMP_LENGTH = 140;
/** Set by the flop, whose fences leave room for just the frames from a landing to a take-off. */
const FRAME_LENGTH = (FENCE_GAP - JUMP_LENGTH) / TAKE_OFF_FRAME;
const PULL_UP_LENGTH = 72;
/** Keeps the keyframes few when a host asks for a very fast track and a very slow settle. */
const MOST_STRIDES = 30;

/** A frame of the sprite, shown from a moment until the next one's. */
export interface Shot {
  readonly at: number;
  readonly column: number;
  readonly row: number;
}

const shots = (strip: Strip, from: number, to: number, count: number, first = 0): Shot[] =>
  range(count).map((index) => ({
    at: from + ((to - from) * index) / count,
    column: strip.column,
    row: strip.row + ((first + index) % strip.frames),
  }));

/** A strip from its first frame to its last. */
export const once = (name: keyof typeof STRIPS, from: number, to: number): Shot[] =>
  shots(STRIPS[name], from, to, STRIPS[name].frames);

/** Strides from frame `first`, stretched a little so as to stop just before frame `last`. */
export function gallop(from: number, to: number, first: number, last: number): Shot[] {
  const whole = Math.round(((to - from) / FRAME_LENGTH + first - last) / GALLOP_FRAMES);
  const strides = Math.min(Math.max(whole, +(first >= last)), MOST_STRIDES);
  return shots(STRIPS.gallop, from, to, last - first + GALLOP_FRAMES * strides, first);
}

/** Strides from a landing whose frames do not depend on when they stop. */
export function gallopOn(from: number, to: number, frameLength: number): Shot[] {
  const count = Math.ceil((to - from) / frameLength);
  return shots(STRIPS.gallop, from, from + count * frameLength, count);
}

/**
 * A run of `length` that leaves the ground at each of `takeOffs`, and ends standing. A lane starts
 * with its own number as its frame, so that horses are out of step with each other.
 */
export function run(lane: number, length: number, takeOffs: readonly number[] = []): Shot[] {
  const all: Shot[] = [];
  let [from, first] = [0, lane];
  for (const takeOff of takeOffs) {
    all.push(...gallop(from, takeOff, first, TAKE_OFF_FRAME));
    [from, first] = [takeOff + JUMP_LENGTH, 0];
    all.push(...once('jump', takeOff, from));
  }
  const pullUp = length - Math.min(PULL_UP_LENGTH, (length - from) / 4);
  return [...all, ...gallop(from, pullUp, first, 2), ...once('pullUp', pullUp, length)];
}

/** Evenly spaced frames down one column share a pair of keyframes, which are slow to parse. */
export function keyframesOf(all: readonly Shot[], length: number): Keyframe[] {
  const keyframes: Keyframe[] = [];
  const endOf = (index: number): number => all[index + 1]?.at ?? length;
  for (let index = 0; index < all.length;) {
    const { at, column, row } = all[index]!;
    const continues = (next: Shot | undefined, count: number): boolean =>
      next?.column === column &&
      next.row === row + count &&
      Math.abs(endOf(index + count) - next.at - (endOf(index) - at)) < 1e-6;
    let count = 1;
    while (continues(all[index + count], count)) count++;
    index += count;
    keyframes.push(
      { offset: at / length, transform: showFrame(column, row), easing: `steps(${count})` },
      { offset: endOf(index - 1) / length, transform: showFrame(column, row + count) },
    );
  }
  // A move that has ended, and is still filling, shows its last keyframe.
  const { column, row } = all.at(-1)!;
  return [...keyframes, { offset: 1, transform: showFrame(column, row) }];
}
