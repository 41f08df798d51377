import { HedgeError } from '../errors/hedge-error.js';
import type { Position } from '../game/table.js';
import { badNumber } from '../input/numbers.js';
import { FACE_DOWN } from '../poker/cards.js';
import { chances as exactChances } from '../poker/chances.js';
import { stepBetween, waitingRace, type Race, type Runner } from './race.js';

type Hands = Race['hands'];

const areKnown = (hands: Hands, board: readonly string[]): boolean =>
  ![...hands.flat(), ...board].includes(FACE_DOWN);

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
  const isKnown = areKnown(hands, board);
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

/** Which horses came to the river's fence: those running in the `last` race, or failing that by the cards. */
function finishersOf(race: Race, last: Race): boolean[] {
  const { hands, board } = race;
  if (stepBetween(last, race)) return last.runners.map(({ state }) => state !== 'out');
  if (!areKnown(hands, board)) return hands.map(() => true);
  return exactChances(hands, board.slice(0, -1)).map(
    (odds) => odds.percentWin + odds.percentDraw > 0,
  );
}

/** A race from each hand's chance to win or tie. `last` is the race that the track showed before. */
export function raceOf(
  hands: Hands,
  board: readonly string[],
  chances: readonly number[],
  last: Race,
): Race {
  const finishers = board.length === 5 && finishersOf({ hands, board, runners: [] }, last);
  const runners = chances.map((chance, lane): Runner => {
    if (chance > 0) return { state: finishers ? 'winner' : 'running', chance };
    return { state: finishers && finishers[lane] ? 'beaten' : 'out', chance };
  });
  return { hands, board, runners };
}

export function raceOfPosition({ hands, board }: Position, seats: number, last: Race): Race {
  if (!hands.length) return waitingRace(seats);
  const chances = hands.map((hand) => hand.percentWin + hand.percentDraw);
  return raceOf(
    hands.map((hand) => hand.cards),
    board,
    chances,
    last,
  );
}
