import { cardArt, shape } from './shape.js';

const LATTICE_ROW = `${'l10 12 10-12'.repeat(8)}m0 24${'l-10-12-10 12'.repeat(8)}`;

/** The back of a card: a lattice round a diamond, in the colour `--_card-back`. */
export const cardBack = (): SVGElement =>
  cardArt([
    shape('back-ground', 'M11 11h178v258H11z'),
    shape('back-lattice', `M20 20${LATTICE_ROW.repeat(10)}`),
    shape('back-line', 'M20 20h160v240H20z'),
    shape('back-line back-ground', 'M100 80l44 60-44 60-44-60z'),
  ]);
