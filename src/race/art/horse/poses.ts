import { range } from '../../../data/range.js';

/** Four bones from the body to the hoof, each in degrees forward of straight down. */
export type Leg = readonly number[];

export interface Pose {
  /** The far leg, then the near one. */
  readonly fore: readonly [Leg, Leg];
  readonly hind: readonly [Leg, Leg];
  /** Degrees clockwise, so that more is nose down. */
  readonly pitch: number;
  readonly neck: number;
  readonly head: number;
  /** How far the body is below its standing height. */
  readonly drop: number;
  /** Where the tail's wave has got to, in radians; absent when the horse stands. */
  readonly wave?: number;
  /** How far the jockey has risen to stand in the irons, from 0 to 1. */
  readonly rise?: number;
}

// One stride of a leg in tenths, from the moment its hoof lands.
const FORE_STRIDE: Leg[] = [
  [12, 30, 30, 45],
  [-12, 2, 2, 70],
  [-28, -26, -26, 15],
  [-38, -42, -55, -100],
  [-32, -22, -95, -150],
  [-15, 15, -88, -150],
  [5, 58, -58, -125],
  [22, 82, 0, -60],
  [30, 76, 55, 30],
  [26, 56, 58, 65],
];
const HIND_STRIDE: Leg[] = [
  [56, -8, 36, 50],
  [40, -36, 12, 65],
  [14, -48, -20, 20],
  [-8, -55, -45, -60],
  [-18, -68, -58, -110],
  [-5, -80, -45, -120],
  [22, -78, -5, -90],
  [50, -60, 35, -50],
  [68, -35, 60, 0],
  [68, -14, 55, 50],
];

const mix = (from: Leg, to: Leg, share: number): Leg =>
  from.map((angle, bone) => angle + (to[bone]! - angle) * share);

function legAt(stride: Leg[], tenths: number): Leg {
  const from = Math.floor(tenths);
  return mix(stride[(from + 10) % 10]!, stride[(from + 11) % 10]!, tenths - from);
}

export const GALLOP_FRAMES = 12;
/** A jump leaves the gallop before this frame, and rejoins it at frame 0. */
export const TAKE_OFF_FRAME = 7;

/** The frames of the gallop that look best as stills. */
export const HELD_FRAMES: readonly number[] = [10, 4, 0, 8];

/** A four-beat gallop: hind, hind, fore, fore, and then all four gathered in the air. */
function gallopPose(frame: number): Pose {
  const tenths = 4.6 + (frame * 10) / GALLOP_FRAMES;
  const wave = (tenths * Math.PI) / 5;
  return {
    hind: [legAt(HIND_STRIDE, tenths), legAt(HIND_STRIDE, tenths - 1.1)],
    fore: [legAt(FORE_STRIDE, tenths - 2.9), legAt(FORE_STRIDE, tenths - 4.3)],
    pitch: -4 * Math.cos(wave - 0.5),
    neck: 3 - 4 * Math.cos(wave),
    head: -6 + 3 * Math.cos(wave),
    drop: 1.6 + 1.8 * Math.sin(wave - 0.4),
    wave,
  };
}

export const GALLOP_POSES = range(GALLOP_FRAMES).map((frame) => gallopPose(frame));

// Pitch, neck, and the tenth of a stride that the forelegs and the hind legs borrow.
const JUMP = [
  [-14, 0, 6, 0.9],
  [-23, 8, 6.2, 1.9],
  [-19, 14, 6.4, 3],
  [-8, 13, 6.6, 4],
  [3, 8, 7.2, 4.7],
  [13, 0, 8.1, 5.3],
  [19, -9, 8.9, 5.7],
  [13, -8, 9.9, 5.6],
] as const;

export const JUMP_POSES: Pose[] = JUMP.map(([pitch, neck, fore, hind], frame) => ({
  fore: [legAt(FORE_STRIDE, fore + 0.25), legAt(FORE_STRIDE, fore - 0.25)],
  hind: [legAt(HIND_STRIDE, hind + 0.2), legAt(HIND_STRIDE, hind - 0.2)],
  pitch,
  neck,
  head: -6,
  drop: 0,
  wave: frame * 0.7,
}));

export const STANDING_POSE: Pose = {
  fore: [
    [-20, -7, -7, 22],
    [-12, 3, 2, 30],
  ],
  hind: [
    [38, -22, 10, 35],
    [22, -38, -5, 25],
  ],
  pitch: 0,
  neck: -17,
  head: 20,
  drop: 0,
};

/** A horse pulls up from this frame of the gallop, which has its forelegs beneath it. */
const PULL_UP_FRAME = 1;

/** The way from there to standing: the hind legs come under, and the head comes up. */
export const PULL_UP_POSES = [0.25, 0.55, 0.85].map((share): Pose => {
  const from = gallopPose(PULL_UP_FRAME + 1);
  const legs = (end: 'fore' | 'hind'): [Leg, Leg] => [
    mix(from[end][0], STANDING_POSE[end][0], share),
    mix(from[end][1], STANDING_POSE[end][1], share),
  ];
  return {
    fore: legs('fore'),
    hind: legs('hind'),
    pitch: 0,
    neck: STANDING_POSE.neck * share,
    head: STANDING_POSE.head * share,
    drop: 1 - share,
    wave: share < 0.8 ? 2 : undefined,
  };
});

/** A last stride and the pulling up, as the jockey stands and punches the air. */
export const VICTORY_POSES = [
  ...[6, 7, 8, 9, 10, 11, 12, 13].map(gallopPose),
  ...PULL_UP_POSES,
  { ...STANDING_POSE, neck: -22, head: 14 },
].map((pose, frame): Pose => ({ ...pose, rise: Math.min(1, (frame + 1) / 6) }));

export const STUMBLE_POSES = [0, 8, 14, 10, 4, 0].map((pitch): Pose => ({
  ...gallopPose(0),
  pitch,
}));
