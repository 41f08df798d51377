import { outlined, paint, type Part } from './part.js';

// The tips of the mane follow three bones that flutter out of step with each other.
const FLYING_LOCKS = `
  throat 95.6,-72! 92.6,-74.6 flutter0 88,-75.6 84,-77.2! 85.4,-74.8 neck 87,-74! flutter1
  82,-73.8 77.6,-75! 79,-72.6 neck 81,-71.6! flutter2 76,-71 71.6,-71.8! 73,-69.4 neck 75,-68.4!
  flutter0 71,-67.6 67,-67.8! neckBase 68,-65 71,-63.6! 75,-65 neck 81,-68 89,-71`;
const FLYING_FORELOCK = 'head 1,-3.2! 3,-3.6 6.4,-3.9! 4,-5.6 1.6,-5.4! 2.2,-4.4';
const MANE_STRANDS = [
  'throat 93.6,-72.8! neck 90,-74 flutter0 86,-75! neck 89.6,-72.8',
  'neck 87,-71.4! 83.6,-72.2 flutter1 79.6,-72.8! neck 83,-70.8',
  'neck 80.6,-68.8! 77,-69.4 flutter2 73.6,-69.6! neck 77,-68',
];
const HANGING_LOCKS = `
  throat 96,-73! neck 89,-73.2 80,-69.6 neckBase 72,-65.6 body 67,-63.6! neckBase 70,-62.6
  73,-62.6! 73,-64! neck 75.4,-63.4 78.6,-63.6! 78,-65.2! 80.6,-65 84,-65.6! 83.2,-67.2! 86,-67
  89.4,-67.8! 88.6,-69.4! 91,-69.2 throat 94,-69.8! 93.6,-71!`;
const HANGING_FORELOCK = 'head 0.6,-3.4! 3,-5.4 7.4,-3.4! 3,-2.6';

export const FLYING_MANE: Part = [
  ...outlined(paint('hair', FLYING_LOCKS)),
  ...paint('hair', FLYING_FORELOCK),
  ...paint('hairHighlight', ...MANE_STRANDS),
];

export const HANGING_MANE: Part = outlined(paint('hair', HANGING_LOCKS, HANGING_FORELOCK));

// The tail is drawn straight out behind its root at the origin. It bends at five joints.
const TAIL_LOCKS = `
  tail0 2.6,-1.4! -3,-1.9 tail1 -9,-2.6 tail2 -15,-4 tail3 -21,-4.4 tail4 -26,-3.6 -30,-5!
  -27.6,-2.4 tail3 -23.6,-2! tail4 -29,-1.4 -33.4,-1.6! -30,1.4 -25.6,1.4! -28,3 -31.6,3.6!
  -26.6,5.4 tail3 -20,3.8! -21.6,5.8 -24.6,7! -19,7 tail2 -14.6,4.6 tail1 -9,2.2 tail0 -4.6,1.2
  -1,1.6`;
const TAIL_STRANDS = [
  'tail0 -2,-0.9! tail1 -9,-2 tail2 -15,-3.2 tail3 -22,-3.4! tail2 -15,-1.8 tail1 -9,-0.8',
  'tail1 -11,0.4! tail2 -17,-0.4 tail3 -22,-1 tail4 -29,-0.6! tail3 -22,0.2 tail2 -17,0.9',
  'tail2 -14,2! tail3 -21,1.6 tail4 -27,3.4! tail3 -21,2.8',
];

export const TAIL: Part = [
  ...outlined(paint('hair', TAIL_LOCKS)),
  ...paint('hairHighlight', ...TAIL_STRANDS),
];
