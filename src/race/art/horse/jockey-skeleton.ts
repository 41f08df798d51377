import type { Pose } from './pose.js';
import type { Bones } from './shape.js';
import type { BodyBones } from './skeleton.js';
import {
  along,
  apply,
  between,
  heading,
  middleJoint,
  ORIGIN,
  place,
  type Point,
} from './transform.js';

/** The stirrup holds the ankle at this point of the horse's body. */
const ANKLE: Point = [67.4, -54];
/** The hands rest at this point of the horse's neck. */
const CREST: Point = [84, -68.5];
/** The reins end at this point of the horse's head. */
const BIT: Point = [17.6, 2.1];
const LEG_BONE = 13;
const ARM_BONE = 8.6;
// These points are in the drawing of the torso.
const SHOULDER: Point = [14.2, -0.4];
const FAR_SHOULDER: Point = [16, 3];
const CROUCHED_HEAD: Point = [21, -2.8];
const UPRIGHT_HEAD: Point = [23.2, 0.4];

function armBones(shoulder: Point, hand: Point): Bones {
  const elbow = middleJoint(shoulder, hand, ARM_BONE);
  return {
    upperArm: along(shoulder, elbow),
    elbow: place(ORIGIN, elbow, heading(shoulder, hand)),
    forearm: along(elbow, hand),
  };
}

/** Places the jockey. The feet and hands follow the horse, and the knees and elbows absorb it. */
export function jockeyBones({ rider, pitch }: Pose, { body, neck, head }: BodyBones): Bones {
  const hip: Point = [rider.hipX, rider.hipY];
  const torso = place(ORIGIN, hip, -rider.lean);
  const ankle = apply(body, ANKLE);
  const knee = middleJoint(ankle, hip, LEG_BONE);
  const shoulder = apply(torso, SHOULDER);
  // When the neck is out of reach, the jockey lets the reins run through the fingers.
  const crest = apply(neck, CREST);
  const distance = Math.hypot(crest[0] - shoulder[0], crest[1] - shoulder[1]);
  const hand = between(shoulder, crest, Math.min(1, (ARM_BONE * 1.85) / distance));
  const bit = apply(head, BIT);
  const reinAngle = heading(hand, bit);
  const middle = between(hand, bit, 0.5);
  const upright = Math.max(0, rider.lean) / 90;
  return {
    ...armBones(shoulder, hand),
    torso,
    skull: place(
      ORIGIN,
      apply(torso, between(CROUCHED_HEAD, UPRIGHT_HEAD, upright)),
      8 - rider.lean / 4,
    ),
    thigh: along(hip, knee),
    shin: along(knee, ankle),
    foot: place(ORIGIN, ankle, pitch / 2),
    whip: place(ORIGIN, hand, -38 - 45 * upright),
    hand: place(ORIGIN, hand, reinAngle),
    slack: place(ORIGIN, [middle[0], middle[1] + 1.5], reinAngle),
    bit: place(ORIGIN, bit, reinAngle),
  };
}

/** Places the far arm, which swings from the reins up into the air. */
export function raisedArmBones({ rider }: Pose, { torso }: Bones): Bones {
  const shoulder = apply(torso!, FAR_SHOULDER);
  const swing = place(ORIGIN, shoulder, 30 - 92 * rider.punch);
  return armBones(shoulder, apply(swing, [10 + 5.6 * rider.punch, 0]));
}
