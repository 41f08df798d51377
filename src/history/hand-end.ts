import type { ActionRecord, HandRecord, Street } from './hand-record.js';
import { streetOf } from './hand-record.js';

/** The fields of a record that show how far its hand got. */
export type Play = Pick<HandRecord, 'board' | 'players'> & {
  readonly actions: readonly Omit<ActionRecord, 'amount'>[];
};

const DECISIONS: readonly string[] = ['fold', 'check', 'call', 'bet', 'raise'];

/** Whether an action is a player's choice in the betting. Blinds and shows are not. */
export const isDecision = ({ type }: Pick<ActionRecord, 'type'>): boolean =>
  DECISIONS.includes(type);

/** Whether every player has finished acting on the last street that the hand reached. */
export function isBettingFinished({ board, players, actions }: Play): boolean {
  const street = streetOf(board);
  const staying = players.flatMap(({ folded }, index) => (folded ? [] : index));
  if (staying.length < 2) return true;

  const last = actions.at(-1);
  const isShowdown = last?.type === 'show' || last?.type === 'muck';
  if (isShowdown && last.street === street && staying.includes(last.player)) return true;

  const decisionsOn = (name: Street | undefined): Play['actions'] =>
    actions.filter((action) => action.street === name && isDecision(action));
  const decisions = decisionsOn(street);
  // If the turn had no betting, the river has none. This is true even when stacks are unknown.
  if (street === 'river' && !decisions.length && !decisionsOn('turn').length) return true;

  const withChips = staying.filter(
    (index) => !actions.some(({ player, allIn }) => allIn && player === index),
  );
  const lastBet = decisions.findLastIndex(({ type }) => type === 'bet' || type === 'raise');
  if (lastBet < 0 && withChips.length < 2) return true;
  const sinceLastBet = decisions.slice(Math.max(lastBet, 0));
  return withChips.every((index) => sinceLastBet.some(({ player }) => player === index));
}

/** Whether a hand was played to its end. A PHH history may stop at any point before that. */
export function isHandOver(play: Play): boolean {
  const staying = play.players.filter(({ folded }) => !folded);
  return staying.length < 2 || (streetOf(play.board) === 'river' && isBettingFinished(play));
}
