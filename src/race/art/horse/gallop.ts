import type { LegPose, Pose } from './pose.js';

export const GALLOP_FRAMES = 12;

// Each table follows one leg through a stride, starting when its hoof lands.
const FORE_STRIDE: readonly LegPose[] = [
  [16, 24, 24, 48, 1],
  [-4, 0, 0, 68, 1],
  [-22, -24, -24, 20, 1],
  [-32, -40, -52, -70, 0],
  [-28, -26, -85, -125, 0],
  [-16, 4, -95, -140, 0],
  [0, 38, -78, -130, 0],
  [16, 66, -45, -100, 0],
  [28, 82, 0, -50, 0],
  [35, 80, 48, 15, 0],
  [35, 66, 66, 68, 0],
  [28, 46, 47, 62, 0],
];
const HIND_STRIDE: readonly LegPose[] = [
  [52, -10, 28, 50, 1],
  [34, -36, 6, 62, 1],
  [6, -46, -24, 12, 1],
  [-6, -58, -42, -55, 0],
  [-6, -66, -46, -88, 0],
  [2, -74, -38, -100, 0],
  [18, -76, -12, -80, 0],
  [38, -68, 18, -55, 0],
  [56, -50, 46, -20, 0],
  [66, -32, 60, 10, 0],
  [68, -18, 58, 45, 0],
  [62, -10, 45, 58, 0],
];

/**
 * A transverse gallop. The hooves land in the order far hind (frame 6), near hind (8), far fore
 * (10) and near fore (0). In frames 3 to 5 all four legs are gathered in the air.
 */
export function gallopPose(frame: number): Pose {
  const leg = (stride: readonly LegPose[], landsAt: number): LegPose =>
    stride[(frame + GALLOP_FRAMES - landsAt) % GALLOP_FRAMES]!;
  const radians = (2 * Math.PI) / GALLOP_FRAMES;
  const swing = (peaksAt: number): number => Math.cos((frame - peaksAt) * radians);
  return {
    farHind: leg(HIND_STRIDE, 6),
    nearHind: leg(HIND_STRIDE, 8),
    farFore: leg(FORE_STRIDE, 10),
    nearFore: leg(FORE_STRIDE, 0),
    pitch: 4 * swing(1.5),
    neck: 5 + 5 * swing(0),
    head: -9 - 6 * swing(0),
    drop: 1.5 + 1.4 * swing(10.5),
    wave: frame * radians,
    pace: 1,
    rider: {
      hipX: 57 - 1.4 * swing(11),
      hipY: -72.4 - 0.5 * swing(11),
      lean: 9 - 3 * swing(0.5),
      punch: 0,
    },
  };
}
