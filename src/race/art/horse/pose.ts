import { mix } from './transform.js';

/**
 * The angles of a leg's four bones from the body down, in degrees forward of straight down. The
 * last number is 1 when the hoof is on the ground, and 0 when it is in the air.
 */
export type LegPose = readonly [
  upper: number,
  middle: number,
  cannon: number,
  pastern: number,
  contact: number,
];

export interface RiderPose {
  /** The hip is placed in the frame and not on the horse, because the knees absorb the rocking. */
  readonly hipX: number;
  readonly hipY: number;
  /** The angle of the back in degrees. It is 0 when level and 90 when upright. */
  readonly lean: number;
  /** How far the fist is raised, from 0 to 1. */
  readonly punch: number;
}

/** One frame of a horse and rider. */
export interface Pose {
  readonly farFore: LegPose;
  readonly nearFore: LegPose;
  readonly farHind: LegPose;
  readonly nearHind: LegPose;
  /** The body, neck and head each turn clockwise by these degrees, so more means nose down. */
  readonly pitch: number;
  readonly neck: number;
  readonly head: number;
  /** How far the body is below its standing height. */
  readonly drop: number;
  /** The phase of the wave in the mane and tail, in radians. */
  readonly wave: number;
  /** The mane and tail hang at 0, and stream behind at 1. */
  readonly pace: number;
  readonly rider: RiderPose;
}

const mixLegs = (from: LegPose, to: LegPose, share: number): LegPose => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
  mix(from[2], to[2], share),
  mix(from[3], to[3], share),
  mix(from[4], to[4], share),
];

export const mixRiders = (from: RiderPose, to: RiderPose, share: number): RiderPose => ({
  hipX: mix(from.hipX, to.hipX, share),
  hipY: mix(from.hipY, to.hipY, share),
  lean: mix(from.lean, to.lean, share),
  punch: mix(from.punch, to.punch, share),
});

/** The pose that is `share` of the way from one pose to another. */
export const mixPoses = (from: Pose, to: Pose, share: number): Pose => ({
  farFore: mixLegs(from.farFore, to.farFore, share),
  nearFore: mixLegs(from.nearFore, to.nearFore, share),
  farHind: mixLegs(from.farHind, to.farHind, share),
  nearHind: mixLegs(from.nearHind, to.nearHind, share),
  pitch: mix(from.pitch, to.pitch, share),
  neck: mix(from.neck, to.neck, share),
  head: mix(from.head, to.head, share),
  drop: mix(from.drop, to.drop, share),
  wave: mix(from.wave, to.wave, share),
  pace: mix(from.pace, to.pace, share),
  rider: mixRiders(from.rider, to.rider, share),
});
