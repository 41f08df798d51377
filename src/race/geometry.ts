// Lengths are in scene units, and the scene is scaled evenly to the element's width. Heights are
// left to course.styles.ts, so that no plan depends on them.

export const SCENE_WIDTH = 680;
export const HORSE_LENGTH = 116;
export const FENCE_GAP = 232;
export const HEDGE_WIDTH = 28;
/** A post, and the finish line, brake over this much. */
export const DOCKING = 24;
export const FINISH_DOCK = 612;
/** The river's fence and the line stand on one ground, which stops as the line docks. */
export const RIVER_FENCE_DOCK = FINISH_DOCK - FENCE_GAP;
export const RIVER_ROLL = SCENE_WIDTH - RIVER_FENCE_DOCK;

/** The stages that have a fence, with the board cards that ride beside it. */
export const FENCE_STAGES = {
  flop: { fences: 3, dock: 98, cards: [0, 1, 2] },
  turn: { fences: 1, dock: 340, cards: [3] },
  river: { fences: 1, dock: 474, cards: [4] },
} as const;
export type FenceStage = keyof typeof FENCE_STAGES;

/** The stage that a board of this many cards has reached, if it is past the hole. */
export const fenceStageOf = (boardLength: number): FenceStage | undefined =>
  (['flop', 'turn', 'river'] as const)[boardLength - 3];

/** Of a track that sets its own height. */
export const sceneHeight = (lanes: number): number => 213 + 27 * Math.max(2, lanes);

/** The dirt beyond the far lane's hooves, and this side of the near lane's, in lane depths. */
export const FAR_MARGIN = 1;
const NEAR_MARGIN = 0.4;
/** The whole dirt, in lane depths. */
export const dirtDepth = (lanes: number): number => FAR_MARGIN + lanes - 1 + NEAR_MARGIN;

/** Whatever crosses the course is this much further right at its near end. */
export const SLANT = 30;
/** How far right of its far end a fence or the line crosses a lane. */
export const slantAt = (lane: number, lanes: number): number =>
  (SLANT * (FAR_MARGIN + lane)) / dirtDepth(lanes);
export const FENCE_WIDTH = HEDGE_WIDTH + SLANT;
/** A fence rests this far off the left edge, so that its shadow is out of sight too. */
export const FENCE_CLEARANCE = 16;

/** The ground repeats at this length, and rolls by whole repeats, so no race need recall how far. */
export const GROUND_REPEAT = 170;
export const wholeRepeats = (distance: number): number =>
  Math.ceil(distance / GROUND_REPEAT) * GROUND_REPEAT;

// A horse's place is where its nose is.
export const START_NOSE = 150;
/** Far enough for its number to be out of sight too. */
export const OUT_NOSE = -60;
export const WINNER_NOSE = 673;

/** The square root spreads out the small chances, which most hands of a large field have. */
export const noseFor = (chance: number): number => 170 + 39 * Math.sqrt(Math.min(chance, 100));

/** Between the river's fence and the line. Odd lanes stop sooner, so that they make no column. */
export const beatenNose = (lane: number, lanes: number): number =>
  584 + slantAt(lane, lanes) * 0.8 - (lane % 2) * 13;

/** Moves a layer as wide as the scene. A percentage stays right through a resize. */
export const shift = (x: number, up = 0): string =>
  `translate(${(x * 100) / SCENE_WIDTH}%,${-up}%)`;
