/* Where the horses and the scenery stand when a race is at rest. A horse's place is its nose. */

import {
  CLEAR_DEPTH,
  FINISH_DOCK,
  FINISH_LINE_WIDTH,
  HORSE_LENGTH,
  leastLaneGap,
  SLANT,
  slantAt,
  spacingOf,
} from './geometry.js';
import { lanesWith, stageOf, winnersOf, type Race } from './race.js';

const START_NOSE = 150;
/** A horse that has left the race waits here, out of the picture. */
export const OUT_NOSE = -60;
/** The places of a horse with almost no chance, and of a horse that cannot lose. */
const LAST_NOSE = 170;
const FIRST_NOSE = 560;
/** A winner ends with its tail, and a little turf, beyond the near end of the finish line. */
const WINNER_NOSE = FINISH_DOCK + SLANT + FINISH_LINE_WIDTH + 22 + HORSE_LENGTH;
/** Horses with similar chances are spread this far apart, so that they do not form a column. */
const LEAST_NOSE_GAP = 14;
/** In a staggered field, horses in neighbouring lanes are spread this far apart. */
const NEIGHBOURS_NOSE_GAP = 76;

/** The square root spreads out the small chances, which most hands of a large field have. */
const noseFor = (chance: number): number =>
  LAST_NOSE + (FIRST_NOSE - LAST_NOSE) * Math.sqrt(Math.min(chance, 100) / 100);

/** The stalls of a staggered field stand on a diagonal, so that no horse is hidden in them. */
export const startNose = (lane: number, lanes: number): number =>
  START_NOSE + (spacingOf(lanes) === 'staggered' ? lane * NEIGHBOURS_NOSE_GAP : 0);

/** A beaten horse ends just short of the line. Odd lanes end further back, to avoid a column. */
const beatenNose = (lane: number, lanes: number): number =>
  592 + slantAt(lane, lanes) * 0.65 - (lane % 2) * 22;

/** Moves the horses in `lanes` apart until none hides another. A likelier hand stays ahead. */
function spreadOut(noses: readonly number[], lanes: readonly number[]): number[] {
  const isStaggered = spacingOf(noses.length) === 'staggered';
  const gapBetween = (one: number, other: number): number =>
    isStaggered && Math.abs(one - other) === 1 ? NEIGHBOURS_NOSE_GAP : LEAST_NOSE_GAP;
  // Of horses that are exactly level, the even lanes go first, which gives the tightest group.
  const fromFront = [...lanes].sort((a, b) => noses[b]! - noses[a]! || (a % 2) - (b % 2));
  const fromBack = [...fromFront].reverse();

  /** Takes the horses in turn, and pushes each one in `direction` until it clears the earlier ones. */
  const push = (
    start: readonly number[],
    order: readonly number[],
    direction: 1 | -1,
  ): number[] => {
    const pushed = [...start];
    order.forEach((lane, turn) => {
      const limits = order
        .slice(0, turn)
        .map((other) => direction * pushed[other]! + gapBetween(lane, other));
      pushed[lane] = direction * Math.max(direction * start[lane]!, ...limits);
    });
    return pushed;
  };
  const all = (nose: number): number[] => noses.map(() => nose);
  const furthestBack = push(all(LAST_NOSE), fromBack, 1);
  const furthestForward = push(all(FIRST_NOSE), fromFront, -1);
  const back = push(noses, fromFront, -1);
  const forward = push(noses, fromBack, 1);
  // Both results have the gaps. So does their average, which stays centred on the group.
  return noses.map((nose, lane) => {
    if (!lanes.includes(lane)) return nose;
    const behind = Math.max(back[lane]!, furthestBack[lane]!);
    const ahead = Math.min(forward[lane]!, furthestForward[lane]!);
    return (behind + ahead) / 2;
  });
}

/** The lane gaps between the winners of a dead heat. It is 1 if a wider gap would not fit. */
function gapBetweenWinners(race: Race): number {
  const lanes = race.runners.length;
  const clear = CLEAR_DEPTH / leastLaneGap(lanes);
  return clear * (winnersOf(race).length - 1) <= lanes - 1 ? clear : 1;
}

/** The winners end level, unless so many tie that they have to be staggered. */
function winnerNose(race: Race, lane: number): number {
  const areClear = gapBetweenWinners(race) * leastLaneGap(race.runners.length) > CLEAR_DEPTH - 1;
  const isStaggered = !areClear && winnersOf(race).indexOf(lane) % 2 === 1;
  return WINNER_NOSE + (isStaggered ? NEIGHBOURS_NOSE_GAP : 0);
}

/** The place of each horse's nose, by lane. */
export function nosesOf(race: Race): number[] {
  const stage = stageOf(race);
  const { runners } = race;
  if (stage === 'idle') return runners.map((_, lane) => startNose(lane, runners.length));
  const running = lanesWith(runners, 'running');
  const noses = runners.map(({ state, chance }, lane) => {
    if (state === 'out' || state === 'folded') return OUT_NOSE;
    if (stage !== 'river') {
      return noseFor(state === 'winner' ? 100 : (chance ?? 100 / running.length));
    }
    return state === 'winner' ? winnerNose(race, lane) : beatenNose(lane, runners.length);
  });
  return stage === 'river' ? noses : spreadOut(noses, running);
}

/** After the line, the winners move up to this far towards the crowd. */
const WINNERS_DRIFT = 95;

/**
 * How far each horse is from the far lane, in lane gaps. A horse keeps to its lane until it has won.
 * The winners then draw together and towards the stands, so that one close shot shows them all with
 * the crowd behind them.
 */
export function depthsOf(race: Race): number[] {
  const winners = stageOf(race) === 'river' ? winnersOf(race) : [];
  const lanes = race.runners.length;
  const gap = gapBetweenWinners(race);
  const drifted = Math.max(0.6, winners[0]! - WINNERS_DRIFT / leastLaneGap(lanes));
  const first = Math.min(winners[0]!, drifted, lanes - 1 - gap * (winners.length - 1));
  return race.runners.map((_, lane) =>
    winners.includes(lane) ? first + gap * winners.indexOf(lane) : lane,
  );
}

const STAND_PANS = { idle: 0, hole: 70, flop: 380, turn: 570, river: 630 };
const PAN_PER_FOLD = 20;

/** How far the stands have moved. A round takes the race from open country to the grandstand. */
export function panOf(race: Race): number {
  const folds = lanesWith(race.runners, 'folded').length;
  const pan = STAND_PANS[stageOf(race)];
  return Math.min(pan + folds * PAN_PER_FOLD, Math.max(pan, STAND_PANS.turn));
}

/** The x in the layer of the stands that is opposite the finish line at the end of a round. */
export const FINISH_IN_STANDS = STAND_PANS.river + FINISH_DOCK + 18;
