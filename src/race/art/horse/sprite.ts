import { guard } from 'lit/directives/guard.js';
import { svgElement } from '../../../templates/svg-element.js';
import { drawHorse } from './horse.js';
import { PAINTS, type Layer } from './paints.js';
import type { Pose } from './pose.js';
import {
  GALLOP_FRAMES,
  GALLOP_POSES,
  JUMP_POSES,
  PULL_UP_POSES,
  STANDING_POSE,
  STUMBLE_POSES,
  VICTORY_POSES,
} from './poses.js';
import { DETAIL, pathData } from './shape.js';

const FRAME_WIDTH = 140;
const FRAME_HEIGHT = 140;
export const SHEET_COLUMNS = 4;
export const SHEET_ROWS = GALLOP_FRAMES;
export const SHEET_VIEW = `-14 -124 ${SHEET_COLUMNS * FRAME_WIDTH} ${SHEET_ROWS * FRAME_HEIGHT}`;

/** A run of frames down a column of the sheet. */
export interface Strip {
  readonly column: number;
  readonly row: number;
  readonly frames: number;
  readonly poses: readonly Pose[];
}

const strip = (column: number, row: number, poses: readonly Pose[]): Strip => ({
  column,
  row,
  frames: poses.length,
  poses,
});

/** The strips of the sheet. They are prepared in this order while the page is idle. */
export const STRIPS = {
  stand: strip(0, 0, [STANDING_POSE]),
  gallop: strip(1, 0, GALLOP_POSES),
  pullUp: strip(0, 1 + JUMP_POSES.length, PULL_UP_POSES),
  jump: strip(0, 1, JUMP_POSES),
  stumble: strip(3, 0, STUMBLE_POSES),
  victory: strip(2, 0, VICTORY_POSES),
};
export type StripName = keyof typeof STRIPS;

/** The transform that moves the sheet so that one frame is visible. */
export const showFrame = (column: number, row: number): string =>
  `translate(${(column * -100) / SHEET_COLUMNS}%,${(row * -100) / SHEET_ROWS}%)`;

type Paths = Partial<Record<Layer, string>>;
const worked = new Map<StripName, Paths>();

function addPose(paths: Paths, pose: Pose, left: number, top: number): void {
  drawHorse(pose, (part, bones) => {
    for (const { layer, shape } of part) {
      paths[layer] = (paths[layer] ?? '') + pathData(shape, bones, left, top);
    }
  });
}

/** Works out one path for each layer, and caches them. All strips at once would be a long task. */
function pathsOf(name: StripName): Paths {
  const known = worked.get(name);
  if (known) return known;
  const { column, row, poses } = STRIPS[name];
  const paths: Paths = {};
  poses.forEach((pose, index) =>
    addPose(paths, pose, column * FRAME_WIDTH, (row + index) * FRAME_HEIGHT),
  );
  worked.set(name, paths);
  return paths;
}

export const isPrepared = (name: StripName): boolean => worked.has(name);

/** Prepares one more strip before it is needed. Returns false when all are prepared. */
export function prepareNextStrip(): boolean {
  const name = (Object.keys(STRIPS) as StripName[]).find((each) => !worked.has(each));
  return !!name && !!pathsOf(name);
}

function drawPaths(paths: Paths, id?: string): SVGElement {
  const layers = (Object.keys(PAINTS) as Layer[])
    .filter((layer) => paths[layer])
    .map((layer) => svgElement('path', { fill: `var(--_${PAINTS[layer]})`, d: paths[layer] }));
  return svgElement('g', { id, transform: `scale(${1 / DETAIL})` }, layers);
}

/** Draws one pose with no sheet, for a horse that never moves. */
export function drawPose(pose: Pose): SVGElement {
  const paths: Paths = {};
  addPose(paths, pose, 0, 0);
  return drawPaths(paths);
}

/** Renders the drawings that every horse shares. Adding a strip does not redraw the others. */
export const drawStrips = (names: readonly StripName[]): unknown[] =>
  names.map((name) =>
    guard([name], () => svgElement('defs', {}, [drawPaths(pathsOf(name), name)])),
  );

/** Renders one horse's copy of the strips, which takes that horse's colours. */
export const useStrips = (names: readonly StripName[]): unknown[] =>
  names.map((name) => guard([name], () => svgElement('use', { href: `#${name}` })));
