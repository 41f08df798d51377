import { range } from '../../../data/range.js';
import { GALLOP_FRAMES, gallopPose } from './gallop.js';
import { mixPoses, mixRiders, type Pose, type RiderPose } from './pose.js';

export { GALLOP_FRAMES };
export { JUMP_POSES } from './jump.js';
export { STUMBLE_POSES } from './stumble.js';

/** A jump leaves the gallop before this frame, and rejoins it at frame 0. */
export const TAKE_OFF_FRAME = 7;

/** These gallop frames look best as stills, and their outlines differ the most. */
export const HELD_FRAMES: readonly number[] = [9, 0, 7, 1];

export const GALLOP_POSES = range(GALLOP_FRAMES).map((frame) => gallopPose(frame));

export const STANDING_POSE: Pose = {
  farFore: [-8, -7, -7, 26, 1],
  nearFore: [0, 2, 2, 32, 1],
  farHind: [36, -26, 8, 34, 1],
  nearHind: [20, -40, -4, 28, 1],
  pitch: 0,
  neck: -14,
  head: 22,
  drop: 0,
  wave: 0,
  pace: 0,
  rider: { hipX: 57, hipY: -66, lean: 56, punch: 0 },
};

/** A horse pulls up after gallop frame 1. Its hind legs come under it, and its head comes up. */
export const PULL_UP_POSES = [0.25, 0.55, 0.85].map((share) =>
  mixPoses(gallopPose(2), STANDING_POSE, share),
);

const UP_IN_THE_IRONS: RiderPose = { hipX: 58.5, hipY: -73.5, lean: 62, punch: 1 };

/**
 * The jockey stands up and punches the air. The list names the gallop frames that the horse shows.
 * It skips some at first, so the horse seems to slow down into the last picture, in mid-stride.
 */
export const VICTORY_POSES = [6, 8, 10, 12, 14, 15, 16, 17, 18, 19, 20, 21].map(
  (frame, index): Pose => {
    const pose = gallopPose(frame);
    const rise = Math.min(1, (index + 1) / 7);
    return {
      ...pose,
      neck: pose.neck - 14 * rise,
      head: pose.head + 12 * rise,
      rider: mixRiders(pose.rider, UP_IN_THE_IRONS, rise),
    };
  },
);
