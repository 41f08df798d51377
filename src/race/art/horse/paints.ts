/**
 * The layers of a horse and rider, from the back to the front, and the colour variable that fills
 * each one. A strip has one path for each layer. The variables are set in `coats.styles.ts` and
 * `silks.styles.ts`.
 */
export const PAINTS = {
  farContour: 'contour',
  farLeg: 'far-coat',
  farPoints: 'far-points',
  farBandage: 'far-bandage',
  contour: 'contour',
  trunk: 'coat',
  girth: 'bandage',
  trunkShadow: 'coat-shadow',
  trunkDeepShadow: 'coat-deep-shadow',
  limb: 'coat',
  highlight: 'coat-highlight',
  points: 'points',
  blaze: 'blaze',
  bandage: 'bandage',
  hoof: 'hoof',
  shadow: 'coat-shadow',
  deepShadow: 'coat-deep-shadow',
  hair: 'hair',
  hairHighlight: 'hair-highlight',
  farSleeve: 'sleeves',
  riderContour: 'contour',
  cloth: 'silk',
  saddle: 'saddle',
  skin: 'face',
  white: 'breeches',
  silk: 'silk',
  hoops: 'hoops',
  sash: 'sash',
  spots: 'spots',
  leather: 'tack',
  sleeveContour: 'contour',
  sleeve: 'sleeves',
  cap: 'cap',
  armlet: 'armlets',
  riderShadow: 'rider-shadow',
  glint: 'glint',
} as const;

export type Layer = keyof typeof PAINTS;
