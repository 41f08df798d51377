/*
 * The camera is one element that holds the whole course. A shot is a CSS transform of it.
 *
 * How far a shot can zoom depends on the height of the scene, which only CSS knows. So a shot is
 * written as a `calc()` over the variables of `view/layout.styles.ts`. The view gives the camera
 * its shots as CSS variables, and a plan's keyframes only name them.
 */

import { FAR_MARGIN, FINISH_DOCK, SCENE_WIDTH } from './geometry.js';
import { spanOfHorse, type Label, type Span } from './labels.js';
import { depthsOf, finishersOf, nosesOf, runInDepthsOf } from './places.js';
import { lanesWith, stageOf, type Race } from './race.js';

/** The shot that shows the whole scene. Every position in `geometry.ts` is measured in it. */
export const WIDE_SHOT = 'translate(0px,0px) scale(1)';

const MAX_ZOOM = 1.9;
const MAX_WINNER_ZOOM = 2.2;
const MIN_WINNER_ZOOM = 1.45;
/** If the scene is too short for this zoom, we let the cards cover the nearest horse's legs. */
const PREFERRED_MIN_ZOOM = 1.25;
const LEG_HEIGHT = 26;
/** The turf to show on either side of the subject. */
const SIDE_MARGIN = 16;

// Heights above and below the hooves, for a horse that is drawn at full size.
const CROUCHED_JOCKEY_HEIGHT = 88;
const STANDING_JOCKEY_HEIGHT = 112;
const SHADOW_HEIGHT = 7;

/** What a shot has to show. */
interface Subject {
  readonly spans: readonly Span[];
  /** The distance of each horse from the far lane, in lane gaps. */
  readonly depths: readonly number[];
  /** The height of the tallest horse and jockey. */
  readonly height: number;
  /** Whether community cards stand along the bottom of the scene. */
  readonly hasCards: boolean;
  /** A winner is always shown large and whole, even if that puts it behind the caption. */
  readonly isWinner?: boolean;
}

/** Returns the transform that makes the subject as large as the scene allows. */
function shotOf({ spans, depths, height, hasCards, isWinner }: Subject): string {
  if (!spans.length) return WIDE_SHOT;
  const left = Math.min(...spans.map((span) => span.left)) - SIDE_MARGIN;
  const right = Math.max(...spans.map((span) => span.right)) + SIDE_MARGIN;
  const far = Math.min(...depths);
  const near = Math.max(...depths);

  // These are CSS expressions, in scene units, measured down from the top of the scene.
  const top = `(var(--_hedge-far-edge) + ${FAR_MARGIN + far} * var(--_hedge-lane-gap) - ${height} * var(--_hedge-horse-scale))`;
  const subjectHeight = `(${near - far} * var(--_hedge-lane-gap) + ${height + SHADOW_HEIGHT} * var(--_hedge-horse-scale))`;
  const availableHeight = `(${hasCards ? 'var(--_hedge-near-edge)' : 'var(--_height) - 12'} - var(--_caption-height))`;

  const maxZoom = isWinner ? MAX_WINNER_ZOOM : MAX_ZOOM;
  const zoomToWidth = Math.min(maxZoom, SCENE_WIDTH / (right - left));
  const minZoom = isWinner
    ? minWinnerZoom(depths.length)
    : `min(${PREFERRED_MIN_ZOOM}, ${availableHeight} / (${subjectHeight} - ${LEG_HEIGHT}))`;
  const zoom = `max(1, min(${zoomToWidth}, max(${availableHeight} / ${subjectHeight}, ${minZoom})))`;

  // Most of the spare height goes above the subject, where the crowd is.
  const spare = `(${availableHeight} - ${zoom} * ${subjectHeight})`;
  const headroom = isWinner ? `min(${spare}, 0.8 * ${spare})` : `max(0, 0.8 * ${spare})`;
  const x = `min(0, ${SCENE_WIDTH / 2} - ${zoom} * ${(left + right) / 2})`;
  const y = `var(--_caption-height) + ${headroom} - ${zoom} * ${top}`;
  // The picture ends at the bottom of the scene, so the camera never looks below that.
  const lowest = `var(--_height) * (1 - ${zoom})`;
  return `translate(calc(${x} * var(--_u)), calc(max(${y}, ${lowest}) * var(--_u))) scale(${zoom})`;
}

/** Returns the minimum zoom for the shot of the winners. In a tie it is lower if they would not fit. */
function minWinnerZoom(winners: number): string {
  if (winners === 1) return String(MIN_WINNER_ZOOM);
  const subjectHeight = `(${winners - 1} * var(--_hedge-lane-gap) + ${CROUCHED_JOCKEY_HEIGHT + SHADOW_HEIGHT} * var(--_hedge-horse-scale))`;
  return `min(${MIN_WINNER_ZOOM}, var(--_hedge-near-edge) / ${subjectHeight})`;
}

/** The shot of a race at rest: the horses that are still running, or the winners and the line. */
export function restingShot(race: Race, labels: readonly (Label | undefined)[]): string {
  const lanes = lanesWith(race.runners, 'running', 'winner');
  const noses = nosesOf(race);
  const depths = depthsOf(race);
  const winners = lanesWith(race.runners, 'winner').length;
  // After the river, the shot also shows the finish line, and the horses that stopped short of it.
  const line = { left: FINISH_DOCK - 24, right: FINISH_DOCK };
  return shotOf({
    spans: [
      ...lanes.map((lane) => spanOfHorse(noses[lane]!)),
      ...labels.filter((label) => label !== undefined),
      ...(winners && stageOf(race) === 'river' ? [line] : []),
    ],
    depths: lanes.map((lane) => depths[lane]!),
    height: winners === 1 ? STANDING_JOCKEY_HEIGHT : CROUCHED_JOCKEY_HEIGHT,
    hasCards: race.board.length > 0,
    isWinner: winners > 0,
  });
}

/** The shot of the finish line as the horses reach it. It must not depend on who will win. */
export const finishLineShot = (race: Race): string =>
  shotOf({
    spans: [{ left: FINISH_DOCK - 240, right: FINISH_DOCK + 110 }],
    depths: finishersOf(race).map((lane) => runInDepthsOf(race)[lane]!),
    height: CROUCHED_JOCKEY_HEIGHT,
    hasCards: true,
  });
