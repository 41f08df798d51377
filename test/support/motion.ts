import { deepAll, nextTask } from './dom.js';

/** Every animation at or under a root, cues included, that is running or still to come. */
export const animationsOf = (root) =>
  [root, ...deepAll(root)].flatMap((element) => element.getAnimations());

export const endOf = (animation) => animation.effect.getComputedTiming().endTime;

/** Takes hold of what is playing under a root, to look at any moment of it. */
export function hold(root) {
  const animations = animationsOf(root);
  const seek = (time) => {
    for (const animation of animations) {
      animation.pause();
      animation.currentTime = time;
    }
  };
  seek(0);
  return {
    animations,
    /** In the animations' own time: after Fast Play, before game speed. */
    length: Math.max(0, ...animations.map(endOf)),
    /** Shows a moment. No cue runs. */
    seek,
    /** Shows a moment, and runs every cue up to it. */
    async reach(time) {
      const live = () => animations.filter((animation) => animation.playState !== 'idle');
      for (const animation of live()) animation.currentTime = time;
      const due = live().filter((animation) => endOf(animation) <= time);
      for (const animation of due) animation.dispatchEvent(new Event('finish'));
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
