// All times in this file are in milliseconds at normal speed, before Fast Play and the game speed
// are applied.

import type { Street } from '../../history/hand-record.js';
import { planStepWithFolds } from '../../race/plans/plan-folds.js';
import { revealTime } from '../../race/plans/plan-step.js';
import { hasReveal } from '../../race/race.js';
import type { Durations } from '../../timing/durations.js';
import { lengthOf, type Plan } from '../../timing/plan.js';
import { whileDealing, type HandSnapshot } from './hand-snapshots.js';

/** The pause after a stage's cards, which gives the viewer time to read the new shares. */
const LONG_REST = 1600;
/**
 * The pause after an action. The replay also starts with this short pause, because the viewer has
 * already seen the first picture before pressing Play.
 */
const SHORT_REST = 800;
/**
 * The length of a step in which no horse moves. It separates two rests. Without it, one rest would
 * end at the same time as the next began, and that time would belong to both.
 */
const STILL_STEP = 100;
/** A stage's first card enters the picture this many scene units behind its post. */
const POST_WIDTH = 76;

/**
 * One part of the replay. A segment with `from` is a step, which animates from one snapshot to the
 * next. A segment without `from` is a rest, which shows `to` without moving.
 */
export interface Segment {
  readonly from?: HandSnapshot;
  readonly to: HandSnapshot;
  /** When the segment begins, measured from the start of the replay. */
  readonly start: number;
  readonly end: number;
  /** When the text and the figures change from `from` to `to`. */
  readonly reveal: number;
  /** When a stage's cards come into the picture, and what the text shows until `reveal`. */
  readonly dealing?: { readonly start: number; readonly shown: HandSnapshot };
  /** Whether this is the last segment of its stage. */
  readonly endsStage: boolean;
}

/** What the replay shows at one point in time. */
export interface PlayheadState {
  readonly segment: Segment;
  /** The snapshot that the text and the figures describe. */
  readonly shown: HandSnapshot;
}

/** Returns the snapshot that the text and the figures describe at a time within a segment. */
export function shownAt({ from, to, reveal, dealing }: Segment, time: number): HandSnapshot {
  if (!from || time >= reveal) return to;
  return dealing && time >= dealing.start ? dealing.shown : from;
}

const NO_MOVES: Plan = { moves: [] };

/** Arranges a hand's snapshots on one timeline, as alternating rests and steps. */
export class Schedule {
  readonly segments: Segment[] = [];
  /** The times that the stage buttons go to: the first rest of each stage, and the last rest. */
  readonly stops: readonly number[];
  /** The times that the action buttons go to: every rest, and so the moment before each decision. */
  readonly actionStops: readonly number[];
  readonly #durations: Durations;

  constructor(snapshots: readonly HandSnapshot[], durations: Durations) {
    this.#durations = durations;
    snapshots.forEach((to, at) => {
      const [from, next] = [snapshots[at - 1], snapshots[at + 1]];
      if (from) this.#addStep(from, to);
      const rest = from && to.opensStage ? LONG_REST : SHORT_REST;
      this.#add({ to, endsStage: next?.stage !== to.stage }, next || !from ? rest : 0, 0);
    });
    const rests = this.segments.filter(({ from }) => !from);
    this.actionStops = rests.map(({ start }) => start);
    this.stops = rests.flatMap(({ to, start }) => (to.opensStage || to.ending ? start : []));
  }

  get length(): number {
    return this.segments.at(-1)?.end ?? 0;
  }

  /** Whether the hand has actions to step through between its stages. */
  get hasActions(): boolean {
    return this.actionStops.length > this.stops.length;
  }

  /** Returns the time at which a stage opens, or the last stage if the hand ends before it. */
  startOf(stage: Street): number {
    const openings = this.segments.filter(({ from, to }) => !from && to.opensStage);
    return (openings.find(({ to }) => to.stage === stage) ?? openings.at(-1)!).start;
  }

  /**
   * Finds the segment at a time. A time exactly on a boundary belongs to the rest segment, so that
   * a replay paused there shows nothing of the next step.
   */
  segmentAt(time: number): Segment {
    return (
      this.segments.find(({ from, end }) => (from ? time < end : time <= end)) ??
      this.segments.at(-1)!
    );
  }

  /** Returns a segment's animations, with times measured from the start of the segment. */
  movesOf({ from, to, start, end, reveal, dealing }: Segment, reduced: boolean): Plan['moves'] {
    if (!from) return [];
    const plan = this.#plan(from, to, reduced);
    if (!reduced) return plan.moves;
    // With reduced motion, a step is a cross-fade. It is shifted and shortened to reveal at the
    // same time as the full animation, so that `currentTime` means the same for every visitor.
    const fadeReveal = hasReveal(from.race, to.race) ? revealTime(plan) : 0;
    const scaleToFit = (available: number, needed: number): number =>
      needed > available ? available / needed : 1;
    const scale = Math.min(
      scaleToFit(reveal - start, fadeReveal),
      scaleToFit(end - reveal, lengthOf(plan) - fadeReveal),
    );
    return plan.moves.map(({ at = 0, duration, ...move }) => ({
      ...move,
      at:
        dealing && move.target === to.stage
          ? dealing.start - start
          : reveal - start + (at - fadeReveal) * scale,
      duration: duration * scale,
    }));
  }

  #addStep(from: HandSnapshot, to: HandSnapshot): void {
    const plan = this.#plan(from, to, false);
    const reveal = hasReveal(from.race, to.race) ? revealTime(plan) : 0;
    const post = plan.moves.find(({ target }) => target === to.stage);
    const cardsEnter = (post?.at ?? 0) + (POST_WIDTH * 1000) / this.#durations.trackSpeed;
    const dealing = post && {
      start: this.length + Math.floor(cardsEnter),
      shown: whileDealing(from, to),
    };
    this.#add({ from, to, dealing, endsStage: false }, lengthOf(plan) || STILL_STEP, reveal);
  }

  #plan(from: HandSnapshot, to: HandSnapshot, reduced: boolean): Plan {
    if (from.race === to.race) return NO_MOVES;
    return (
      planStepWithFolds(from.race, to.race, { durations: this.#durations, reduced }) ?? NO_MOVES
    );
  }

  /**
   * Appends a segment. Times are whole milliseconds, so they convert to seconds and back exactly.
   */
  #add(segment: Omit<Segment, 'start' | 'end' | 'reveal'>, length: number, reveal: number): void {
    const start = this.length;
    this.segments.push({
      ...segment,
      start,
      end: start + Math.ceil(length),
      reveal: start + Math.ceil(reveal),
    });
  }
}
