import type { Draw } from './paints.js';
import { between, flesh, hinge, points, type Placement, type Point } from './outline.js';
import type { Pose } from './poses.js';

type Four = [Point, Point, Point, Point];

// Hip, shoulder, elbow and head.
const CROUCHED = points([53, -72, 70, -76, 72, -68, 77.5, -80]);
const SEATED = points([58, -65, 66, -78, 71, -69, 70.5, -86]);
const STANDING = points([63, -76, 66, -92, 76, -97, 65.5, -101.5]);
const FIST: Point = [81, -109];
// Knee, calf, heel and toe.
const LEG = points([72, -62, 69, -58, 65, -52, 71, -51]);
const CAP = points([-5, 1, -5, -5, 1, -6, 5, -3, 5, -1, 9, 0, 9, 0.6, 2, 0]);
const FACE = points([-3, -1, 4, -1, 4.6, 2, 3, 5, 0, 4.6, -4, 7, -7, 3]);
const GOGGLES = points([-2, 0.2, 5, -0.2, 4.6, 2.2, 1, 1.6]);

const placed: Placement = (point) => point;

const limb = (from: Point, to: Point, wide: number, narrow: number): Point[] =>
  flesh(
    [between(from, to, -0.2), from, to, between(from, to, 1.15)],
    [wide / 2, wide, narrow, narrow / 2],
  );

const strap = (from: Point, to: Point): Point[] =>
  limb(between(from, to, 0.15), between(from, to, 0.87), 0.5, 0.5);

/** The rider and the bridle, on the placed parts of a horse. */
export function drawJockey(
  pose: Pose,
  body: Placement,
  neck: Placement,
  head: Placement,
  draw: Draw,
): void {
  // The knees soak up the horse's rocking, so the back stays nearly level.
  const rider = hinge([66, -62], -pose.pitch * 0.6, 0, body);
  const { rise = 0 } = pose;
  const [hip, shoulder, elbow, skull] = (pose.wave === undefined ? SEATED : CROUCHED).map(
    (point, joint) => rider(between(point, STANDING[joint]!, rise)),
  ) as Four;
  const [knee, calf, heel, toe] = LEG.map(body) as Four;
  const [poll, bit, nose, chin] = points([99, -73, 109, -57, 110.5, -63.5, 106.5, -57.5]).map(
    head,
  ) as Four;
  const reins = neck([82, -66]);
  const hand = between(reins, rider(FIST), rise);
  const cuff = between(elbow, hand, 0.8);
  const atSkull: Placement = ([x, y]) => [skull[0] + x, skull[1] + y];

  draw(
    'white',
    placed,
    limb(hip, knee, 5, 2.8),
    limb(knee, calf, 2.6, 2.4),
    limb(cuff, hand, 1.7, 1.7),
  );
  draw('skin', atSkull, FACE);
  draw('silk', atSkull, CAP);
  draw(
    'silk',
    placed,
    limb(between(hip, shoulder, 0.25), shoulder, 4.8, 5.2),
    limb(shoulder, elbow, 2.8, 2.1),
    limb(elbow, cuff, 2.1, 1.6),
  );
  draw('leather', atSkull, GOGGLES);
  draw(
    'leather',
    placed,
    limb(calf, heel, 2.5, 1.7),
    limb(heel, toe, 1.6, 1.1),
    strap(reins, bit),
    strap(poll, between(poll, chin, 0.9)),
    strap(nose, chin),
  );
}
