import { deepAll, nextTask } from './dom.js';

/** Every animation at or under a root, cues included, that is running or still to come. */
export const animationsOf = (root) =>
  [root, ...deepAll(root)].flatMap((element) => element.getAnimations());

export const endOf = (animation) => animation.effect.getComputedTiming().endTime;

/** The sequences that are playing at or under a root. */
export const sequencesOf = (root) =>
  [root, ...deepAll(root)].flatMap((element) => element.timeline?.sequence ?? []);

/**
 * Pauses the sequences under a root at their start, so that a test can seek to any time. Times are
 * those of the animations: Fast Play is applied to them, and game speed is not.
 */
export function hold(root) {
  const sequences = sequencesOf(root);
  const lengthOf = ({ length, playSpeed }) => length * playSpeed;
  const authored = (sequence, time) =>
    time >= lengthOf(sequence) ? sequence.length : time / sequence.playSpeed;
  const seek = (time) => {
    for (const sequence of sequences) sequence.seek(authored(sequence, time));
  };
  for (const sequence of sequences) sequence.pause();
  seek(0);
  return {
    animations: animationsOf(root),
    length: Math.max(0, ...sequences.map(lengthOf)),
    /** Seeks to a time without firing any cue. */
    seek,
    /** Seeks to a time, and fires every earlier cue that has not fired yet. */
    async reach(time) {
      seek(0);
      for (const sequence of sequences) sequence.advance(authored(sequence, time));
      await nextTask();
    },
  };
}

/** Skips through every sequence under a root until `promise` settles. */
export async function skipUntil(root, promise) {
  let isSettled = false;
  const settled = promise.finally(() => (isSettled = true));
  settled.catch(() => {});
  while (!isSettled) {
    await nextTask();
    const held = hold(root);
    await held.reach(held.length);
  }
  return settled;
}
