import { fade, type Move, type Plan } from '../../timing/plan.js';
import { TAKE_OFF_FRAME } from '../art/horse/poses.js';
import {
  DOCKING,
  FENCE_GAP,
  HEDGE_WIDTH,
  HORSE_LENGTH,
  RIVER_ROLL,
  SCENE_WIDTH,
  slantAt,
} from '../geometry.js';
import { winnersOf } from '../race.js';
import type { Step } from './step.js';
import { gallop, gallopOn, JUMP_LENGTH, once } from './strides.js';
import { momentAt, type Roll, type Waypoint } from './travel.js';

// The line stands only two lengths beyond the fence, so from the take-off the race is shown in slow
// motion. Places here are on the ground, whose origin is the scene's left edge as the stage starts.

const ROLL = { cruise: RIVER_ROLL - DOCKING, braking: DOCKING };
/** From the leader's nose to the last horse's, once the field has closed up. */
const FIELD_LENGTH = 24;

// Moments, and speeds as shares of full speed.
const CLOSED_UP = 448;
const CLEARED = 720;
const CROSSED = 944;
const PULLED_UP = 1184;
const TAKE_OFF_SPEED = 0.66;
const RUN_IN_SPEED = 0.4;
const SLOW_FRAME = 17;
const PULL_UP = 80;
/** How long a dead heat is held on the line. */
const PHOTO = 280;

/** Up to the fence and over it, which is the same whoever will win. `lead` is over the last horse. */
function wayOverFence(nose: number, fence: number, lead: number): Waypoint[] {
  const closedUp = fence - FIELD_LENGTH + lead;
  return [
    [0, nose, Math.min(1.2, (closedUp - nose) / CLOSED_UP)],
    [CLOSED_UP, closedUp, TAKE_OFF_SPEED],
    [CLEARED, fence + HEDGE_WIDTH + HORSE_LENGTH + lead, RUN_IN_SPEED],
  ];
}

/** The river: the ground stops, the field closes up and jumps, and the winners run past the line. */
export function planFinish(step: Step): Plan & { roll: Roll } {
  const { before, after } = step;
  const winners = winnersOf(step.to);
  const lanes = [...before.keys()];
  const field = lanes.filter((lane) => Math.max(before[lane]!, after[lane]!) > 0);
  const noses = field.map((lane) => before[lane]!);
  const last = Math.min(...noses);
  const squeeze = Math.min(1, FIELD_LENGTH / (Math.max(...noses) - last));
  const photo = winners.length > 1 ? PHOTO : 0;
  const shownAt = (moment: number): number => (moment > CROSSED ? moment + photo : moment);
  const heldOnLine = (moment: number): number[] =>
    moment === CROSSED ? [moment, moment + photo] : [shownAt(moment)];

  const runners = field.map((lane) => {
    const fence = SCENE_WIDTH + slantAt(lane, lanes.length);
    const over = wayOverFence(before[lane]!, fence, (before[lane]! - last) * squeeze);
    const [takeOff, landing] = [momentAt(over, fence), momentAt(over, fence + JUMP_LENGTH)];
    return { lane, fence, over, takeOff, landing };
  });

  const horses = runners.flatMap(({ lane, fence, over, takeOff, landing }): Move[] => {
    const wins = winners.includes(lane);
    const landed = over.at(-1)![1];
    const rest = Math.max(after[lane]! + RIVER_ROLL, landed + 10);
    // Any longer, and it would overshoot its place and have to back up.
    const slowing = (from: number): number => (2.8 * (rest - from)) / RUN_IN_SPEED;
    const line = fence + FENCE_GAP;
    const stopped = Math.min(PULLED_UP, wins ? CROSSED + slowing(line) : CLEARED + slowing(landed));
    const crossing: Waypoint[] = wins ? [[CROSSED, line, RUN_IN_SPEED]] : [];
    const eased = wins ? CROSSED + 1 : stopped - PULL_UP;
    const end = wins ? PULLED_UP : stopped;
    const shots = [
      ...gallop(0, takeOff, lane, TAKE_OFF_FRAME),
      ...once('jump', takeOff, landing),
      ...gallopOn(landing, eased, SLOW_FRAME),
      ...once(wins ? 'victory' : 'pullUp', eased, end),
    ].map((shot) => ({ ...shot, at: shownAt(shot.at) }));
    return [
      step.following(lane, [...over, ...crossing, [stopped, rest, 0]], ROLL, heldOnLine),
      step.jumping(lane, takeOff, landing),
      ...step.sprite(lane, shots, 0, shownAt(end)),
    ];
  });

  const printed = [{ opacity: 1 }, { opacity: 1, offset: 0.9 }, { opacity: 0 }];
  const print = step.move('photo', printed, CROSSED, CROSSED + photo);
  const leading = Math.min(CLEARED, ...runners.map(({ takeOff }) => takeOff));

  return {
    roll: ROLL,
    moves: [
      ...step.scenery(ROLL),
      step.docking('river', 0),
      step.passing('fence-0', ROLL, 0),
      step.passing('finish', ROLL, FENCE_GAP),
      // The winning post overhangs its line, and must not show before that enters.
      fade('winning-post', 'in', step.time(12), step.time(FENCE_GAP)),
      ...horses,
      ...(photo ? [{ ...print, fill: 'none' as const }] : []),
      ...(winners.length ? step.cheering(CROSSED + photo) : []),
    ],
    cues: [
      { at: step.time(leading), name: 'jump' },
      { at: step.time(CLEARED), name: 'flip' },
      { at: step.time(CLEARED), name: 'cleared' },
      { at: step.time(CROSSED), name: 'reveal' },
    ],
  };
}
