import type { Layer } from './paints.js';
import { expand, readShape, type Shape } from './shape.js';

/** One shape, and the layer that it is painted in. */
export interface Patch {
  readonly layer: Layer;
  readonly shape: Shape;
}

/** A body part, such as the head, is a list of patches that follow the same set of bones. */
export type Part = readonly Patch[];

const CONTOUR_WIDTH = 0.42;

/** Paints outlines in one layer. `readShape` describes how an outline is written. */
export const paint = (layer: Layer, ...outlines: string[]): Patch[] =>
  outlines.map((outline) => ({ layer, shape: readShape(outline) }));

/** Adds a dark line round patches, which keeps horses apart where they overlap. */
export const outlined = (patches: Part, layer: Layer = 'contour'): Patch[] => [
  ...patches,
  ...patches.map(({ shape }) => ({ layer, shape: expand(shape, CONTOUR_WIDTH) })),
];
