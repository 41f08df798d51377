import { range } from '../data/range.js';
import { isNextBoard } from '../poker/next-board.js';
import {
  beatenNose,
  fenceStageOf,
  noseFor,
  OUT_NOSE,
  START_NOSE,
  WINNER_NOSE,
  type FenceStage,
} from './geometry.js';

export interface Runner {
  /**
   * One that is `out` falls behind after a fence, and one that has `folded` pulls up before it: both
   * leave the scene. One that is `beaten` has jumped the river's fence, and stays in sight.
   */
  readonly state: 'running' | 'out' | 'folded' | 'beaten' | 'winner';
  /** From 0 to 100. With none, the field runs level and no figure is given. */
  readonly chance: number | null;
}

/** Where a race stands. Before the deal it has no hands, and its runners wait in the stalls. */
export interface Race {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
  readonly runners: readonly Runner[];
}

export const waitingRace = (lanes: number): Race => ({
  hands: [],
  board: [],
  runners: range(lanes).map(() => ({ state: 'running', chance: null })),
});

export const stageOf = ({ hands, board }: Race): 'idle' | 'hole' | FenceStage =>
  fenceStageOf(board.length) ?? (hands.length ? 'hole' : 'idle');

export const winnersOf = ({ runners }: Race): number[] =>
  runners.flatMap(({ state }, lane) => (state === 'winner' ? lane : []));

/** Where each horse's nose is when the race is at rest. */
export function nosesOf(race: Race): number[] {
  const stage = stageOf(race);
  const { runners } = race;
  const level = 100 / runners.filter(({ state }) => state === 'running').length;
  return runners.map(({ state, chance }, lane) => {
    if (stage === 'idle') return START_NOSE;
    if (state === 'out' || state === 'folded') return OUT_NOSE;
    if (stage !== 'river') return noseFor(state === 'winner' ? 100 : (chance ?? level));
    return state === 'winner' ? WINNER_NOSE : beatenNose(lane, runners.length);
  });
}

const PANS = { idle: 0, hole: 50, flop: 220, turn: 325, river: 370 };
const PAN_PER_FOLD = 12;

/** How far the stands have gone by: a round takes the race from the country to the grandstand. */
export function panOf(race: Race): number {
  const folds = race.runners.filter(({ state }) => state === 'folded').length;
  const pan = PANS[stageOf(race)];
  return Math.min(pan + folds * PAN_PER_FOLD, Math.max(pan, PANS.turn));
}

/** A fence to jump, new places with no fence (as at the hole), or nothing for a cut. */
export function stepBetween(from: Race, to: Race): FenceStage | 'places' | undefined {
  if (!to.hands.length) return undefined;
  if (!from.hands.length) return to.board.length ? undefined : 'places';
  if (String(from.hands) !== String(to.hands)) return undefined;
  if (String(from.board) === String(to.board)) return 'places';
  return isNextBoard(from.board, to.board) ? fenceStageOf(to.board.length) : undefined;
}

/** Whether a step has a moment of reveal, until which everything is labelled as it was. */
export function hasReveal(from: Race, to: Race): boolean {
  const step = stepBetween(from, to);
  if (step !== 'places') return !!step;
  return !!from.hands.length && stageOf(to) !== 'river' && !!winnersOf(to).length;
}
