// Cuts a hand into the steps that a reader moves through.

import { isDecision } from '../../history/hand-end.js';
import { STREETS, type ActionRecord, type Street } from '../../history/hand-record.js';
import { streetsOf } from './hand-outline.js';
import type { ReplayedHand } from './replayed-hand.js';

export interface HandStep {
  readonly stage: Street;
  /** How many of the hand's actions have happened by the end of this step. */
  readonly actionCount: number;
}

/**
 * Returns a hand's actions street by street. A fold that only a player's `folded` field mentions
 * becomes an action at the end of its street.
 */
export function actionsOf(hand: ReplayedHand): ActionRecord[] {
  const streets = streetsOf(hand);
  const unlisted = hand.players.flatMap(({ folded }, player): ActionRecord[] =>
    folded && !hand.actions.some((action) => action.player === player && action.type === 'fold')
      ? [{ street: folded, player, type: 'fold', amount: 0, allIn: false }]
      : [],
  );
  return [...hand.actions, ...unlisted]
    .map((action) =>
      streets.includes(action.street) ? action : { ...action, street: streets.at(-1)! },
    )
    .sort((a, b) => STREETS.indexOf(a.street) - STREETS.indexOf(b.street));
}

const isForced = ({ type }: ActionRecord): boolean => type === 'ante' || type === 'blind';

/** Returns a step for each deal and each action. The last step shows how the hand ends. */
export function stepsOf(hand: ReplayedHand, actions: readonly ActionRecord[]): HandStep[] {
  const steps: HandStep[] = [];
  let actionCount = 0;
  for (const stage of streetsOf(hand)) {
    const own = actions.filter(({ street }) => street === stage);
    const end = actionCount + own.length;
    // With nothing to decide on the river, the horses run from the last fence straight to the line.
    if (stage === 'river' && !own.some(isDecision)) return [...steps, { stage, actionCount: end }];
    // The antes and blinds have no steps of their own. The first step shows them already paid.
    while (actionCount < end && isForced(actions[actionCount]!)) actionCount++;
    steps.push({ stage, actionCount });
    while (actionCount < end) {
      // A record with no betting does not give the order of a street's folds, so they share a step.
      actionCount = hand.actions.length ? actionCount + 1 : end;
      steps.push({ stage, actionCount });
    }
  }
  return steps;
}
