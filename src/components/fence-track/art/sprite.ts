import { svg, type SVGTemplateResult } from 'lit';
import { drawHorse, dust } from './horse.js';
import { DETAIL, smooth, type Placement } from './outline.js';
import { PAINTS, type Draw, type Paint } from './paints.js';
import { GALLOP_FRAMES, gallopPose, JUMP_POSES, STANDING_POSE } from './poses.js';

// The sheet has two columns of frames: standing and then the jump, and the gallop.
const FRAME_WIDTH = 140;
const FRAME_HEIGHT = 124;
export const SHEET_VIEW = `-14 -108 ${2 * FRAME_WIDTH} ${GALLOP_FRAMES * FRAME_HEIGHT}`;

const show = (column: number, row: number): string =>
  `translate(${column * -50}%,${(row * -100) / GALLOP_FRAMES}%)`;
export const jumpFrame = (frame: number): string => show(0, frame + 1);
export const gallopFrame = (frame: number): string => show(1, frame);

const frameAt =
  (column: number, row: number): Placement =>
  ([x, y]) => [x + column * FRAME_WIDTH, y + row * FRAME_HEIGHT];

/** A fine line keeps horses apart where they overlap. */
const OUTLINED = /far|hair|coat|cloth|white|silk/;

let sheet: SVGTemplateResult | undefined;

/** Every frame of the horse, as one path for each paint. It is worked out once a page. */
export function spriteSheet(): SVGTemplateResult {
  if (sheet) return sheet;
  const paths: Partial<Record<Paint, string>> = {};
  const draw: Draw = (paint, place, ...outlines) => {
    paths[paint] = (paths[paint] ?? '') + outlines.map((line) => smooth(line.map(place))).join('');
  };
  [STANDING_POSE, ...JUMP_POSES].forEach((pose, row) => drawHorse(pose, frameAt(0, row), draw));
  for (let row = 0; row < GALLOP_FRAMES; row++) {
    drawHorse(gallopPose(row), frameAt(1, row), draw);
    draw('dust', frameAt(1, row), ...dust(row / GALLOP_FRAMES));
  }
  const layers = PAINTS.map(
    (paint) =>
      svg`<path fill="var(--_${paint})" stroke-width=${OUTLINED.test(paint) ? 12 : 0} d=${paths[paint]!} />`,
  );
  // Stroked first, so that only the outside of a paint's merged shapes gets a line.
  return (sheet = svg`<g id="horse" transform="scale(${1 / DETAIL})" stroke="#20100880" paint-order="stroke">${layers}</g>`);
}
