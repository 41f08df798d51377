/**
 * The animation of one element. The last keyframe matches the element's own styles. Times are in
 * milliseconds, before Fast Play and game speed are applied.
 */
export interface Move {
  /** The element's `data-move` name. See `findMover`. */
  readonly target: string;
  /**
   * Use only `transform` and `opacity`, which the compositor can animate without the main thread.
   */
  readonly keyframes: Keyframe[];
  readonly at?: number;
  /** The duration of one iteration. */
  readonly duration: number;
  readonly easing?: string;
  /** This must be finite, so that the sequence ends. */
  readonly iterations?: number;
  /** The default is `backwards`. Every fill is removed when the sequence ends. */
  readonly fill?: FillMode;
}

/**
 * At `reveal`, a stage's result may be shown. At `cleared`, the horses have jumped the stage's
 * fence. The other cues are sounds.
 */
export type CueName = 'reveal' | 'cleared' | 'deal' | 'flip' | 'jump' | 'gallop' | 'crowd';

/** A moment at which the sequence calls its listener. A cue does not affect the animation. */
export interface Cue {
  readonly at: number;
  readonly name: CueName;
}

/** A whole animation as plain data, so that any moment of it can be shown. */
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

/** Fades an element in, or fades out an element that its styles already hide. */
export const fade = (target: string, way: 'in' | 'out', duration: number, at = 0): Move => ({
  target,
  keyframes: way === 'in' ? [{ opacity: 0 }, { opacity: 1 }] : [{ opacity: 1 }, { opacity: 0 }],
  at,
  duration,
});
