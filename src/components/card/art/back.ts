import { cardArt, shape } from './shape.js';

const GROUND = 'M19 11h162q8 0 8 8v242q0 8-8 8H19q-8 0-8-8V19q0-8 8-8';
const BORDER = 'M20 20h160v240H20z';
/** A zigzag to the right and another back to the left make one row of eight diamonds. */
const LATTICE_ROW = `${'l10 12 10-12'.repeat(8)}m0 24${'l-10-12-10 12'.repeat(8)}`;
const STAR = 'M100 62q22 52 64 78q-42 26-64 78q-22-52-64-78q42-26 64-78z';
const MEDALLION = 'M56 140a44 44 0 0 0 88 0a44 44 0 0 0-88 0';
const HORSESHOE = 'M78 119h8c-18 24-3 42 14 42s32-18 14-42h8';
const NAIL_HOLES = 'M81 130h0M80 142h0M85 153h0M119 130h0M120 142h0M115 153h0';

/** The back of a card: a lattice around a horseshoe, on the colour `--_card-back`. */
export const cardBack = (): SVGElement =>
  cardArt([
    shape('back-ground', GROUND),
    shape('back-lattice', `M20 20${LATTICE_ROW.repeat(10)}`),
    shape('back-line', BORDER),
    shape('back-line back-ground', STAR),
    shape('back-line back-ground', MEDALLION),
    shape('back-horseshoe', HORSESHOE),
    shape('back-nails', NAIL_HOLES),
  ]);
