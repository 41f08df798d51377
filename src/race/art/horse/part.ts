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

/** The shape is made when it is first drawn, so that loading the script stays quick. */
function lazyPatch(layer: Layer, makeShape: () => Shape): Patch {
  let shape: Shape | undefined;
  return {
    layer,
    get shape() {
      return (shape ??= makeShape());
    },
  };
}

/** Paints outlines in one layer. `readShape` describes how an outline is written. */
export const paint = (layer: Layer, ...outlines: string[]): Patch[] =>
  outlines.map((outline) => lazyPatch(layer, () => readShape(outline)));

/** Makes the dark line round patches, which keeps horses apart where they overlap. */
export const contourOf = (patches: Part, layer: Layer): Patch[] =>
  patches.map((patch) => lazyPatch(layer, () => expand(patch.shape, CONTOUR_WIDTH)));

/** Returns the patches together with their contour. */
export const outlined = (patches: Part, layer: Layer = 'contour'): Patch[] => [
  ...patches,
  ...contourOf(patches, layer),
];
