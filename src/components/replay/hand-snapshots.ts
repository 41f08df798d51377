import { BOARD_LENGTHS } from '../../game/table.js';
import { countChips, type ChipCounts } from '../../history/chip-counts.js';
import { isDecision } from '../../history/hand-end.js';
import type { ActionRecord, Street } from '../../history/hand-record.js';
import { resultOf, runnersOf, type Result } from './hand-outline.js';
import { actionsOf, stepsOf, type HandStep } from './hand-steps.js';
import { racesOf } from './races.js';
import type { ReplayedHand } from './replayed-hand.js';
import { seatsAt, type Reveal, type Seat } from './seats.js';
import type { Race } from '../../race/race.js';

export interface PlayedAction extends ActionRecord {
  /** The player's whole bet on the street after this action, as in "raises to $6". */
  readonly total: number;
}

/** The hand at one point where the replay can rest: after a deal, after an action, or at the end. */
export interface HandSnapshot {
  readonly stage: Street;
  readonly board: readonly string[];
  /** The race to show. In a replay, a runner's `chance` is its share of the pot. */
  readonly race: Race;
  /** One seat for each player, whether or not the player has a horse. */
  readonly seats: readonly Seat[];
  /** Everything that the players have done so far. */
  readonly actions: readonly PlayedAction[];
  /** The actions since the previous snapshot. */
  readonly newActions: readonly PlayedAction[];
  readonly chips: ChipCounts;
  /** The player whose decision comes next on this street, if the record says. */
  readonly toAct: number | undefined;
  /** Whether this is the first snapshot of its stage. */
  readonly opensStage: boolean;
  /** How the hand ends. It is `null` in every snapshot but the last. */
  readonly ending: Result['ending'] | null;
}

/** Lists every snapshot of a hand, from the deal to the end. */
export function snapshotsOf(hand: ReplayedHand, reveal: Reveal): HandSnapshot[] {
  const listed = actionsOf(hand);
  const counts = countChips({ ...hand, actions: listed });
  const actions = listed.map((action, at) => ({
    ...action,
    total: counts[at + 1]!.bets[action.player]!,
  }));
  const result = resultOf(hand, counts.at(-1)!.pots);
  const runners = runnersOf(hand);
  const steps = stepsOf(hand, listed);
  const last = steps.at(-1)!;
  // The result gets a step of its own, unless the last step is already the run to the line.
  const isLastAnAction = last.stage !== 'river' || steps.at(-2)?.stage === 'river';
  if (result.ending !== 'unfinished' && isLastAnAction) steps.push(last);

  function withoutRace({ stage, actionCount }: HandStep, at: number): Omit<HandSnapshot, 'race'> {
    const previous = steps[at - 1];
    const board = hand.board.slice(0, BOARD_LENGTHS[stage]);
    const done = actions.slice(0, actionCount);
    const shownResult = at === steps.length - 1 ? result : undefined;
    const chips = counts[actionCount]!;
    const next = actions[actionCount];
    const isNextKnown = hand.actions.length > 0 && next?.street === stage && isDecision(next);
    return {
      stage,
      board,
      seats: seatsAt(hand, { board, actions: done, result: shownResult, runners, reveal }),
      actions: done,
      newActions: done.slice(previous?.actionCount ?? 0),
      chips: done.at(-1)?.street === stage ? chips : { ...chips, bets: chips.bets.map(() => 0) },
      toAct: isNextKnown ? next.player : undefined,
      opensStage: previous?.stage !== stage,
      ending: shownResult?.ending ?? null,
    };
  }

  const snapshots = steps.map(withoutRace);
  const races = racesOf(hand, snapshots);
  return snapshots.map((snapshot, at) => ({ ...snapshot, race: races[at]! }));
}

/**
 * Returns what to show while a stage's cards are in the picture, but the horses have not yet taken
 * their new places. It has no shares, because the old ones are out of date and the new ones are not
 * revealed yet.
 */
export function whileDealing(from: HandSnapshot, to: HandSnapshot): HandSnapshot {
  return {
    ...from,
    stage: to.stage,
    board: to.board,
    seats: from.seats.map((seat) => ({ ...seat, share: null })),
    newActions: [],
    chips: { ...from.chips, bets: from.chips.bets.map(() => 0) },
    opensStage: true,
  };
}
