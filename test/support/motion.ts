import { deepAll, nextTask } from './dom.js';

/** Every animation at or under a root, cues included, that is running or still to come. */
export const animationsOf = (root) =>
  [root, ...deepAll(root)].flatMap((element) => element.getAnimations());

export const endOf = (animation) => animation.effect.getComputedTiming().endTime;

/** The sequences under way at or under a root. */
export const sequencesOf = (root) =>
  [root, ...deepAll(root)].flatMap((element) => element.timeline?.sequence ?? []);

/**
 * Pauses the sequences under a root at their start, to look at any moment of them. Times are the
 * animations' own: after Fast Play, before game speed.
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
    /** Shows a moment. No cue is told. */
    seek,
    /** Shows a moment, and tells every cue up to it that has not been told. */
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
