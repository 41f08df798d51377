import { range } from '../../../data/range.js';
import type { Draw } from './paints.js';
import * as shapes from './shapes.js';
import { drawJockey } from './jockey.js';
import { between, flesh, hinge, points, reach, type Placement, type Point } from './outline.js';
import type { Leg, Pose } from './poses.js';

interface Limb {
  readonly root: Point;
  readonly bones: readonly number[];
  /** From the root down to just above the knee or hock. */
  readonly radii: readonly number[];
}

const FORELEG: Limb = { root: [73.5, -48], bones: [13, 17, 11.5, 6.5], radii: [6, 5.4, 3.6, 1.7] };
const HIND_LEG: Limb = { root: [31, -50], bones: [15, 19, 15, 6.5], radii: [11, 8.4, 4, 1.9] };

/** The muscled upper leg, the shin below the knee or hock, and the hoof. */
function leg({ root, bones, radii }: Limb, angles: Leg): [Point[], Point[], Point[]] {
  const joints = [root];
  bones.forEach((length, bone) => joints.push(reach(joints[bone]!, angles[bone]!, length)));
  const [, elbow, knee, fetlock, toe] = joints as [Point, Point, Point, Point, Point];
  const aboveKnee = between(elbow, knee, 0.8);
  const belowKnee = between(knee, fetlock, 0.25);
  const coronet = between(fetlock, toe, 0.55);
  return [
    flesh(
      [root, elbow, between(elbow, knee, 0.42), aboveKnee, knee, belowKnee],
      [...radii, 2.4, 1],
    ),
    flesh(
      [aboveKnee, knee, belowKnee, between(knee, fetlock, 0.8), fetlock, coronet, toe],
      [1.8, 2.6, 1.4, 1.3, 2.1, 1.4, 1.2],
    ),
    flesh([coronet, toe], [1.7, 2.5]).flatMap((corner) => [corner, corner]),
  ];
}

/** Three locks of hair, which hang at rest and stream behind at a gallop. */
const tail = (wave: number | undefined): Point[][] =>
  [0, 1, 2].map((lock) => {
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

function mane(wave: number | undefined): Point[] {
  const tufts = range(13).map((tuft): Point => {
    const root = between([74, -66], [99, -75], tuft / 12);
    if (wave === undefined) return reach(root, -140, 1.5);
    return reach(root, -106, tuft % 2 ? 0 : 9 + 2 * Math.sin(wave * 2 + tuft));
  });
  return [...tufts, ...points([99, -72, 82, -66, 66, -61])];
}

/** Draws one pose, with its hooves on y = 0 of `frame`. */
export function drawHorse(pose: Pose, frame: Placement, draw: Draw): void {
  const body = hinge([55, -50], pose.pitch, pose.drop, frame);
  const neck = hinge([72, -54], pose.neck, 0, body);
  const head = hinge([98, -69], pose.head, 0, neck);

  for (const near of [0, 1] as const) {
    for (const [upper, shin, hoof] of [
      leg(FORELEG, pose.fore[near]),
      leg(HIND_LEG, pose.hind[near]),
    ]) {
      draw(near ? 'coat' : 'far', body, upper);
      draw(near ? 'shin' : 'far-shin', body, shin);
      draw(near ? 'leather' : 'hair', body, hoof);
    }
  }
  draw('hair', body, ...tail(pose.wave));
  draw('coat', body, shapes.BODY);
  draw('shade', body, shapes.BELLY);
  draw('shine', body, shapes.HAUNCH);
  draw('cloth', body, shapes.CLOTH);
  draw('hair', neck, mane(pose.wave));
  draw('coat', neck, shapes.NECK);
  draw('coat', head, shapes.HEAD, shapes.EAR);
  draw('shade', head, shapes.CHEEK);
  draw('white', head, shapes.BLAZE);
  draw('leather', head, shapes.EYE);
  drawJockey(pose, body, neck, head, draw);
}
