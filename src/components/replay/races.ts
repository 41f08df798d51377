// Turns each snapshot of a hand into a race, which has the state and the chance of every horse.

import { isSameJson } from '../../data/same-json.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { runnerState, type Race, type Runner } from '../../race/race.js';
import type { HandSnapshot } from './hand-snapshots.js';
import type { ReplayedHand } from './replayed-hand.js';
import type { Seat } from './seats.js';

type Snapshot = Omit<HandSnapshot, 'race'>;

/**
 * Returns the index of the snapshot at which a player with no share drops out of the race, as in the
 * game. Such a player stays in while anyone can still bet, because the others might fold.
 */
function findDropOut(hand: ReplayedHand, snapshots: readonly Snapshot[], player: number): number {
  const canStillWin = ({ seats, toAct }: Snapshot): boolean => {
    const { share, folded, hasMucked, hasWon } = seats[player]!;
    return hasWon || toAct !== undefined || (!folded && !hasMucked && share !== 0);
  };
  const at = snapshots.findLastIndex(canStillWin) + 1;
  const snapshot = snapshots[at];
  const dropsOut = snapshot && snapshot.stage !== 'river' && snapshot.seats[player]!.share === 0;
  return dropsOut && !hand.stopsEarly ? at : Infinity;
}

function stateOf({ folded, hasMucked, hasWon }: Seat, snapshot: Snapshot): Runner['state'] {
  const isOver = snapshot.ending === 'folds' || snapshot.ending === 'showdown';
  return runnerState({
    isOver,
    canWin: isOver ? hasWon : !hasMucked,
    hasFolded: !!folded,
    // There is no fence after the river, so a horse that folds there has already jumped the last.
    reachedLastFence: folded ? folded === 'river' : isOver || snapshot.stage === 'river',
  });
}

/** Returns a race for each snapshot. Snapshots that look the same share one object. */
export function racesOf(hand: ReplayedHand, snapshots: readonly Snapshot[]): Race[] {
  const players = snapshots[0]!.seats.flatMap(({ lane }, at) => (lane === undefined ? [] : at));
  const dropOuts = players.map((player) => findDropOut(hand, snapshots, player));
  // The picture shows no hole cards, and a race's hands must not change when a player shows.
  const hands = players.map(() => [FACE_DOWN, FACE_DOWN]);
  let race: Race | undefined;
  return snapshots.map((snapshot, at) => {
    const { board, seats } = snapshot;
    const runners = players.map((player, lane): Runner => ({
      state: at >= dropOuts[lane]! ? 'out' : stateOf(seats[player]!, snapshot),
      chance: seats[player]!.share,
    }));
    if (!race || !isSameJson([race.board, race.runners], [board, runners])) {
      race = { hands, board, runners, earlier: race?.runners };
    }
    return race;
  });
}
