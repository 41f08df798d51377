import type { Layer } from './paints.js';
import { outlined, paint, type Part } from './part.js';

// The legs are drawn as they are when the horse stands square.
const FORELEG = `
  body 65,-57 69,-62 76,-57 top 81,-52 84.8,-46.6 muscle 82.6,-41.6 78.4,-37.6 77.8,-32.6 middle
  75.8,-26.5 74.9,-23.4 middle 75.7,-21.6 lowerJoint 76,-20 cannon 75.6,-18.6 74.6,-17 74.5,-15!
  72,-15! 71.9,-17.4 lowerJoint 70.8,-20.2 middle 71.8,-23.4 70.6,-28.6 68.8,-34 middleJoint
  67.2,-37.4 upper 66.4,-42 top 64.6,-49`;
const FORE_POINTS = `
  middle 75.6,-26! 74.9,-23.4 middle 75.7,-21.6 lowerJoint 76,-20 cannon 75.6,-18.6 74.6,-17
  74.5,-15! 72,-15! 71.9,-17.4 lowerJoint 70.8,-20.2 middle 71.8,-23.4 70.8,-27.6! 73.4,-23.6`;
const SHOULDER_SHADOW = `
  top 65.6,-52! 67.6,-45.4 upper 73,-42.4 top 78.4,-46.6! muscle 78,-43! 81,-42.6 top 84,-46!
  muscle 82.6,-41.6 78.8,-38.2! middleJoint 74,-39.8 middle 72.2,-35 73.2,-28 73,-22.6! 71.6,-23!
  70.6,-28.6 68.8,-34 middleJoint 67.2,-37.4 upper 66.4,-42 top 65,-48`;
const ELBOW_CREASE = `
  upper 66.8,-42! middleJoint 69.4,-39 73,-39.6! 70,-37.2 middle 71,-30! 68.8,-34 middleJoint
  67.2,-37.4`;
const SHOULDER_HIGHLIGHT = `
  body 69.6,-60! 75,-56.6 top 80,-51.6 82.6,-46.4! 78.4,-47.6 76,-52 body 72,-55`;
const TRICEPS_HIGHLIGHT = 'top 70.4,-53.6! 74,-51 76.2,-46.6 upper 73.6,-44.4! top 73,-48.4';
const FOREARM_HIGHLIGHT = 'muscle 76,-38! 77.2,-33.6 middle 74.8,-26! 73.6,-33';

const HIND_LEG = `
  body 19.6,-55.6 25,-60.6 33,-62.4 40.6,-59 top 42,-51 upper 42.2,-44 middleJoint 40.6,-37.8
  middle 35.2,-32.6 29.4,-27.8 lowerJoint 27.8,-24 cannon 27.4,-21.4 26.4,-18.8 26.3,-15!
  23.5,-15! 23.2,-18.6 22.3,-22 lowerJoint 20.8,-25.6 middle 22,-27.6 24,-29 muscle 24.8,-32.6
  23.4,-37.4 19.2,-42.6 top 17.4,-49.6`;
const HIND_POINTS = `
  middle 31.2,-29! 29.2,-27.2 lowerJoint 27.8,-24 cannon 27.4,-21.4 26.4,-18.8 26.3,-15!
  23.5,-15! 23.2,-18.6 22.3,-22 lowerJoint 20.8,-25.6 middle 22,-27.6 24,-29 muscle 24.5,-31.4!
  middle 27,-27`;
const THIGH_SHADOW = `
  top 18.6,-52! muscle 21.4,-46 26,-42! top 26.4,-49! 29.4,-43 upper 36,-40.8 41.8,-45!
  middleJoint 40.6,-37.8 middle 38,-34.8! middleJoint 35,-38.4 middle 30.6,-33.4 25.6,-25!
  23.4,-28.6! muscle 24.8,-32.6 23.4,-37.4 19.2,-42.6 top 17.8,-48.6`;
const HAMSTRING_GROOVE = `
  top 21.6,-51! muscle 23,-44 27.4,-38 27.2,-32 middle 25.2,-27! muscle 25.8,-32 25.2,-37.4
  21.6,-43.6`;
const HIP_SHADOW = 'body 37.6,-56! top 40.6,-51 upper 38.6,-43.6! top 38.4,-50';
const CROUP_HIGHLIGHT = 'body 20.8,-53.6! 25.4,-59.4 33,-61.2 40,-58.6! 35,-57.4 27.6,-57';
const THIGH_HIGHLIGHT = 'top 26.6,-54.4! 32.6,-56 37,-52.4 upper 36.6,-44.6! top 33,-50.6';
const GASKIN_HIGHLIGHT = 'middleJoint 37.6,-36.6! middle 34.2,-32.8 29.8,-29! 32.4,-34.2';

// Below the knee or hock all legs are alike. Here x = 0 is the middle of the cannon bone.
const PASTERN = `
  shin -1.3,-10! 1.3,-10! fetlock 2,-7.3 pastern 1.9,-5 hoof 3.2,-2.8! 0,-1.7! pastern 0.2,-4.4
  fetlock -2.7,-6.3`;
const BANDAGE = 'shin -1.6,-16.6! 1.5,-16.6! 1.2,-12 1.7,-8.6! -1.9,-8.4! -1.3,-12';
const BANDAGE_SHADOW = 'shin -1.6,-16.6! -0.5,-16.6! -0.2,-12 -0.6,-8.5! -1.9,-8.4! -1.3,-12';
const HOOF = 'hoof 3.2,-3! 5,0! 0.2,0! -0.1,-1.9!';

const FOOT: Part = [
  ...outlined([...paint('points', PASTERN), ...paint('bandage', BANDAGE), ...paint('hoof', HOOF)]),
  ...paint('shadow', BANDAGE_SHADOW),
];

export const NEAR_FORELEG: Part = [
  ...outlined(paint('limb', FORELEG)),
  ...paint('points', FORE_POINTS),
  ...paint('highlight', SHOULDER_HIGHLIGHT, TRICEPS_HIGHLIGHT, FOREARM_HIGHLIGHT),
  ...paint('shadow', SHOULDER_SHADOW),
  ...paint('deepShadow', ELBOW_CREASE),
  ...FOOT,
];

export const NEAR_HIND_LEG: Part = [
  ...outlined(paint('limb', HIND_LEG)),
  ...paint('points', HIND_POINTS),
  ...paint('highlight', CROUP_HIGHLIGHT, THIGH_HIGHLIGHT, GASKIN_HIGHLIGHT),
  ...paint('shadow', THIGH_SHADOW, HIP_SHADOW),
  ...paint('deepShadow', HAMSTRING_GROOVE),
  ...FOOT,
];

/** A far leg is in the body's shadow. It has no shading, and its contour serves as its hoof. */
const FAR_LAYERS: Partial<Record<Layer, Layer>> = {
  contour: 'farContour',
  limb: 'farLeg',
  points: 'farPoints',
  bandage: 'farBandage',
};

const onFarSide = (leg: Part): Part =>
  leg.flatMap(({ layer, shape }) => (FAR_LAYERS[layer] ? { layer: FAR_LAYERS[layer], shape } : []));

export const FAR_FORELEG = onFarSide(NEAR_FORELEG);
export const FAR_HIND_LEG = onFarSide(NEAR_HIND_LEG);
