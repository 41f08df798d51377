import {
  FENCE_GAP,
  FENCE_STAGES,
  FENCE_CLEARANCE,
  fenceWidth,
  HEDGE_SLANT,
  HORSE_LENGTH,
  laneDepth,
  SCENE_WIDTH,
  type FenceStage,
} from './geometry.js';

/** A horse leaves the ground when its nose is this far over the hedge. */
const TAKE_OFF_REACH = 6;
const BRAKING = 110;
const SHORTEST_RUN_IN = 300;

/**
 * What happens when in a stage. Each moment is the distance that the ground would have covered by
 * then at full speed, so dividing by the track's speed gives its time.
 */
export interface Moments {
  /** When each fence enters. The last is the signed one. */
  readonly entries: readonly number[];
  /** For each lane, when its horse leaves the ground; none for one that is out. */
  readonly takeOffs: readonly (readonly number[])[];
  readonly cleared: number;
  /** When the signed fence is out of sight. */
  readonly gone: number;
  /** When the ground starts to slow. */
  readonly cruised: number;
  /** How far it rolls while slowing evenly, which takes twice as long as at full speed. */
  readonly braking: number;
  readonly stopped: number;
}

/** How long a horse needs to fall back without meeting the fence it has just jumped. */
export const fallingBack = (from: number, to: number): number => 1.2 * (from - to);

/** `noses` are the horses' places before the stage, and `next` the ones expected after it. */
export function momentsOf(
  stage: FenceStage,
  noses: readonly number[],
  next: readonly number[],
): Moments {
  const entries = Array.from(
    { length: FENCE_STAGES[stage].fences },
    (_, fence) => fence * FENCE_GAP,
  );
  const takeOffs = noses.map((nose, lane) => {
    const approach = SCENE_WIDTH + laneDepth(lane) * HEDGE_SLANT - nose + TAKE_OFF_REACH;
    return nose > 0 ? entries.map((entry) => entry + approach) : [];
  });
  const atLeftEdge = entries.at(-1)! + SCENE_WIDTH + fenceWidth(noses.length);
  const cleared = atLeftEdge - Math.min(...noses.filter((nose) => nose > 0)) + HORSE_LENGTH;
  const gone = atLeftEdge + FENCE_CLEARANCE;

  const isRiver = stage === 'river';
  // Even the leader has to be able to fall out of the scene no faster than the ground goes by.
  const braking = isRiver
    ? Math.max(SHORTEST_RUN_IN, Math.max(...noses) - HORSE_LENGTH + FENCE_CLEARANCE)
    : BRAKING;
  const placed = cleared + Math.max(...noses.map((nose, lane) => fallingBack(nose, next[lane]!)));
  const cruised = isRiver ? cleared : Math.max(gone, placed - 2 * braking);
  return { entries, takeOffs, cleared, gone, cruised, braking, stopped: cruised + 2 * braking };
}
