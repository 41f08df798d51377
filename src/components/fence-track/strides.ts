import {
  GALLOP_FRAMES,
  JUMP_POSES,
  PULL_UP_FRAME,
  PULL_UP_POSES,
  TAKE_OFF_FRAME,
} from './art/poses.js';
import { gallopFrame, jumpFrame, pullUpFrame } from './art/sprite.js';
import { FENCE_GAP } from './geometry.js';

/** The ground that passes under a horse between take-off and landing. */
export const JUMP_LENGTH = 140;

/** Set by the flop, whose fences leave room for just the frames from a landing to a take-off. */
const FRAME_LENGTH = (FENCE_GAP - JUMP_LENGTH) / TAKE_OFF_FRAME;
const PULL_UP_LENGTH = 72;
/** Keeps the keyframes few when a host asks for a very fast track and a very slow settle. */
const MOST_STRIDES = 30;

/**
 * The sprite's frames over `length` units of ground, leaving it at each of `takeOffs`. A lane
 * starts with its own number as its frame, so that horses are out of step with each other.
 */
export function strides(length: number, takeOffs: readonly number[], lane: number): Keyframe[] {
  const keyframes: Keyframe[] = [];
  const show = (
    frame: typeof jumpFrame,
    first: number,
    count: number,
    from: number,
    to: number,
  ): void => {
    keyframes.push(
      { offset: from / length, transform: frame(first), easing: `steps(${count})` },
      { offset: to / length, transform: frame(first + count) },
    );
  };
  const gallop = (from: number, to: number, first: number, last: number): void => {
    const whole = Math.round(((to - from) / FRAME_LENGTH + first - last) / GALLOP_FRAMES);
    const end = last + GALLOP_FRAMES * Math.min(Math.max(whole, +(first >= last)), MOST_STRIDES);
    const at = (frame: number): number =>
      frame === end ? to : from + ((to - from) * (frame - first)) / (end - first);
    for (let frame = first; frame < end;) {
      const row = frame % GALLOP_FRAMES;
      const count = Math.min(GALLOP_FRAMES - row, end - frame);
      show(gallopFrame, row, count, at(frame), at((frame += count)));
    }
  };

  let from = 0;
  let first = lane;
  for (const takeOff of takeOffs) {
    gallop(from, takeOff, first, TAKE_OFF_FRAME);
    from = takeOff + JUMP_LENGTH;
    first = 0;
    show(jumpFrame, 0, JUMP_POSES.length, takeOff, from);
  }
  const pullUp = length - Math.min(PULL_UP_LENGTH, (length - from) / 4);
  gallop(from, pullUp, first, PULL_UP_FRAME + 1);
  show(pullUpFrame, 0, PULL_UP_POSES.length, pullUp, length);
  return keyframes;
}
