import { svg, type SVGTemplateResult } from 'lit';
import { drawHorse, PAINTS, type Paint } from './horse.js';
import { DETAIL } from './outline.js';
import { GALLOP_FRAMES, gallopPose, JUMP_POSES, STANDING_POSE } from './poses.js';

// The sheet has two columns of frames: standing and then the jump, and the gallop.
const FRAME_WIDTH = 140;
const FRAME_HEIGHT = 124;
export const SHEET_VIEW = `-14 -108 ${2 * FRAME_WIDTH} ${GALLOP_FRAMES * FRAME_HEIGHT}`;

const show = (column: number, row: number): string =>
  `translate(${column * -50}%,${(row * -100) / GALLOP_FRAMES}%)`;
export const jumpFrame = (frame: number): string => show(0, frame + 1);
export const gallopFrame = (frame: number): string => show(1, frame);

let sheet: SVGTemplateResult | undefined;

/** Every frame of the horse, as one path for each paint. It is worked out once a page. */
export function spriteSheet(): SVGTemplateResult {
  if (sheet) return sheet;
  const paths: Partial<Record<Paint, string>> = {};
  const gallop = Array.from({ length: GALLOP_FRAMES }, (_, frame) => gallopPose(frame));
  [[STANDING_POSE, ...JUMP_POSES], gallop].forEach((poses, column) =>
    poses.forEach((pose, row) =>
      drawHorse(
        pose,
        ([x, y]) => [x + column * FRAME_WIDTH, y + row * FRAME_HEIGHT],
        (name, path) => (paths[name] = (paths[name] ?? '') + path),
      ),
    ),
  );
  const layers = PAINTS.map((name) => svg`<path fill="var(--_${name})" d=${paths[name]!} />`);
  return (sheet = svg`<g id="horse" transform="scale(${1 / DETAIL})">${layers}</g>`);
}
