/* Finds a place for each horse's name where it covers no other horse. */

import { HORSE_LENGTH, SCENE_WIDTH, spacingOf } from './geometry.js';
import { nosesOf } from './places.js';
import { stageOf, type Race } from './race.js';
import { widthInLetters } from './text-width.js';

/** The width that a label needs besides its letters, for its number and its padding. */
export const LABEL_EXTRAS = 36;
const LETTER_WIDTH = 9;
const MAX_WIDTH = 190;
/** The space between a label and a horse, or the edge of the scene. */
const CLEARANCE = 8;
/** At the start, a label also leaves room for the starting tape. */
const START_CLEARANCE = 66;
/** When a horse gallops, its tail reaches this far behind its bounding box. */
const TAIL_LENGTH = 8;
/** The distance from a horse's nose to the tip of its tail. */
export const LENGTH_WITH_TAIL = HORSE_LENGTH + TAIL_LENGTH;

/** A stretch of the course, in scene units. */
export interface Span {
  readonly left: number;
  readonly right: number;
}

export interface Label extends Span {
  readonly name: string;
  readonly isBehind: boolean;
}

/** The stretch of the course that a horse covers. */
export const spanOfHorse = (nose: number): Span => ({ left: nose - LENGTH_WITH_TAIL, right: nose });

const widthOf = ({ left, right }: Span): number => right - left;

const widthFor = (name: string): number =>
  Math.min(MAX_WIDTH, LABEL_EXTRAS + LETTER_WIDTH * widthInLetters(name));

/** The stretches of the scene that none of these horses covers, from left to right. */
function gapsBetween(noses: readonly number[]): Span[] {
  const horses = [...noses].sort((a, b) => a - b).map(spanOfHorse);
  const lefts = [0, ...horses.map(({ right }) => right)];
  const rights = [...horses.map(({ left }) => left), SCENE_WIDTH];
  return lefts.map((left, index) => ({
    left: left + CLEARANCE,
    right: rights[index]! - CLEARANCE,
  }));
}

/** Puts a label in a gap, as near its horse as the gap allows. */
function labelIn(gap: Span, name: string, nose: number): Label {
  const width = Math.min(widthFor(name), widthOf(gap));
  const isBehind = gap.left < nose;
  const left = isBehind ? gap.right - width : gap.left;
  return { name, isBehind, left, right: left + width };
}

/** How bad a place is for a label. The best place is wide enough, and just ahead of the nose. */
function costOf(label: Label, nose: number): number {
  const squeeze = widthFor(label.name) - widthOf(label);
  const distance = label.isBehind ? spanOfHorse(nose).left - label.right + 30 : label.left - nose;
  return 20 * squeeze + distance;
}

function bestLabel(
  name: string,
  lane: number,
  noses: readonly number[],
  keepLanes: boolean,
): Label {
  const nose = noses[lane]!;
  // A label is level with its horse's head. These are the lanes whose horses also reach that height.
  const [first, last] =
    spacingOf(noses.length) === 'spacious' ? [lane - 1, lane] : [lane - 2, lane + 1];
  const inTheWay = noses.filter(
    (other, at) => other > 0 && (!keepLanes || (at >= first && at <= last)),
  );
  return gapsBetween(inTheWay)
    .map((gap) => labelIn(gap, name, nose))
    .sort((one, other) => costOf(one, nose) - costOf(other, nose))[0]!;
}

/**
 * The label of each lane. A horse has none if it has no name, or is no longer in the race. With
 * `crowded` spacing only a winner has one, and the saddle numbers tell the others apart.
 */
export function labelsOf(race: Race, names: readonly string[]): (Label | undefined)[] {
  const noses = nosesOf(race);
  const stage = stageOf(race);
  const isCrowded = spacingOf(noses.length) === 'crowded';
  return race.runners.map(({ state }, lane) => {
    const name = names[lane];
    if (!name || (state !== 'winner' && (state !== 'running' || isCrowded))) return undefined;
    // With `staggered` spacing, the next horse at the start is ahead of this one.
    const isFreeAhead =
      stage === 'idle'
        ? spacingOf(noses.length) === 'spacious'
        : stage === 'river' && state === 'winner';
    if (!isFreeAhead) {
      return bestLabel(name, lane, noses, stage !== 'river');
    }
    const left = Math.max(...noses) + (stage === 'idle' ? START_CLEARANCE : CLEARANCE);
    return { name, isBehind: false, left, right: left + widthFor(name) };
  });
}
