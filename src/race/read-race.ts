/* Makes a `Race` from a game's table, or from the attributes of a lone track. */

import { HedgeError } from '../errors/hedge-error.js';
import { BOARD_LENGTHS, type Position } from '../game/table.js';
import { badNumber } from '../input/numbers.js';
import { FACE_DOWN } from '../poker/cards.js';
import { chances as exactChances } from '../poker/chances.js';
import { runnerState, stepBetween, waitingRace, type Race } from './race.js';

type Hands = Race['hands'];

const areKnown = (hands: Hands, board: readonly string[]): boolean =>
  ![...hands.flat(), ...board].includes(FACE_DOWN);

const sum = (list: readonly number[]): number => list.reduce((total, item) => total + item, 0);

/** Throws if there are both percentages and hands, and their numbers differ. */
export function checkOnePerHand(percents: number[], hands: number | undefined): number[] {
  if (!hands || !percents.length || percents.length === hands) return percents;
  throw badNumber(percents, `${hands} percentages, one for each hand`);
}

/** Each hand's chance to win or tie. Percentages that the page left out come from the cards. */
export function chancesOf(
  hands: string[][],
  board: string[],
  win: number[],
  draw: number[],
): number[] {
  const isOver = board.length === 5;
  const needsExact = areKnown(hands, board) && (isOver || !win.length || !draw.length);
  const exact = needsExact ? exactChances(hands, board) : undefined;
  const chances = hands.map(
    (_, hand) =>
      (win[hand] ?? exact?.[hand]?.percentWin ?? 100 / hands.length) +
      (draw[hand] ?? exact?.[hand]?.percentDraw ?? 0),
  );
  // Real win percentages can total almost nothing, but only when the cards make a tie likely.
  if (sum(win) + sum(draw) <= 2 && sum(chances) < 50) {
    throw new HedgeError(
      'bad-number',
      'These values total 2 or less. Expected percentages such as 62.5, not fractions.',
    );
  }
  // Each percentage may have been rounded up by as much as 1.
  if (sum(win) > 100 + hands.length) throw badNumber(win, 'wins that total 100 at most');
  const best = Math.max(...chances);
  if (!isOver || chances.every((chance) => !chance || chance === best)) return chances;
  // Percentages that are left over from the turn must not carry a losing hand past the line.
  return (
    exact?.map(({ percentWin, percentDraw }) => percentWin + percentDraw) ??
    chances.map((chance) => (chance === best ? 100 : 0))
  );
}

/** Which horses reached the river's fence. The last race tells, if it led here. If not, the cards do. */
function finishersOf(race: Race, last: Race): boolean[] {
  const { hands, board } = race;
  if (stepBetween(last, race)) return last.runners.map(({ state }) => state !== 'out');
  if (!areKnown(hands, board)) return hands.map(() => true);
  return exactChances(hands, board.slice(0, -1)).map(
    (odds) => odds.percentWin + odds.percentDraw > 0,
  );
}

/** The runners as they were before the latest fence, if the track showed them. */
function earlierRunners(race: Race, last: Race): Race['earlier'] {
  const step = stepBetween(last, race);
  if (!step) return undefined;
  return step === 'places' ? last.earlier : last.runners;
}

/**
 * Makes a race from each hand's chance to win or tie.
 * @param last The race that the track showed before this one.
 */
export function raceOf(
  hands: Hands,
  board: readonly string[],
  chances: readonly number[],
  last: Race,
): Race {
  const cards: Race = { hands, board, runners: [] };
  const isOver = board.length === 5;
  const finishers = isOver ? finishersOf(cards, last) : [];
  const runners = chances.map((chance, lane) => ({
    state: runnerState({ isOver, canWin: chance > 0, reachedLastFence: !!finishers[lane] }),
    chance,
  }));
  return { hands, board, runners, earlier: earlierRunners(cards, last) };
}

/**
 * Returns the race that leads to these cards, so that a caption can say what has changed. That is
 * `last` if the track has just shown it. If not, it is calculated from the cards.
 */
export function raceBefore(hands: string[][], board: string[], last: Race): Race {
  const isNext = stepBetween(last, { hands, board, runners: [] });
  if (isNext || !board.length || !areKnown(hands, board)) return last;
  const earlier = board.slice(0, board.length === BOARD_LENGTHS.flop ? 0 : -1);
  return raceOf(hands, earlier, chancesOf(hands, earlier, [], []), last);
}

/** Makes a race from a game's table. Before the deal it has `seats` horses at the start. */
export function raceOfPosition({ hands, board }: Position, seats: number, last: Race): Race {
  if (!hands.length) return waitingRace(seats);
  const cards = hands.map((hand) => hand.cards);
  const chances = hands.map((hand) => hand.percentWin + hand.percentDraw);
  return raceOf(cards, board, chances, last);
}
