import { outlined, paint, type Part } from './part.js';

// The head is drawn level. Its origin is the joint behind the ears, and the nose is at x = 23.
const SKULL = `
  head -2,-1.5 0.5,-3.9 6,-4.3 11,-3.2 17,-2.4 20.6,-2.4 23,-0.9 23.5,1.7 21.9,2.9! 21.6,4.1 19,5
  17.3,3.7 13,4.5 10.4,5.4 8,8 3.5,8.4 0.2,5.6 -1,2`;
const NEAR_EAR = 'ear 1.2,-2.6! -0.6,-5.6 -5.2,-6.8! -3.8,-3 -1,-1!';
const FAR_EAR = 'ear 2.2,-2! 1.6,-6 -2.8,-8.2! -2.4,-5 -1,-2!';
const EAR_HOLLOW = 'ear -0.2,-2.4! -1.6,-4.6 -4.2,-6! -2.6,-3.3';

const JAW_SHADOW = `
  head 0,3! 3,6.4 7.6,5.8 9.6,1.6! 13,2 17.6,1.6! 17.3,3.7! 13,4.5 10.4,5.4 8,8 3.5,8.4 0.4,5.8`;
const CHEEK_LINE = 'head 10.2,1.8! 10.2,5.2 6.4,7.6! 9.2,4.8';
const EYE_SOCKET = 'head 4.2,-1.6! 6.4,-3.2 9,-1.9 11.4,0! 7,0.8';
const CHEEK_HIGHLIGHT = 'head 1.6,1! 4.5,0.6 8.4,1.8! 5.6,3.8 2.8,3.4';
const NOSE_HIGHLIGHT = 'head 9,-2.9! 13,-2.4 18,-1.8! 13,-0.9';
const MUZZLE = `
  head 19.2,-2.4! 20.9,-2.3 23,-0.9 23.5,1.7 21.9,2.9! 21.6,4.1 19,5 17.4,3.9! 17.4,0.6`;
const BLAZE = 'head 3,-4! 6,-4.3 11,-3.2 17,-2.4 20.6,-2.4 22.2,-1.2! 17,-1.4 10,-2.2 6,-2.9';

const EYE = 'head 5,-1.5! 6.9,-2.9 8.6,-0.7! 6.2,0.4';
const EYE_GLINT = 'head 6,-1.8 6.8,-1.8 6.8,-1.1 6,-1.1';
const NOSTRIL = 'head 19.2,-1! 21.4,-1.5 22.3,0.4 20.8,0.9';
const MOUTH = 'head 17.8,2! 22,2.6! 21.8,3.1!';

const CHEEK_STRAP = 'head 0.7,-3.4! 1.6,-3.6! 3,1 17.4,1.6! 17.4,2.4! 2,1.9';
const BROWBAND = 'head 1.8,-1.2! 3.2,-4.2! 4.2,-4.2! 2.4,-0.3!';
const NOSEBAND = 'head 14,-3.3! 16,-3! 15.6,4.3! 14.4,4.6!';
const BIT = 'head 16.8,1.3 18.3,1.3 18.3,2.8 16.8,2.8';

export const HEAD: Part = [
  ...outlined(paint('limb', SKULL, NEAR_EAR)),
  ...outlined(paint('farLeg', FAR_EAR), 'farContour'),
  ...paint('highlight', CHEEK_HIGHLIGHT, NOSE_HIGHLIGHT),
  ...paint('blaze', BLAZE),
  ...paint('shadow', JAW_SHADOW, EYE_SOCKET),
  ...paint('deepShadow', MUZZLE, CHEEK_LINE, EAR_HOLLOW),
  ...paint('leather', EYE, NOSTRIL, MOUTH, CHEEK_STRAP),
  ...paint('cap', BROWBAND, NOSEBAND),
  ...paint('glint', EYE_GLINT, BIT),
];
