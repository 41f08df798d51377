import type { Position } from '../../game/table.js';
import { HedgeError } from '../../parse/hedge-error.js';
import { badNumber } from '../../parse/numbers.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { chances as exactChances } from '../../poker/chances.js';
import { isNextBoard } from '../../poker/next-board.js';
import { fenceStageOf, noseFor, START_NOSE, type FenceStage } from './geometry.js';

/** Where a race stands. Before the deal it has lanes and nothing else. */
export interface Race {
  readonly lanes: number;
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
  /** Each hand's chance to win or tie, from 0 to 100. */
  readonly chances: readonly number[];
}

export const waitingRace = (lanes: number): Race => ({ lanes, hands: [], board: [], chances: [] });

export const raceOfPosition = ({ hands, board }: Position, seats: number): Race => ({
  lanes: hands.length || seats,
  hands: hands.map((hand) => hand.cards),
  board,
  chances: hands.map((hand) => hand.percentWin + hand.percentDraw),
});

const sum = (list: readonly number[]): number => list.reduce((total, item) => total + item, 0);

/** Refuses percentages that do not match the hands, when there are both. */
export function oneEach(percents: number[], hands: number | undefined): number[] {
  if (!hands || !percents.length || percents.length === hands) return percents;
  throw badNumber(percents, `${hands} percentages, one for each hand`);
}

/** Each hand's chance from the percentages given, and from the cards for those left out. */
export function chancesOf(
  hands: string[][],
  board: string[],
  win: number[],
  draw: number[],
): number[] {
  const isOver = board.length === 5;
  const isKnown = ![...hands.flat(), ...board].includes(FACE_DOWN);
  const exact =
    isKnown && (isOver || !win.length || !draw.length) ? exactChances(hands, board) : undefined;
  const chances = hands.map(
    (_, hand) =>
      (win[hand] ?? exact?.[hand]?.percentWin ?? 100 / hands.length) +
      (draw[hand] ?? exact?.[hand]?.percentDraw ?? 0),
  );
  // Wins alone may total next to nothing, but only when the cards make a tie likely.
  if (sum(win) + sum(draw) <= 2 && sum(chances) < 50) {
    throw new HedgeError(
      'bad-number',
      'These total 2 or less: expected percentages, not fractions.',
    );
  }
  // Each may have been rounded up.
  if (sum(win) > 100 + hands.length) throw badNumber(win, 'wins that total 100 at most');
  const best = Math.max(...chances);
  if (!isOver || chances.every((chance) => !chance || chance === best)) return chances;
  // Percentages left over from the turn must not carry a loser past the line.
  return (
    exact?.map(({ percentWin, percentDraw }) => percentWin + percentDraw) ??
    chances.map((chance) => (chance === best ? 100 : 0))
  );
}

/** Where each horse's nose is when the race is at rest. */
export const nosesOf = ({ chances, board }: Race, lanes: number): number[] =>
  Array.from({ length: lanes }, (_, lane) =>
    chances.length ? noseFor(chances[lane]!, board.length) : START_NOSE,
  );

/** A fence to jump, new places with no fence (as at the hole), or nothing for a cut. */
export function stepBetween(from: Race, to: Race): FenceStage | 'places' | undefined {
  if (!to.hands.length) return undefined;
  if (!from.hands.length) return to.board.length ? undefined : 'places';
  if (String(from.hands) !== String(to.hands)) return undefined;
  if (String(from.board) === String(to.board)) return 'places';
  return isNextBoard(from.board, to.board) ? fenceStageOf(to.board.length) : undefined;
}
