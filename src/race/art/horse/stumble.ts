import { gallopPose } from './gallop.js';
import type { Pose } from './pose.js';

/** The horse trips and the jockey is thrown forward. Both recover into gallop frame 0. */
export const STUMBLE_POSES: readonly Pose[] = [
  {
    ...gallopPose(1),
    pitch: 9,
    neck: 16,
    head: -14,
    drop: 2,
    nearFore: [4, 22, -22, -40, 1],
    rider: { hipX: 60, hipY: -73.4, lean: 2, punch: 0 },
  },
  {
    ...gallopPose(2),
    pitch: 17,
    neck: 30,
    head: -24,
    drop: 1.6,
    farFore: [-24, -20, -90, -120, 0],
    nearFore: [4, 34, -62, -100, 0],
    farHind: [34, -40, 10, -20, 0],
    nearHind: [10, -66, -24, -80, 0],
    rider: { hipX: 66, hipY: -72.6, lean: -14, punch: 0 },
  },
  {
    ...gallopPose(4),
    pitch: 19,
    neck: 38,
    head: -34,
    drop: 1.6,
    farFore: [24, 56, 50, 60, 1],
    nearFore: [-6, 22, -84, -115, 0],
    farHind: [36, -16, 16, 30, 0],
    nearHind: [30, -46, 10, -20, 0],
    rider: { hipX: 69, hipY: -71.6, lean: -20, punch: 0 },
  },
  {
    ...gallopPose(7),
    pitch: 7,
    neck: 10,
    head: -8,
    drop: 2,
    farFore: [8, 18, 18, 65, 1],
    nearFore: [14, 60, -45, -95, 0],
    rider: { hipX: 62, hipY: -73, lean: 8, punch: 0 },
  },
  {
    ...gallopPose(9),
    pitch: -5,
    neck: -10,
    head: 0,
    rider: { hipX: 56, hipY: -71, lean: 32, punch: 0 },
  },
  { ...gallopPose(11), neck: 0, head: -8, rider: { hipX: 55.5, hipY: -72.5, lean: 18, punch: 0 } },
];
