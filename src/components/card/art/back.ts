import { cardArt, shape } from './shape.js';

const LATTICE_ROW = `${'l10 12 10-12'.repeat(8)}m0 24${'l-10-12-10 12'.repeat(8)}`;

/** The back of a card: a lattice round a horseshoe, in the colour `--_card-back`. */
export const cardBack = (): SVGElement =>
  cardArt([
    shape('back-ground', 'M19 11h162q8 0 8 8v242q0 8-8 8H19q-8 0-8-8V19q0-8 8-8'),
    shape('back-lattice', `M20 20${LATTICE_ROW.repeat(10)}`),
    shape('back-line', 'M20 20h160v240H20z'),
    shape('back-line back-ground', 'M56 140a44 44 0 0 0 88 0a44 44 0 0 0-88 0'),
    shape('back-shoe', 'M78 119h8c-18 24-3 42 14 42s32-18 14-42h8'),
  ]);
