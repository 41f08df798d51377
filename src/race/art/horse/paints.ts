import type { Placement, Point } from './outline.js';

/** The paints of a horse and rider, from the back to the front. Each names a colour variable. */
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

/** Adds outlines to the sheet. */
export type Draw = (paint: Paint, place: Placement, ...outlines: Point[][]) => void;
