/** One element's way to where its styles already put it. Times are authored milliseconds. */
export interface Move {
  readonly target: Element;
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

/** Something that happens at a moment. Each runs once, in order, even if the sequence is cut short. */
export interface Cue {
  readonly at: number;
  /** `skipped` is true when the moment was never on screen. */
  readonly run?: (skipped: boolean) => void;
}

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
export const fade = (target: Element, way: 'in' | 'out', duration: number, at = 0): Move => ({
  target,
  keyframes: way === 'in' ? [{ opacity: 0 }, { opacity: 1 }] : [{ opacity: 1 }, { opacity: 0 }],
  at,
  duration,
});
