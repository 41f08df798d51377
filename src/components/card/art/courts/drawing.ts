/*
 * A court figure is drawn from the waist up, in the top half of a card of 200 by 280 units. The
 * head is centred on x = 100, and the waist is at y = 140. A figure that does not face the front
 * looks to the left.
 */

/** The classes in `courtStyles` that colour a shape. */
export type Paint =
  | 'robe'
  | 'trim'
  | 'gold'
  | 'steel'
  | 'linen'
  | 'ruby'
  | 'leaf'
  | 'skin'
  | 'blush'
  | 'lips'
  | 'hair'
  | 'line'
  | 'pupils'
  | 'braid'
  | 'beads'
  | 'ermine';

/** One shape: its paint and its SVG path data. A list of layers is drawn from back to front. */
export type Layer = readonly [paint: Paint, path: string];

export interface Court {
  readonly hairColor: 'fair' | 'auburn' | 'brown' | 'black' | 'grey';
  /** Whether the drawing is flipped, so that the figure looks to the right. */
  readonly isFlipped?: boolean;
  readonly clothes: readonly Layer[];
  /** The face, hair and headwear. A small card shows these alone, as a portrait. */
  readonly head: readonly Layer[];
  /** The object that the figure holds beside the head, such as a sword. */
  readonly emblem: readonly Layer[];
}

/**
 * Adds a path's mirror image across the middle of the card. The path may use only the absolute
 * commands M, L, Q, C and Z, whose numbers all come in pairs of x and y.
 */
export const bothSides = (path: string): string =>
  path + path.replace(/([\d.]+) ([\d.]+)/g, (_, x: string, y: string) => `${200 - Number(x)} ${y}`);

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** A cut gem: a diamond shape that is a little taller than it is wide. */
export const gem = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius - 1}L${x + radius} ${y}L${x} ${y + radius + 1}L${x - radius} ${y}Z`;

export const SHOULDERS = 'M40 140L40 126Q43 104 86 95L114 95Q157 104 160 126L160 140Z';

/** A fist that grips an emblem's shaft at x = 144. */
export const FIST: Layer = [
  'skin',
  'M137 112Q144 107 151 111Q154 118 151 126Q144 130 137 126Q133 119 137 112ZM136 116L145 116M136 121L145 121',
];
