import type { LegPose, Pose } from './pose.js';
import type { Bones } from './shape.js';
import {
  apply,
  blend,
  ORIGIN,
  place,
  shift,
  stretch,
  type Point,
  type Transform,
} from './transform.js';

/** The body rocks about the middle of the saddle cloth, so that the number there can stay still. */
const CLOTH_CENTRE: Point = [53.5, -50];
const NECK_ROOT: Point = [75, -55];
const POLL: Point = [97.6, -69.5];
/** The head is drawn level, and is carried this many degrees below the level. */
const HEAD_CARRIAGE = 40;
const EAR_ROOT: Point = [0, -2.4];
const TAIL_ROOT: Point = [23.4, -57.8];
const TAIL_BONE_LENGTH = 6;

export type BodyBones = Bones & Readonly<Record<'body' | 'neck' | 'head', Transform>>;

/** Places the trunk, neck, head, mane and tail. */
export function bodyBones({ pitch, drop, neck: nod, head: flex, wave, pace }: Pose): BodyBones {
  const body = place(CLOTH_CENTRE, [CLOTH_CENTRE[0], CLOTH_CENTRE[1] + drop], pitch);
  const neck = place(NECK_ROOT, apply(body, NECK_ROOT), pitch + nod);
  const poll = apply(neck, POLL);
  const bones: Record<string, Transform> = {
    neckBase: blend(body, neck, 0.5),
    throat: place(POLL, poll, pitch + nod + flex / 2),
  };
  const head = place(ORIGIN, poll, pitch + nod + flex + HEAD_CARRIAGE);
  // The ears are pricked at rest, and laid back at speed.
  bones.ear = place(
    EAR_ROOT,
    apply(head, EAR_ROOT),
    pitch + nod + flex + HEAD_CARRIAGE - 12 * pace,
  );
  for (let lock = 0; lock < 3; lock++) {
    const phase = wave * 2 + lock * 2.1;
    bones[`flutter${lock}`] = shift(neck, 0.6 * Math.cos(phase), 0.8 * Math.sin(phase));
  }
  let joint = apply(body, TAIL_ROOT);
  for (let link = 0; link < 5; link++) {
    const streaming = pitch / 2 + 16 - link * 7 + (7 + link * 4) * Math.sin(wave - link * 1.25);
    const hanging = -92 + 72 * 0.45 ** link;
    const x = -link * TAIL_BONE_LENGTH;
    const bone = place([x, 0], joint, hanging + (streaming - hanging) * pace);
    bones[`tail${link}`] = bone;
    joint = apply(bone, [x - TAIL_BONE_LENGTH, 0]);
  }
  return { ...bones, body, neck, head };
}

/** The joints of a leg as it is drawn, and the angles of the four bones that hang from them. */
interface LegJoints {
  readonly joints: readonly [top: Point, middle: Point, lower: Point, fetlock: Point];
  readonly angles: readonly [number, number, number, number];
  /** A long muscle stretches from a point on the body to a point on the leg's second bone. */
  readonly muscle: readonly [from: Point, to: Point];
}

/** The middle joint is the elbow, and the lower joint is the knee. */
export const FORE_JOINTS: LegJoints = {
  joints: [
    [73, -53],
    [73, -37],
    [73.3, -20],
    [73.3, -7.3],
  ],
  angles: [0, 0, 0, 30],
  muscle: [
    [84, -47],
    [76, -27],
  ],
};

/** The middle joint is the stifle, and the lower joint is the hock. */
export const HIND_JOINTS: LegJoints = {
  joints: [
    [31, -52],
    [37, -38.5],
    [25, -23.5],
    [25, -7.3],
  ],
  angles: [24, -39, 0, 30],
  muscle: [
    [18.5, -50],
    [23.8, -27.6],
  ],
};

// These points are in the drawing of the foot.
const FETLOCK: Point = [0, -7.3];
const CORONET: Point = [1.6, -2.6];
const TOE: Point = [5, 0];
const HEEL: Point = [0.2, 0];

/**
 * Places one leg. A hoof that bears weight is put exactly on the ground. Each joint has a bone of
 * its own, which turns half as far as the joint bends, so that the outline stays round there.
 */
export function legBones(
  { joints, angles, muscle }: LegJoints,
  leg: LegPose,
  body: Transform,
): Bones {
  const upperTurn = angles[0] - leg[0];
  const middleTurn = angles[1] - leg[1];
  const cannonTurn = angles[2] - leg[2];
  const pasternTurn = angles[3] - leg[3];
  const contact = leg[4];

  const upper = place(joints[0], apply(body, joints[0]), upperTurn);
  const middleJoint = apply(upper, joints[1]);
  const middle = place(joints[1], middleJoint, middleTurn);
  const lowerJoint = apply(middle, joints[2]);
  const cannon = place(joints[2], lowerJoint, cannonTurn);
  const fetlock = apply(cannon, joints[3]);
  const pastern = place(FETLOCK, fetlock, pasternTurn);
  // A hoof on the ground stays flat while the fetlock sinks behind it.
  const hoofTurn = pasternTurn < 0 ? pasternTurn * (1 - contact) : pasternTurn;
  const hoof = place(CORONET, apply(pastern, CORONET), hoofTurn);

  // The shoulder or hip gives a little, to take up the gap between the hoof and the ground.
  const gap = -Math.max(apply(hoof, TOE)[1], apply(hoof, HEEL)[1]);
  const give = gap < 0 ? gap : gap * contact;
  const top = blend(body, upper, 0.25);
  return {
    body,
    top,
    muscle: stretch(
      ...muscle,
      apply(top, muscle[0]),
      apply(shift(middle, 0, give * 0.8), muscle[1]),
    ),
    upper: shift(upper, 0, give * 0.3),
    middleJoint: shift(place(joints[1], middleJoint, (upperTurn + middleTurn) / 2), 0, give * 0.5),
    middle: shift(middle, 0, give * 0.8),
    lowerJoint: shift(place(joints[2], lowerJoint, (middleTurn + cannonTurn) / 2), 0, give),
    cannon: shift(cannon, 0, give),
    shin: shift(place(FETLOCK, fetlock, cannonTurn), 0, give),
    fetlock: shift(place(FETLOCK, fetlock, (cannonTurn + pasternTurn) / 2), 0, give),
    pastern: shift(pastern, 0, give),
    hoof: shift(hoof, 0, give),
  };
}
