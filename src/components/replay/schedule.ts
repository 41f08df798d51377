import type { Street } from '../../history/hand-record.js';
import { planStepWithFolds } from '../../race/plans/plan-folds.js';
import { revealTime } from '../../race/plans/plan-step.js';
import { hasReveal } from '../../race/race.js';
import type { Durations } from '../../timing/durations.js';
import { lengthOf, type Plan } from '../../timing/plan.js';
import type { Position } from './positions.js';

/** Authored milliseconds to read a stage's new shares. */
const LONG_REST = 1600;
/** After folds, and at the start, which was on show before Play was pressed. */
const SHORT_REST = 800;

/** A stretch of the replay: a step from one position to the next, or with no `from`, a rest. */
export interface Segment {
  readonly from?: Position;
  readonly to: Position;
  /** Authored milliseconds from the start of the replay. */
  readonly start: number;
  readonly end: number;
  /** When `to` may be shown. */
  readonly reveal: number;
  /** Whether its stage ends with it. */
  readonly endsStage: boolean;
}

export interface Moment {
  readonly segment: Segment;
  /** What words and figures show. */
  readonly shown: Position;
}

const NO_MOVES: Plan = { moves: [] };

/** Lays a hand's positions along one line of time. */
export class Schedule {
  readonly segments: Segment[] = [];
  readonly #durations: Durations;

  constructor(positions: readonly Position[], durations: Durations) {
    this.#durations = durations;
    positions.forEach((to, at) => {
      const [from, next] = [positions[at - 1], positions[at + 1]];
      if (from) {
        const plan = this.#plan(from, to, false);
        const reveal = hasReveal(from.race, to.race) ? revealTime(plan) : 0;
        this.#add({ from, to, endsStage: false }, lengthOf(plan), reveal);
      }
      const rest = from && from.stage !== to.stage ? LONG_REST : SHORT_REST;
      this.#add({ to, endsStage: next?.stage !== to.stage }, next || !from ? rest : 0, 0);
    });
  }

  get length(): number {
    return this.segments.at(-1)?.end ?? 0;
  }

  /** Where the step buttons stop: at each stage once its horses are at rest, and at the end. */
  get stops(): number[] {
    const rests = this.segments.filter(({ from }) => !from);
    const firstOf = (stage: Street): number => rests.find(({ to }) => to.stage === stage)!.start;
    const last = rests.at(-1)!;
    return [...new Set([...rests.map(({ to }) => firstOf(to.stage)), last.start])];
  }

  /** Both ends of a rest belong to it, so a step shows nothing until it has begun. */
  segmentAt(time: number): Segment {
    return (
      this.segments.find(({ from, end }) => (from ? time < end : time <= end)) ??
      this.segments.at(-1)!
    );
  }

  /** A segment's moves, timed from its start. */
  movesOf({ from, to, start, end, reveal }: Segment, reduced: boolean): Plan['moves'] {
    if (!from) return [];
    const plan = this.#plan(from, to, reduced);
    if (!reduced) return plan.moves;
    // A cross-fade is fitted to the same times, so that a time means the same to every visitor.
    const turn = hasReveal(from.race, to.race) ? revealTime(plan) : 0;
    const room = (has: number, needs: number): number => (needs > has ? has / needs : 1);
    const scale = Math.min(room(reveal - start, turn), room(end - reveal, lengthOf(plan) - turn));
    return plan.moves.map(({ at = 0, duration, ...move }) => ({
      ...move,
      at: reveal - start + (at - turn) * scale,
      duration: duration * scale,
    }));
  }

  #plan(from: Position, to: Position, reduced: boolean): Plan {
    return (
      planStepWithFolds(from.race, to.race, { durations: this.#durations, reduced }) ?? NO_MOVES
    );
  }

  /** In whole milliseconds, which survive being turned into seconds and back. */
  #add(segment: Pick<Segment, 'from' | 'to' | 'endsStage'>, length: number, reveal: number): void {
    const start = this.length;
    this.segments.push({
      ...segment,
      start,
      end: start + Math.ceil(length),
      reveal: start + Math.ceil(reveal),
    });
  }
}
