import { range } from '../data/range.js';
import { isNextBoard } from '../poker/next-board.js';
import { fenceStageOf, type FenceStage } from './geometry.js';

/** One hand, as a horse in the race. */
export interface Runner {
  /**
   * - `running`: the hand can still win or tie.
   * - `out`: the hand can no longer win. The horse jumps the fence, then leaves the picture.
   * - `folded`: the player has folded, in a replay. The horse stops, and leaves the picture.
   * - `beaten`: the horse jumped the river's fence, and lost.
   * - `winner`: the hand has won, alone or in a tie.
   */
  readonly state: 'running' | 'out' | 'folded' | 'beaten' | 'winner';
  /** From 0 to 100. It is `null` when the chances are unknown, and the horses then run level. */
  readonly chance: number | null;
}

/** A race at rest. Before the deal it has no hands, and its runners wait at the start. */
export interface Race {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
  /** One runner for each lane. Lane 0 is the furthest from the viewer. */
  readonly runners: readonly Runner[];
  /** The runners as they were one step earlier, if that is known. Captions say what has changed. */
  readonly earlier?: readonly Runner[];
}

/** What decides the state of a runner, in the game and in a replay alike. */
export interface RunnerFacts {
  /** Whether the race is over, so that the winners are known. */
  readonly isOver: boolean;
  /** Whether the runner can still win. When the race is over, this says whether it has won. */
  readonly canWin: boolean;
  /** Whether the runner was still in the race at the river's fence. */
  readonly reachedLastFence: boolean;
  readonly hasFolded?: boolean;
}

export function runnerState(facts: RunnerFacts): Runner['state'] {
  if (facts.canWin && !facts.hasFolded) return facts.isOver ? 'winner' : 'running';
  if (facts.reachedLastFence) return 'beaten';
  return facts.hasFolded ? 'folded' : 'out';
}

/** The race before the deal. */
export const waitingRace = (lanes: number): Race => ({
  hands: [],
  board: [],
  runners: range(lanes).map(() => ({ state: 'running', chance: null })),
});

export const stageOf = ({ hands, board }: Race): 'idle' | 'hole' | FenceStage =>
  fenceStageOf(board.length) ?? (hands.length ? 'hole' : 'idle');

/** The lanes of the runners that are in one of the given states. */
export const lanesWith = (runners: readonly Runner[], ...states: Runner['state'][]): number[] =>
  runners.flatMap(({ state }, lane) => (states.includes(state) ? lane : []));

export const winnersOf = ({ runners }: Race): number[] => lanesWith(runners, 'winner');

/** The lanes of the runners that can still win, or have won, with the leader first. */
export const runningOrder = (runners: readonly Runner[]): number[] =>
  lanesWith(runners, 'running', 'winner').sort(
    (one, other) => (runners[other]!.chance ?? 0) - (runners[one]!.chance ?? 0),
  );

/** A runner is an outsider if it is not in the lead, and its chance is below this percentage. */
const OUTSIDER_CHANCE = 25;

/** Whether a runner that was an outsider one step ago has now taken the lead, or has won alone. */
export function isComeback({ runners, earlier }: Race): boolean {
  const [leader, second] = runningOrder(runners);
  if (!earlier || leader === undefined) return false;
  if (second !== undefined && runners[second]!.chance === runners[leader]!.chance) return false;
  const chanceBefore = earlier[leader]?.chance ?? 100;
  const wasBehind = earlier.some(({ chance }) => (chance ?? 0) > chanceBefore);
  return wasBehind && chanceBefore < OUTSIDER_CHANCE;
}

/**
 * The kind of step that leads from one race to another: a stage with a fence, or `places` when the
 * horses only change places. It is `undefined` if no step leads there. The track then shows the new
 * race at once, with no animation.
 */
export function stepBetween(from: Race, to: Race): FenceStage | 'places' | undefined {
  if (!to.hands.length) return undefined;
  if (!from.hands.length) return to.board.length ? undefined : 'places';
  if (String(from.hands) !== String(to.hands)) return undefined;
  if (String(from.board) === String(to.board)) return 'places';
  return isNextBoard(from.board, to.board) ? fenceStageOf(to.board.length) : undefined;
}

/** Whether a step keeps its outcome secret until a `reveal` cue. */
export function hasReveal(from: Race, to: Race): boolean {
  const step = stepBetween(from, to);
  if (step !== 'places') return !!step;
  const wasDecided = stageOf(to) === 'river' && !!winnersOf(from).length;
  return !!from.hands.length && !wasDecided && !!winnersOf(to).length;
}
