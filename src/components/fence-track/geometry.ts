// Lengths are in scene units. The scene is scaled evenly to the element's width.

export const SCENE_WIDTH = 680;
export const HORSE_LENGTH = 116;
export const FENCE_GAP = 232;
export const FINISH_DOCK = 612;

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

export const DIRT_TOP = 122;
const LANE_DEPTH = 27;
const VERGE_DEPTH = 78;

/** How far below the top of the dirt a lane's hooves fall. */
export const laneDepth = (lane: number): number => 21 + lane * LANE_DEPTH;
export const dirtDepth = (lanes: number): number => laneDepth(lanes - 1) + 19;
export const sceneHeight = (lanes: number): number => DIRT_TOP + dirtDepth(lanes) + VERGE_DEPTH;

/** A fence rests this far off the left edge, so that its shadow is out of sight too. */
export const FENCE_CLEARANCE = 12;
export const HEDGE_WIDTH = 36;
/** A hedge is seen a little from the side: each unit nearer is this much further right. */
export const HEDGE_SLANT = 0.4;
export const fenceWidth = (lanes: number): number => HEDGE_WIDTH + dirtDepth(lanes) * HEDGE_SLANT;

/** Each layer of scenery repeats once a scene's width, and moves at this share of the ground's pace. */
export const PARALLAX = { hills: 0.04, stand: 0.22, ground: 1 } as const;
export type Scenery = keyof typeof PARALLAX;

// A horse's place is where its nose is.
export const START_NOSE = 150;
const OUT_NOSE = -20;
export const WINNER_NOSE = 664;

/** The square root spreads out the small chances, which most hands of a large field have. */
export function noseFor(chance: number, boardLength: number): number {
  if (chance <= 0) return OUT_NOSE;
  return boardLength === 5 ? WINNER_NOSE : 170 + 39 * Math.sqrt(Math.min(chance, 100));
}

/** Moves a layer as wide as the scene. A percentage stays right through a resize. */
export const shift = (x: number, up = 0): string =>
  `translate(${(x * 100) / SCENE_WIDTH}%,${-up}%)`;
