/*
 * The measurements of the race, in scene units. The scene is 680 units wide, and is scaled evenly
 * to the width of its element. Every position here is as the camera's wide shot shows it.
 *
 * Heights depend on the shape of the element's box, so `view/layout.styles.ts` calculates them in
 * CSS. No plan depends on them, so a running animation stays correct when the page is resized.
 */

export const SCENE_WIDTH = 680;
export const HORSE_LENGTH = 116;
/** The distance from one fence to the next, and from the last fence to the finish line. */
export const FENCE_GAP = 232;
/** The distance from the front of a fence to its back. */
export const HEDGE_WIDTH = 36;
/** A post, and the finish line, slow down over this distance before they stop. */
export const DOCKING = 24;
/** Where the finish line stops. The place where something stops is called its dock. */
export const FINISH_DOCK = 612;
export const FINISH_LINE_WIDTH = 12;
/** The river's fence and the finish line stand on the same ground, so they stop together. */
export const RIVER_FENCE_DOCK = FINISH_DOCK - FENCE_GAP;
/** How far the ground moves during the river. */
export const RIVER_ROLL = SCENE_WIDTH - RIVER_FENCE_DOCK;

/** The stages that have a fence. `cards` are the indexes of the board cards that arrive with it. */
export const FENCE_STAGES = {
  flop: { fences: 3, dock: 98, cards: [0, 1, 2] },
  turn: { fences: 1, dock: 340, cards: [3] },
  river: { fences: 1, dock: 474, cards: [4] },
} as const;
export type FenceStage = keyof typeof FENCE_STAGES;

/** The stage of a board with this many cards. It is `undefined` before the flop. */
export const fenceStageOf = (boardLength: number): FenceStage | undefined =>
  (['flop', 'turn', 'river'] as const)[boardLength - 3];

/** The height of a track that is not given a box to fill. */
export const sceneHeight = (lanes: number): number => 213 + 27 * Math.max(2, lanes);

/**
 * How the horses are kept from hiding each other's head, jockey and saddle number:
 * - `spacious`: the lanes are far enough apart.
 * - `staggered`: the lanes are close, and horses in neighbouring lanes are never side by side.
 * - `crowded`: there are too many horses for that, so they may overlap.
 */
export function spacingOf(lanes: number): 'spacious' | 'staggered' | 'crowded' {
  if (lanes <= 3) return 'spacious';
  return lanes <= 6 ? 'staggered' : 'crowded';
}

/** A horse that is this much nearer the viewer cannot hide another's head, jockey or number. */
export const CLEAR_DEPTH = 46;

/** The least distance between two lanes, for horses that are drawn at full size. */
export const leastLaneGap = (lanes: number): number =>
  spacingOf(lanes) === 'spacious' ? CLEAR_DEPTH : 25;

/** The turf beyond the far lane, and on this side of the near lane, measured in lane gaps. */
export const FAR_MARGIN = 0.8;
export const NEAR_MARGIN = 0.4;
/** The depth of the whole course, measured in lane gaps. */
export const courseDepth = (lanes: number): number => FAR_MARGIN + lanes - 1 + NEAR_MARGIN;

/** The share of the course that lies beyond a horse. `depth` is its distance from the far lane. */
const shareBeyond = (depth: number, lanes: number): number =>
  (FAR_MARGIN + depth) / courseDepth(lanes);

/**
 * Whatever crosses the course is this much further right at its near end than at its far end. So the
 * viewer sees the face of a fence that the horses jump.
 */
export const SLANT = 84;
/**
 * The finish line is slanted, and its position is the x of its far end. This returns how much
 * further right the line is at `depth`.
 */
export const finishOffset = (depth: number, lanes: number): number =>
  SLANT * shareBeyond(depth, lanes);
/**
 * Like `finishOffset`, but for a fence. A fence's position is the x of its near end. The rest of
 * the fence is further left, so the result is negative.
 */
export const fenceOffset = (depth: number, lanes: number): number =>
  finishOffset(depth, lanes) - SLANT;
/**
 * How far a fence's drawing extends to the left of the fence's position. This includes the white
 * side panel at its far end.
 */
export const FENCE_REACH = SLANT + 24;
/** The width of a fence's near end, with the ground on which the horses land. */
export const FENCE_WIDTH = 58;
/** A fence waits this far beyond the left edge, so that its shadow is out of sight too. */
export const FENCE_CLEARANCE = 16;

/**
 * The pattern of the ground repeats at this length. The ground always moves by whole repeats, so a
 * race does not have to remember how far it has come.
 */
export const GROUND_REPEAT = 170;
/** Rounds a distance up to whole repeats of the ground. */
export const wholeRepeats = (distance: number): number =>
  Math.ceil(distance / GROUND_REPEAT) * GROUND_REPEAT;

/** The layers behind the course, and how fast each moves compared with the stands. */
export const BACKDROP_SPEEDS = { hills: 0.3, stands: 1, infield: 2.4 } as const;
export type BackdropLayer = keyof typeof BACKDROP_SPEEDS;
export const BACKDROP_LAYERS = Object.keys(BACKDROP_SPEEDS) as BackdropLayer[];

/**
 * The transform that moves a layer `x` units to the right, and `up` percent of its own height
 * upwards. A layer is as wide as the scene, so a percentage stays correct through a resize.
 */
export const shift = (x: number, up = 0): string =>
  `translate(${(x * 100) / SCENE_WIDTH}%,${-up}%)`;
