/* The moves that only decorate a race: thrown earth, brush, labels, the crowd and confetti. */

import { range } from '../../data/range.js';
import type { Move } from '../../timing/plan.js';
import { CONFETTI_LAYERS } from '../art/particles.js';
import { shift } from '../geometry.js';
import { winnersOf } from '../race.js';
import type { Step } from './step.js';
import { TICKS_PER_STRIDE } from './strides.js';

/** How long the crowd celebrates a winner. */
export const CHEER_TICKS = 440;
const LABEL_FADE_TICKS = 70;
const BRUSH_TICKS = 96;
/** This limits the number of keyframes when a page sets a very high track speed or a long duration. */
const MAX_KICKS = 12;

/** A stretch of time, in ticks. */
export type Interval = readonly [start: number, end: number];

const SPRAY_AT_HOOF = { transform: 'translate(35%,8%) scale(.3)', opacity: 0 };
const SPRAY_AT_REST = { transform: 'translate(0,0) scale(1)', opacity: 1 };
const SPRAY_GONE = { transform: 'translate(-70%,-6%) scale(1.3)', opacity: 0 };

/** Throws up earth once in each stride, while a horse is on the ground. The last earth stays in the air. */
export function kickingEarth(step: Step, lane: number, onGround: readonly Interval[]): Move[] {
  const [, end] = onGround.at(-1)!;
  if (step.toMs(end) < 1) return [];
  const kicks = onGround.flatMap(([from, to]) => {
    const count = Math.min(MAX_KICKS, Math.max(1, Math.round((to - from) / TICKS_PER_STRIDE)));
    const ticks = (to - from) / count;
    return range(count).map((kick) => ({ start: from + kick * ticks, ticks }));
  });
  const keyframes = kicks.flatMap(({ start, ticks }, index) => {
    const at = (share: number): number => Math.min(1, (start + share * ticks) / end);
    const thrown = { ...SPRAY_AT_HOOF, offset: at(0) };
    const gone = { ...SPRAY_GONE, offset: at(0.99) };
    if (index === kicks.length - 1) {
      return [
        { ...thrown, easing: 'ease-out' },
        { ...SPRAY_AT_REST, offset: 1 },
      ];
    }
    return index
      ? [thrown, { ...SPRAY_AT_REST, offset: at(0.35) }, gone]
      : [{ ...SPRAY_AT_REST, offset: 0 }, gone];
  });
  return [step.move(`spray-${lane}`, keyframes, 0, end)];
}

/** Scatters twigs from the top of a hedge as a horse brushes through it, once in each `period`. */
export function scatteringBrush(step: Step, lane: number, start: number, period: number): Move {
  const share = BRUSH_TICKS / period;
  const keyframes = [
    { offset: 0, transform: 'translate(20%,20%) scale(.3)', opacity: 0 },
    { offset: share * 0.3, transform: 'translate(-25%,-25%) scale(.9)', opacity: 1 },
    { offset: share * 0.7, transform: 'translate(-80%,-20%) scale(1.2)', opacity: 1 },
    { offset: share, transform: 'translate(-120%,15%) scale(1.35)', opacity: 0 },
    { offset: 1, transform: 'translate(-120%,15%) scale(1.35)', opacity: 0 },
  ];
  return { ...step.move(`brush-${lane}`, keyframes, start, start + period), fill: 'none' };
}

const LABEL_SHOWN = { transform: 'scale(1)', opacity: 1 };
const LABEL_HIDDEN = { transform: 'scale(.7)', opacity: 0 };

/** Hides the labels while the horses change places, because each label then moves to a new gap. */
export function hidingLabels(step: Step, start: number, end: number): Move[] {
  const fade = Math.min(LABEL_FADE_TICKS, (end - start) / 3);
  const from = Math.max(0, start - fade);
  if (step.toMs(end - from) < 1) return [];
  const offsetOf = (tick: number): number => (tick - from) / (end - from);
  const keyframes = [
    { ...(start ? LABEL_SHOWN : LABEL_HIDDEN), offset: 0 },
    { ...LABEL_HIDDEN, offset: offsetOf(start) },
    { ...LABEL_HIDDEN, offset: offsetOf(end - fade) },
    { ...LABEL_SHOWN, offset: 1 },
  ];
  return step.to.runners.map((_, lane) => step.move(`label-${lane}`, keyframes, from, end));
}

const SPOTLIGHT_CLOSING_IN = [
  { transform: 'scale(1.5)', opacity: 0 },
  { transform: 'scale(1)', opacity: 1 },
];

/** The crowd jumps, its cameras flash, and the player's win, if any, gets rays and confetti. */
export function celebrating(step: Step, start: number): Move[] {
  const end = start + CHEER_TICKS;
  const jump = (target: string, heights: number[]): Move => {
    const keyframes = heights.map((up) => ({ transform: shift(0, up), easing: 'ease-in-out' }));
    return step.move(target, keyframes, start, end);
  };
  // Each layer flashes only once, so no speed setting can make the picture flash quickly.
  const flashes = range(2).map((layer): Move => {
    const keyframes = [{ opacity: 0 }, { opacity: 1, offset: 0.15 }, { opacity: 0 }];
    const at = start + layer * 120;
    return step.move(`flashes-${layer}`, keyframes, at, at + 170);
  });
  const confetti = range(CONFETTI_LAYERS).map((layer): Move => {
    const sway = layer % 2 ? 6 : -6;
    const keyframes = [
      { transform: `translate(${sway}%,-105%) rotate(${sway}deg)` },
      { transform: 'translate(0,0) rotate(0deg)' },
    ];
    const fall = step.move(`confetti-${layer}`, keyframes, start + layer * 45, end);
    return { ...fall, easing: 'cubic-bezier(.2,.6,.5,1)' };
  });
  const spreading = [
    { transform: 'rotate(-40deg) scale(0)', easing: 'ease-out' },
    { transform: 'rotate(0deg) scale(1)' },
  ];
  return [
    step.move(`rays-${winnersOf(step.to)[0]}`, spreading, start + 140, end),
    step.move('spotlight', SPOTLIGHT_CLOSING_IN, start + 120, end),
    jump('crowd-0', [0, 2, 0, 2, 0, 2, 0, 0]),
    jump('crowd-1', [0, 0, 2, 0, 2, 0, 2, 0]),
    ...flashes,
    ...confetti,
  ];
}
