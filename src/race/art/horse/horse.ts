import { FLYING_MANE, HANGING_MANE, TAIL } from './hair.js';
import { HEAD } from './head.js';
import { jockeyBones, raisedArmBones } from './jockey-skeleton.js';
import { JOCKEY, RAISED_ARM } from './jockey.js';
import { FAR_FORELEG, FAR_HIND_LEG, NEAR_FORELEG, NEAR_HIND_LEG } from './legs.js';
import type { Part } from './part.js';
import type { Pose } from './pose.js';
import { SADDLERY } from './saddle.js';
import type { Bones } from './shape.js';
import { bodyBones, FORE_JOINTS, HIND_JOINTS, legBones } from './skeleton.js';
import { TRUNK } from './trunk.js';

/** Calls `draw` for each part of a horse and rider, with the bones that put it in the pose. */
export function drawHorse(pose: Pose, draw: (part: Part, bones: Bones) => void): void {
  const horse = bodyBones(pose);
  draw(FAR_FORELEG, legBones(FORE_JOINTS, pose.farFore, horse.body));
  draw(FAR_HIND_LEG, legBones(HIND_JOINTS, pose.farHind, horse.body));
  draw(TRUNK, horse);
  draw(NEAR_FORELEG, legBones(FORE_JOINTS, pose.nearFore, horse.body));
  draw(NEAR_HIND_LEG, legBones(HIND_JOINTS, pose.nearHind, horse.body));
  draw(HEAD, horse);
  draw(pose.pace > 0.5 ? FLYING_MANE : HANGING_MANE, horse);
  draw(TAIL, horse);
  draw(SADDLERY, horse);

  const jockey = jockeyBones(pose, horse);
  draw(JOCKEY, jockey);
  if (pose.rider.punch) draw(RAISED_ARM, raisedArmBones(pose, jockey));
}
