import { svg, type SVGTemplateResult } from 'lit';
import { drawHorse, dust } from './horse.js';
import { DETAIL, smooth, type Placement } from './outline.js';
import { PAINTS, type Draw, type Paint } from './paints.js';
import {
  GALLOP_FRAMES,
  gallopPose,
  JUMP_POSES,
  PULL_UP_POSES,
  STANDING_POSE,
  type Pose,
} from './poses.js';

// The sheet has two columns of frames: standing, jumping and pulling up; and the gallop.
const FRAME_WIDTH = 140;
const FRAME_HEIGHT = 124;
export const SHEET_VIEW = `-14 -108 ${2 * FRAME_WIDTH} ${GALLOP_FRAMES * FRAME_HEIGHT}`;

const show = (column: number, row: number): string =>
  `translate(${column * -50}%,${(row * -100) / GALLOP_FRAMES}%)`;
export const jumpFrame = (frame: number): string => show(0, frame + 1);
export const pullUpFrame = (frame: number): string => jumpFrame(JUMP_POSES.length + frame);
export const gallopFrame = (frame: number): string => show(1, frame);

/** A fine line keeps horses apart where they overlap. */
const OUTLINED = /far|hair|coat|cloth|white|silk/;

/** A run of frames down a column, as one path for each paint. */
function drawStrip(poses: readonly Pose[], column: number, firstRow: number): SVGTemplateResult[] {
  const paths: Partial<Record<Paint, string>> = {};
  const draw: Draw = (paint, place, ...outlines) => {
    paths[paint] = (paths[paint] ?? '') + outlines.map((line) => smooth(line.map(place))).join('');
  };
  poses.forEach((pose, row) => {
    const frame: Placement = (point) => [
      point[0] + column * FRAME_WIDTH,
      point[1] + (firstRow + row) * FRAME_HEIGHT,
    ];
    drawHorse(pose, frame, draw);
    if (column) draw('dust', frame, ...dust(row / GALLOP_FRAMES));
  });
  return PAINTS.map((paint) => {
    const width = OUTLINED.test(paint) ? 12 : 0;
    return svg`<path fill="var(--_${paint})" stroke-width=${width} d=${paths[paint] ?? ''} />`;
  });
}

/** What a horse can be shown doing. Each needs the ones before it. */
export const GAITS = { stand: 1, gallop: 2, jump: 3 } as const;

const gallopPoses = (): Pose[] =>
  Array.from({ length: GALLOP_FRAMES }, (_, frame) => gallopPose(frame));
const STRIPS = [
  () => drawStrip([STANDING_POSE], 0, 0),
  () => [...drawStrip(gallopPoses(), 1, 0), ...drawStrip(PULL_UP_POSES, 0, 1 + JUMP_POSES.length)],
  () => drawStrip(JUMP_POSES, 0, 1),
];
const drawn: SVGTemplateResult[] = [];

/** Each gait is worked out once a page, when first needed: all at once would be a long task. */
export const drawGaits = (gaits: number): SVGTemplateResult[] =>
  STRIPS.slice(0, gaits).map(
    (draw, gait) =>
      // Stroked first, so that only the outside of a paint's merged shapes gets a line.
      (drawn[gait] ??=
        svg`<g id="gait-${gait}" transform="scale(${1 / DETAIL})" stroke="#20100880" paint-order="stroke">${draw()}</g>`),
  );

/** One horse's copy. A `use` for each gait, so that a new gait leaves the others as they are. */
export const spriteSheet = (gaits: number): SVGTemplateResult[] =>
  STRIPS.slice(0, gaits).map((_, gait) => svg`<use href="#gait-${gait}" />`);
