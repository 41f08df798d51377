import { contourOf, outlined, paint, type Part } from './part.js';

// Each piece runs along the x axis from its own joint. The torso runs from the hip to the shoulder.
const JACKET = 'torso 0.6,-3.9! 6,-5.6 12,-5.6 17,-3.8 18.4,-0.4 16.6,3.6 11,4.6 7,3.2 4,3! 2.6,-1';
const JACKET_SHADOW = 'torso 3,0! 6,1 10,1.8 11.6,4.1! 9.6,4 7,3.2 4,3!';
const HOOPS = [
  'torso 3.6,-4.9! 5.6,-5.2! 7,-1 7.4,3.4! 5.6,3.1! 5,-1',
  'torso 8.6,-5.5! 10.6,-5.5! 11.8,-1 11.8,4.2! 9.8,4! 9.8,-1',
];
const SASH = 'torso 9.6,-5.5! 13,-5.1! 10,0 7,3.3! 4,3! 7,-1';
const SPOTS = [
  'torso 3,-3.6 5.6,-3.6 5.6,-1 3,-1',
  'torso 6.2,-0.6 8.8,-0.6 8.8,2 6.2,2',
  'torso 9,-4.4 11.6,-4.4 11.6,-1.8 9,-1.8',
];
const COLLAR = 'torso 16.6,-3.5! 18.4,-3.4! 19.2,0.8! 17,2!';

const SEAT = 'torso 1.6,-4.2! 4,3.4! -1,4.2 -4,1.6 -3.2,-2.8';
const THIGH = 'thigh -2.6,-2.4 2,-4 8,-3.2 13,-2.2 15,0 13,2.4 7,3.2 0,4.2 -3,2';
const THIGH_SHADOW = 'thigh -3.4,0.6! 1,2 7,1.2 13,0.8! 11,2.6 7,3.2 0,4.2';
const CALF = 'shin -1,-2 4,-2! 4,2.4! -1,2';
const BOOT = 'shin 2.8,-2.1! 8,-1.6 13,-1.3! 13,1.4! 9.6,1.5 5.6,2.8 2.8,2.5!';
const BOOT_SHINE = 'shin 4.4,-1.3! 10.6,-0.9! 5,-0.7!';
const FOOT = 'foot -1.4,-1.4! 1.4,-1.4! 2.6,0.2 5.8,0.8 5.8,2.3! -1.6,2.2!';
const STIRRUP = 'foot 2.5,-0.8! 3.3,-0.8! 3.9,2.3! 4.5,2.3! 4.5,3! 1.9,3! 1.9,2.3! 3.1,2.3!';

const SLEEVE = `
  upperArm -2.2,0 -0.8,-2.4 4,-2.2 elbow 0,-1.6 forearm 3,-1.7 6.8,-1.1! 6.8,1.1! 3,1.8 elbow
  0,2.4 upperArm 4,2.1 -0.8,2.4`;
// The arm's contour fades out towards the shoulder, where the sleeve joins the jacket.
const SLEEVE_BELOW_SHOULDER = `
  upperArm 0.6,1.8! 1.6,-1.7! 4.4,-2.2 elbow 0,-1.6 forearm 3,-1.7 6.8,-1.1! 6.8,1.1! 3,1.8 elbow
  0,2.4 upperArm 4,2.2`;
const SLEEVE_SHADOW = `
  upperArm -1,1.7! 4,0.6 elbow 0,0.8 forearm 3,0.5 6.8,0.3! 6.8,1.1! 3,1.8 elbow 0,2.4 upperArm
  4,2.1`;
const ARMLET = 'upperArm 3,-2.2! 5.4,-1.9! 5.4,2.1! 3,2.2!';
const GLOVE = 'forearm 6.4,-1 9,-1.7 10.4,-1.1 10.2,1.5 8.6,1.6 6.4,1';
const FIST = 'forearm 6.4,-1.1 8.6,-2.4 10.8,-1.8 10.8,1.6 8.6,1.9 6.4,1.1';
const WHIP = 'whip -1.6,-0.3! -1.6,0.3! -9,0.25! -12,0.6! -12,-0.6! -9,-0.25!';

// The head is drawn level, round its own centre.
const FACE = `
  skull -3,-1! 3.3,-1! 3.4,0.8 4.4,2.2! 3.4,2.6! 3.2,4.6 1,4.6 -1,3.8! -3,5! -4.6,2.4!`;
const CAP = 'skull -4.2,1.2! -4.8,-2.6 -1.4,-5.2 2.8,-4.4 4,-1.2! 0,-0.6';
const CAP_SHADOW = 'skull -4.2,1.2! -4.7,-1.8 -3,-3.8! -2.6,-1.6 3.9,-1.6! 0,-0.4';
const CAP_SHINE = 'skull -1.4,-3.9! 1.4,-4.2 2.8,-2.6! 0.8,-3.1';
const PEAK = 'skull 3,-2.1! 5.4,-1.8 7.2,-1! 3,-0.7!';
const GOGGLES = 'skull -4,0.2! 0.8,-0.4! 4,-0.7! 4,1.3! 1.4,1.8 0.6,0.6! -3.9,1!';
const LENS = 'skull 1.4,-0.1! 3.6,-0.2! 3.5,0.9! 1.9,1.1!';
const CHIN_STRAP = 'skull -1.6,0.6! -0.9,0.6! 1.6,4.4! 0.9,4.4!';

const REINS = 'bit 0,-0.35! slack 0,-0.35 hand 1.4,-0.4! 1.4,0.4! slack 0,0.35 bit 0,0.35!';

export const JOCKEY: Part = [
  ...outlined(
    [
      ...paint('silk', JACKET),
      ...paint('white', SEAT, THIGH, CALF, GLOVE),
      ...paint('skin', FACE),
      ...paint('cap', CAP, PEAK),
    ],
    'riderContour',
  ),
  ...paint('sleeve', SLEEVE),
  ...contourOf(paint('sleeve', SLEEVE_BELOW_SHOULDER), 'sleeveContour'),
  ...paint('hoops', ...HOOPS),
  ...paint('sash', SASH),
  ...paint('spots', ...SPOTS),
  ...paint('white', COLLAR),
  ...paint('armlet', ARMLET),
  ...paint('leather', BOOT, FOOT, GOGGLES, CHIN_STRAP, WHIP, REINS),
  ...paint('riderShadow', JACKET_SHADOW, THIGH_SHADOW, SLEEVE_SHADOW, CAP_SHADOW),
  ...paint('glint', LENS, STIRRUP, BOOT_SHINE, CAP_SHINE),
];

/** The far arm is hidden behind the near one until the jockey punches the air with it. */
export const RAISED_ARM: Part = outlined([...paint('farSleeve', SLEEVE), ...paint('white', FIST)]);
