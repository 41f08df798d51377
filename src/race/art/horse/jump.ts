import type { Pose, RiderPose } from './pose.js';

const rider = (hipX: number, hipY: number, lean: number): RiderPose => ({
  hipX,
  hipY,
  lean,
  punch: 0,
});

// The plan of the race lifts the horse over the fence, so these poses do not rise by themselves.
const FRAMES: readonly Omit<Pose, 'drop' | 'wave' | 'pace'>[] = [
  // The horse sits on its hocks and lifts its forehand.
  {
    pitch: -12,
    neck: 4,
    head: 0,
    rider: rider(52.5, -73, 22),
    farFore: [34, 84, -15, -70, 0],
    nearFore: [20, 62, -55, -110, 0],
    farHind: [42, -42, 14, 62, 1],
    nearHind: [54, -30, 28, 60, 1],
  },
  // Both hind legs push off.
  {
    pitch: -21,
    neck: 14,
    head: -2,
    rider: rider(50.5, -73.5, 27),
    farFore: [52, 108, -5, -65, 0],
    nearFore: [44, 96, -22, -85, 0],
    farHind: [4, -46, -30, -5, 0],
    nearHind: [14, -40, -20, 15, 0],
  },
  // The forelegs tuck as the hind legs trail.
  {
    pitch: -17,
    neck: 19,
    head: -6,
    rider: rider(52, -74, 21),
    farFore: [54, 114, -12, -75, 0],
    nearFore: [48, 102, -30, -90, 0],
    farHind: [-10, -58, -48, -70, 0],
    nearHind: [0, -48, -36, -50, 0],
  },
  {
    pitch: -7,
    neck: 17,
    head: -9,
    rider: rider(54, -73.6, 13),
    farFore: [46, 104, -5, -65, 0],
    nearFore: [40, 94, -34, -95, 0],
    farHind: [-8, -70, -48, -100, 0],
    nearHind: [-8, -60, -44, -80, 0],
  },
  // The horse stretches over the top.
  {
    pitch: 3,
    neck: 10,
    head: -13,
    rider: rider(56, -73, 7),
    farFore: [38, 82, 50, 15, 0],
    nearFore: [34, 88, 10, -45, 0],
    farHind: [-4, -72, -36, -90, 0],
    nearHind: [-14, -68, -52, -95, 0],
  },
  {
    pitch: 12,
    neck: -2,
    head: -12,
    rider: rider(56, -72, 14),
    farFore: [26, 48, 48, 58, 0],
    nearFore: [30, 62, 56, 45, 0],
    farHind: [0, -74, -22, -80, 0],
    nearHind: [-18, -74, -48, -100, 0],
  },
  // The forelegs reach for the ground, and the jockey sits back.
  {
    pitch: 18,
    neck: -14,
    head: -8,
    rider: rider(56, -70, 28),
    farFore: [12, 26, 26, 45, 0],
    nearFore: [22, 44, 44, 58, 0],
    farHind: [2, -72, -10, -70, 0],
    nearHind: [-18, -76, -40, -98, 0],
  },
  // The far foreleg takes the landing.
  {
    pitch: 11,
    neck: -6,
    head: -9,
    rider: rider(56, -71, 20),
    farFore: [-6, 0, 0, 72, 1],
    nearFore: [20, 36, 36, 55, 0],
    farHind: [12, -70, -10, -70, 0],
    nearHind: [-12, -70, -42, -95, 0],
  },
];

export const JUMP_POSES = FRAMES.map((pose, frame): Pose => ({
  ...pose,
  drop: 1.4,
  wave: 3.7 + frame * 0.3,
  pace: 1,
}));
