import { outlined, paint, type Part } from './part.js';

const BARREL_AND_NECK = `
  body 20.5,-55 25,-60.4 33,-62.4 42,-59.8 52,-58.5 60,-60.5 66,-63.8
  neckBase 72,-64.8 neck 80,-68.8 89,-72.4 throat 97,-73.4 100,-70 97.5,-62.4
  neck 92.5,-61 87,-56.4 neckBase 83.6,-51 body 83.6,-45.5 81.5,-39.5 76,-35.2 67,-32.8
  58,-33.4 49,-36.4 42,-40.2 35,-41 26,-44`;

const BELLY_SHADOW = `
  body 38,-57! 43,-55 60,-52 68,-56! 72,-44 82.6,-43! 81,-39 76,-35.2 67,-32.8 58,-33.4 49,-36.4
  42,-40.2 35,-41!`;
const UNDERLINE_SHADOW = `
  body 39,-46! 45,-41 55,-36.8 66,-36 74,-39 81.6,-41! 80,-38 76,-35.2 67,-32.8 58,-33.4 49,-36.4
  42,-40.2 37,-41!`;
const NECK_SHADOW = `
  throat 97,-70! 99,-66 97.5,-62.4 neck 92.5,-61 87,-56.4 neckBase 83.6,-51 body 83.4,-46!
  76,-52 70,-61! neckBase 76,-59.5 79.6,-55.6! neck 84,-60.5 90,-64.2 throat 94.6,-65.6`;
const JUGULAR_GROOVE = `
  throat 96,-64.4! neck 89,-61.6 neckBase 82,-52.4! neck 90,-60.2 throat 96.6,-62.6!`;
const CREST_HIGHLIGHT = `
  neckBase 74,-62.6! neck 81,-66.8 89,-69.8 throat 95,-70! neck 88,-67.4 81,-63.2`;

/** The barrel and the neck. The near legs cover the shoulder and the quarters. */
export const TRUNK: Part = [
  ...outlined(paint('trunk', BARREL_AND_NECK)),
  ...paint('trunkShadow', BELLY_SHADOW, NECK_SHADOW),
  ...paint('trunkDeepShadow', UNDERLINE_SHADOW, JUGULAR_GROOVE),
  ...paint('highlight', CREST_HIGHLIGHT),
];
