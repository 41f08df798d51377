/*
 * Where the horses and the scenery stand when a race is at rest. A horse's position is the x
 * coordinate of its nose.
 */

import {
  CLEAR_DEPTH,
  courseDepth,
  FAR_MARGIN,
  FINISH_DOCK,
  FINISH_LINE_WIDTH,
  HORSE_LENGTH,
  leastLaneGap,
  SLANT,
  finishOffset,
  spacingOf,
} from './geometry.js';
import { lanesWith, stageOf, winnersOf, type Race } from './race.js';

const START_NOSE = 150;
/** The distance from a horse's nose to the starting line. */
const START_LINE_GAP = 6;
/** A horse that has left the race waits here, out of the picture. */
export const OUT_NOSE = -60;
/** The position of a horse with a chance of 0%, and of one with a chance of 100%. */
const MIN_CHANCE_X = 170;
const MAX_CHANCE_X = 560;
/** A winner stops completely past the finish line, with a small gap behind its tail. */
const WINNER_NOSE = FINISH_DOCK + SLANT + FINISH_LINE_WIDTH + 4 + HORSE_LENGTH;
/** Horses with similar chances are spread this far apart, so that they do not form a column. */
const LEAST_NOSE_GAP = 14;
/** With `staggered` spacing, the noses in neighbouring lanes are at least this far apart. */
const NEIGHBOURS_NOSE_GAP = 76;

/** With many hands, most chances are small. The square root puts those horses further apart. */
const noseFor = (chance: number): number =>
  MIN_CHANCE_X + (MAX_CHANCE_X - MIN_CHANCE_X) * Math.sqrt(Math.min(chance, 100) / 100);

/** Where there is room, each lane starts ahead of the one before, so that no horse is hidden. */
const startNose = (lane: number, lanes: number): number =>
  START_NOSE + (spacingOf(lanes) === 'crowded' ? 0 : lane * NEIGHBOURS_NOSE_GAP);

/** Where the starting line's far end is, and how much further right its near end is. */
export function startLineOf(lanes: number): { readonly left: number; readonly slant: number } {
  const left = START_NOSE + START_LINE_GAP;
  if (spacingOf(lanes) === 'crowded') return { left, slant: SLANT };
  return {
    left: left - FAR_MARGIN * NEIGHBOURS_NOSE_GAP,
    slant: courseDepth(lanes) * NEIGHBOURS_NOSE_GAP,
  };
}

/** The lanes of the horses that jump the river's fence. */
export const finishersOf = ({ runners }: Race): number[] =>
  lanesWith(runners, 'running', 'beaten', 'winner');

/** The most that the finishers move towards the far side, so that their close shot also shows the crowd. */
const FINISHERS_DRIFT = 40;

/**
 * The distance between two finishers, in lane gaps. The distance is large enough that no finisher
 * hides another, unless the course is too narrow for that.
 */
function gapBetweenFinishers(race: Race): number {
  const lanes = race.runners.length;
  const widest = (lanes - 1) / Math.max(1, finishersOf(race).length - 1);
  return Math.min(CLEAR_DEPTH / leastLaneGap(lanes), widest);
}

/** Whether there are so many finishers that two neighbours would overlap if they ran level. */
export const isFinishCrowded = (race: Race): boolean =>
  gapBetweenFinishers(race) * leastLaneGap(race.runners.length) < 0.85 * CLEAR_DEPTH;

/**
 * How far each horse is from the far lane between the river's fence and the line, in lane gaps. The
 * finishers space themselves evenly, and use the room that the others have left.
 */
export function runInDepthsOf(race: Race): number[] {
  const finishers = finishersOf(race);
  const gap = gapBetweenFinishers(race);
  const width = gap * (finishers.length - 1);
  const centred = (finishers[0]! + finishers.at(-1)! - width) / 2;
  const towardsCrowd = Math.min(centred / 2, FINISHERS_DRIFT / leastLaneGap(race.runners.length));
  const first = Math.min(Math.max(0, centred - towardsCrowd), race.runners.length - 1 - width);
  return race.runners.map((_, lane) =>
    finishers.includes(lane) ? first + gap * finishers.indexOf(lane) : lane,
  );
}

/** A beaten horse ends just short of the line. Every second one ends further back, to avoid a column. */
function beatenNose(race: Race, lane: number): number {
  const line = FINISH_DOCK + finishOffset(runInDepthsOf(race)[lane]!, race.runners.length);
  return line - (finishersOf(race).indexOf(lane) % 2 ? 44 : 28);
}

/** Moves the horses in `lanes` apart until none hides another. A likelier hand stays ahead. */
function spreadOut(noses: readonly number[], lanes: readonly number[]): number[] {
  const isStaggered = spacingOf(noses.length) === 'staggered';
  const gapBetween = (one: number, other: number): number =>
    isStaggered && Math.abs(one - other) === 1 ? NEIGHBOURS_NOSE_GAP : LEAST_NOSE_GAP;
  // When chances are equal, the even lanes go in front. That keeps the group as short as possible.
  const fromFront = [...lanes].sort((a, b) => noses[b]! - noses[a]! || (a % 2) - (b % 2));
  const fromBack = [...fromFront].reverse();

  /** Takes the horses in turn, and pushes each one in `direction` until it is far enough from the earlier ones. */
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
  const furthestBack = push(all(MIN_CHANCE_X), fromBack, 1);
  const furthestForward = push(all(MAX_CHANCE_X), fromFront, -1);
  const back = push(noses, fromFront, -1);
  const forward = push(noses, fromBack, 1);
  return noses.map((nose, lane) => {
    if (!lanes.includes(lane)) return nose;
    const behind = Math.max(back[lane]!, furthestBack[lane]!);
    const ahead = Math.min(forward[lane]!, furthestForward[lane]!);
    // `behind` and `ahead` each keep the required gaps between the horses, so their average does
    // too. The average also keeps the group near its original position.
    return (behind + ahead) / 2;
  });
}

/**
 * Returns the distance between tied winners, measured in lane gaps. It is wide enough that none
 * hides another, or 1 if that would not fit on the course.
 */
function gapBetweenWinners(race: Race): number {
  const lanes = race.runners.length;
  const gapWithoutOverlap = CLEAR_DEPTH / leastLaneGap(lanes);
  return gapWithoutOverlap * (winnersOf(race).length - 1) <= lanes - 1 ? gapWithoutOverlap : 1;
}

/** Tied winners end side by side. If there are too many for that, every second one ends further on. */
function winnerNose(race: Race, lane: number): number {
  const areFarEnoughApart =
    gapBetweenWinners(race) * leastLaneGap(race.runners.length) > CLEAR_DEPTH - 1;
  const isStaggered = !areFarEnoughApart && winnersOf(race).indexOf(lane) % 2 === 1;
  return WINNER_NOSE + (isStaggered ? NEIGHBOURS_NOSE_GAP : 0);
}

/** Returns the position of each horse, by lane. */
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
    return state === 'winner' ? winnerNose(race, lane) : beatenNose(race, lane);
  });
  return stage === 'river' ? noses : spreadOut(noses, running);
}

/** The maximum distance that the winners move towards the crowd after the finish line. */
const WINNERS_DRIFT = 95;

/**
 * How far each horse is from the far lane, in lane gaps. A horse keeps to its lane until the river.
 * After the line, the winners move closer to each other and to the crowd, so that one close shot
 * shows them all with the crowd behind them.
 */
export function depthsOf(race: Race): number[] {
  if (stageOf(race) !== 'river') return [...race.runners.keys()];
  const winners = winnersOf(race);
  const runIn = runInDepthsOf(race);
  const farthest = runIn[winners[0]!]!;
  const lanes = race.runners.length;
  const gap = gapBetweenWinners(race);
  const drifted = Math.max(0.6, farthest - WINNERS_DRIFT / leastLaneGap(lanes));
  const first = Math.min(farthest, drifted, lanes - 1 - gap * (winners.length - 1));
  return runIn.map((depth, lane) =>
    winners.includes(lane) ? first + gap * winners.indexOf(lane) : depth,
  );
}

const STAND_PANS = { idle: 0, hole: 70, flop: 380, turn: 570, river: 630 };
const PAN_PER_FOLD = 20;

/**
 * How far the background layer with the spectators' seats (the stands) has scrolled left. It
 * scrolls further at each stage, and a little for each fold.
 */
export function panOf(race: Race): number {
  const folds = lanesWith(race.runners, 'folded').length;
  const pan = STAND_PANS[stageOf(race)];
  return Math.min(pan + folds * PAN_PER_FOLD, Math.max(pan, STAND_PANS.turn));
}

/** An x coordinate in the layer of the stands. At the end of a round, it is behind the finish line. */
export const FINISH_IN_STANDS = STAND_PANS.river + FINISH_DOCK + 18;
