import { flesh, hinge, points, reach, smooth, type Placement, type Point } from './outline.js';
import type { Leg, Pose } from './poses.js';

/** The paints of a horse and rider, from the back to the front. Each is also a class name. */
export const PAINTS = [
  'far',
  'far-shin',
  'hair',
  'coat',
  'shade',
  'shine',
  'shin',
  'cloth',
  'white',
  'skin',
  'silk',
  'leather',
] as const;
export type Paint = (typeof PAINTS)[number];

// The nose is at x = 116 and the ground at y = 0. Outlines run clockwise, so that they merge.
const BODY = points(
  19,
  -50,
  23,
  -58,
  33,
  -61,
  44,
  -58,
  54,
  -57,
  65,
  -62,
  76,
  -58,
  83,
  -48,
  81,
  -39,
  72,
  -33,
  60,
  -32,
  48,
  -36,
  39,
  -40,
  28,
  -37,
  20,
  -42,
);
const NECK = points(
  60,
  -57,
  67,
  -63,
  79,
  -68,
  91,
  -73,
  99,
  -73,
  101,
  -66,
  96,
  -61,
  89,
  -57,
  84,
  -50,
  81,
  -39,
  68,
  -42,
);
const HEAD = points(
  95,
  -72,
  100,
  -75,
  105,
  -71,
  110,
  -64.5,
  115.5,
  -59,
  116.5,
  -55.5,
  113,
  -53,
  110,
  -54.5,
  105,
  -58,
  99,
  -58.5,
  95,
  -64,
);
const EAR = points(96, -72, 95, -77, 96, -81, 96, -81, 99.5, -77, 100, -72);
const BLAZE = points(
  103,
  -72.6,
  106,
  -69.6,
  110,
  -64.5,
  115,
  -59.2,
  113.6,
  -58.6,
  108.6,
  -64,
  104,
  -69.4,
);
const CHEEK = points(
  95,
  -68,
  97,
  -62,
  102,
  -60,
  106,
  -62,
  104,
  -58.6,
  98,
  -59,
  95,
  -61,
  88,
  -57,
  93,
  -63,
);
const EYE = points(102.6, -68.6, 105, -68.2, 105, -66.2, 102.8, -66.6);
const MUZZLE = points(112.6, -58.4, 114.6, -57.6, 114.6, -56, 113, -56.6);
const BELLY = points(
  40,
  -50,
  45,
  -42,
  56,
  -38.5,
  66,
  -39,
  67,
  -46,
  69,
  -38,
  67,
  -33,
  59,
  -32.4,
  48,
  -36,
  41,
  -39.5,
  42,
  -44,
);
const HAUNCH = points(22, -50, 25, -57, 33, -59.5, 43, -56.5, 36, -54, 28, -53);
const SHOULDER = points(70, -58, 76, -54, 81, -47, 78, -42, 75, -49);
const CREST = points(73, -61, 82, -66, 94, -70, 86, -64, 79, -59);
const CLOTH = points(
  43,
  -58.8,
  43,
  -58.8,
  54,
  -57.6,
  65,
  -61,
  65,
  -61,
  65,
  -45,
  64,
  -42,
  46,
  -42,
  43,
  -43,
);
const CAP = points(-5, 1, -5, -5, 1, -6, 5, -3, 5, -1, 9, 0, 9, 0.6, 2, 0);
const FACE = points(-3, -1, 4, -1, 4.6, 2, 3, 5, 0, 4.6, -4, 7, -7, 3);

const FORELEG = {
  root: [73.5, -48],
  bones: [13, 17, 11.5, 6.5],
  radii: [6, 5.4, 3.6, 1.7],
} as const;
const HIND_LEG = { root: [31, -50], bones: [15, 19, 15, 6.5], radii: [11, 8.4, 4, 1.9] } as const;

const between = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** The muscled upper leg, the shin below the knee or hock, and the hoof. */
function leg({ root, bones, radii }: typeof FORELEG | typeof HIND_LEG, angles: Leg): Point[][] {
  const joints: Point[] = [root];
  bones.forEach((length, bone) => joints.push(reach(joints[bone]!, angles[bone]!, length)));
  const [, elbow, knee, fetlock, toe] = joints as [Point, Point, Point, Point, Point];
  const aboveKnee = between(elbow, knee, 0.8);
  const belowKnee = between(knee, fetlock, 0.25);
  const coronet = between(fetlock, toe, 0.55);
  return [
    flesh(
      [root, elbow, between(elbow, knee, 0.42), aboveKnee, knee, belowKnee],
      [...radii, 2.6, 1.2],
    ),
    flesh(
      [aboveKnee, knee, belowKnee, between(knee, fetlock, 0.8), fetlock, coronet, toe],
      [1.8, 2.6, 1.4, 1.3, 2.1, 1.4, 1.2],
    ),
    flesh([coronet, toe], [1.7, 2.5]).flatMap((corner) => [corner, corner]),
  ];
}

/** Three locks of hair, which hang at rest and stream behind at a gallop. */
function tail(wave: number | undefined): Point[][] {
  return [0, 1, 2].map((lock) => {
    const spine: Point[] = [[25, -56]];
    for (let link = 0; link < 5; link++) {
      const angle =
        wave === undefined
          ? -95 * 0.4 ** link - lock * 6
          : -106 + link * (4 + lock * 6) + 15 * Math.sin(wave - link * 0.9);
      spine.push(reach(spine[link]!, angle, (wave === undefined ? 7.5 : 6.2) - (lock - 1) ** 2));
    }
    return flesh(spine, [1.6, 1.8, 2.4, 2.6, 1.7, 0]);
  });
}

function mane(wave: number | undefined): Point[] {
  const tufts = Array.from({ length: 13 }, (_, tuft): Point => {
    const blown = tuft % 2 ? 0 : 9 + 2 * Math.sin((wave ?? 0) * 2 + tuft);
    const root = between([74, -66], [99, -75], tuft / 12);
    return wave === undefined ? reach(root, -140, 1.5) : reach(root, -106, blown);
  });
  return [...tufts, ...points(99, -72, 82, -66, 66, -61)];
}

/** Draws one pose, giving each outline to `paint` as path data. */
export function drawHorse(
  pose: Pose,
  frame: Placement,
  paint: (name: Paint, path: string) => void,
): void {
  const { wave } = pose;
  const body = hinge([55, -50], pose.pitch, pose.drop, frame);
  const neck = hinge([72, -54], pose.neck, 0, body);
  const head = hinge([98, -69], pose.head, 0, neck);
  const draw = (name: Paint, place: Placement, ...outlines: Point[][]): void =>
    outlines.forEach((outline) => paint(name, smooth(outline.map(place))));
  const same: Placement = (point) => point;
  const strap = (...line: Point[]): void =>
    draw('leather', same, flesh([line[0]!, ...line, line.at(-1)!], Array(5).fill(0.45)));

  for (const near of [0, 1] as const) {
    for (const [upper, shin, hoof] of [
      leg(FORELEG, pose.fore[near]),
      leg(HIND_LEG, pose.hind[near]),
    ]) {
      draw(near ? 'coat' : 'far', body, upper!);
      draw(near ? 'shin' : 'far-shin', body, shin!);
      draw(near ? 'leather' : 'hair', body, hoof!);
    }
  }
  draw('hair', body, ...tail(wave));
  draw('coat', body, BODY);
  draw('shade', body, BELLY);
  draw('shine', body, HAUNCH, SHOULDER);
  draw('cloth', body, CLOTH);
  draw('hair', neck, mane(wave));
  draw('coat', neck, NECK);
  draw('shine', neck, CREST);
  draw('coat', head, HEAD, EAR);
  draw('shade', head, CHEEK);
  draw('white', head, BLAZE);
  draw('leather', head, EYE, MUZZLE);

  // The jockey's knees soak up the horse's rocking, so the back stays nearly level.
  const rider = hinge([66, -62], -pose.pitch * 0.6, 0, body);
  const [hip, shoulder, elbow, skull] = (
    wave === undefined
      ? points(58, -65, 66, -78, 71, -69, 70.5, -86)
      : points(52, -72, 70, -76, 72, -68, 77.5, -80)
  ).map(rider) as [Point, Point, Point, Point];
  const [knee, calf, heel, toe] = points(71, -62, 68, -58, 64, -52, 70, -51).map(body) as [
    Point,
    Point,
    Point,
    Point,
  ];
  const hand = neck([82, -66]);
  const bit = head([110.5, -56.5]);
  const atSkull: Placement = ([x, y]) => [skull[0] + x, skull[1] + y];
  const limb = (from: Point, to: Point, wide: number, narrow: number): Point[] =>
    flesh(
      [between(from, to, -0.2), from, to, between(from, to, 1.15)],
      [wide / 2, wide, narrow, narrow / 2],
    );
  draw('white', same, limb(hip, knee, 5, 2.8), limb(knee, calf, 2.6, 2.4));
  draw('leather', same, limb(calf, heel, 2.5, 1.7), limb(heel, toe, 1.6, 1.1));
  draw(
    'silk',
    same,
    limb(between(hip, shoulder, 0.25), shoulder, 4.8, 5.2),
    limb(shoulder, elbow, 2.8, 2.1),
    limb(elbow, between(elbow, hand, 0.8), 2.1, 1.6),
  );
  draw('silk', atSkull, CAP);
  draw('skin', atSkull, FACE);
  draw('skin', same, limb(between(elbow, hand, 0.85), hand, 1.7, 1.7));
  strap(hand, bit);
  strap(head([99, -73]), head([102, -63]), bit);
  strap(head([110.5, -63.5]), head([106.5, -57.5]));
}
