/** One element's way to where its styles already put it. Times are authored milliseconds. */
export interface Move {
  /** The element's `data-move` name: see `findMover`. */
  readonly target: string;
  /** Only `transform` and `opacity`, which the compositor runs by itself. */
  readonly keyframes: Keyframe[];
  readonly at?: number;
  /** Of one iteration. */
  readonly duration: number;
  readonly easing?: string;
  /** Finite, so that the sequence ends. */
  readonly iterations?: number;
  /** `backwards` unless given. Every fill is dropped when the sequence ends. */
  readonly fill?: FillMode;
}

/** `reveal` is when a stage's outcome may be shown, and `cleared` when its fence is. The rest are sounds. */
export type CueName = 'reveal' | 'cleared' | 'deal' | 'flip' | 'jump';

/** A moment that whoever plays the plan is told of. It changes nothing in the plan. */
export interface Cue {
  readonly at: number;
  readonly name: CueName;
}

/** A whole sequence as plain data, so that any moment of it can be shown. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly cues?: readonly Cue[];
}

export const lengthOf = ({ moves, cues = [] }: Plan): number =>
  Math.max(
    0,
    ...moves.map(({ at = 0, duration, iterations = 1 }) => at + duration * iterations),
    ...cues.map(({ at }) => at),
  );

/** A fade from nothing, or to nothing for an element whose styles hide it. */
export const fade = (target: string, way: 'in' | 'out', duration: number, at = 0): Move => ({
  target,
  keyframes: way === 'in' ? [{ opacity: 0 }, { opacity: 1 }] : [{ opacity: 1 }, { opacity: 0 }],
  at,
  duration,
});
