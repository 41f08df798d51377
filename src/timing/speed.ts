import { parseMeasure } from '../input/numbers.js';
import { cannotUse, parseFlag, parseText } from '../input/text.js';

export const MODES = ['solo', 'multiplayer', 'ranked', 'tournament'] as const;
export type Mode = (typeof MODES)[number];

export const MIN_SPEED = 50;
export const MAX_SPEED = 100;
export const SPEED_STEP = 5;

/** The speed settings that the player has chosen. */
export interface SpeedChoice {
  readonly fastPlay?: boolean | null;
  /** The game speed, from 50 to 100. */
  readonly gameSpeed?: number | string | null;
}

/** The page's limits on the speed. */
export interface SpeedRules {
  readonly mode?: Mode | null;
  readonly tournamentMinSpeed?: number | string | null;
  readonly noFastPlay?: boolean | null;
}

export interface ResolvedSpeed {
  /** The factor for durations: 0.5 with Fast Play, and otherwise 1. */
  readonly playSpeed: number;
  /** The game speed as a playback rate, from 0.5 to 1. */
  readonly gameSpeedScalar: number;
  /** Multiply a duration by this to get the real time that it takes. */
  readonly timeScale: number;
  /** Why Fast Play is forced off, or `null` if it is not. */
  readonly fastPlayLock: 'no-fast-play' | null;
  /** The mode that limits the game speed, or `null` if none does. */
  readonly gameSpeedLock: Exclude<Mode, 'solo'> | null;
}

export interface Locks extends Pick<ResolvedSpeed, 'fastPlayLock' | 'gameSpeedLock'> {
  readonly minSpeed: number;
}

function parseSpeed(value: unknown, round: (steps: number) => number): number {
  const [amount, unit] = parseMeasure(value, 'a speed such as 75, 75% or 0.75x', ['%', 'x', '×']);
  const isMultiplier = unit ? unit !== '%' : amount <= 2;
  // Round the percentage first, because 0.55 × 100 is slightly more than 55 in floating point.
  const percent = isMultiplier ? Math.round(amount * 1e6) / 1e4 : amount;
  return Math.min(MAX_SPEED, Math.max(MIN_SPEED, round(percent / SPEED_STEP) * SPEED_STEP));
}

export const parseGameSpeed = (value: unknown): number => parseSpeed(value, Math.round);

/** Rounds up, so that no allowed speed is slower than the page asked for. */
export const parseMinSpeed = (value: unknown): number => parseSpeed(value, Math.ceil);

/** Combines these rules with an outer provider's locks. The strictest lock applies. */
export function locksOf(rules: SpeedRules, outer?: Locks): Locks {
  const name = parseText(rules.mode ?? 'solo').toLowerCase();
  // A mistyped mode must not remove a lock.
  const mode = MODES.find((known) => known === name) ?? 'ranked';
  const floor = mode === 'tournament' ? parseMinSpeed(rules.tournamentMinSpeed ?? 100) : MAX_SPEED;
  const own =
    mode === 'solo' || floor === MIN_SPEED
      ? { minSpeed: MIN_SPEED, gameSpeedLock: null }
      : { minSpeed: floor, gameSpeedLock: mode };
  return {
    ...(outer && outer.minSpeed > own.minSpeed ? outer : own),
    fastPlayLock: parseFlag(rules.noFastPlay) ? 'no-fast-play' : (outer?.fastPlayLock ?? null),
  };
}

export function applyLocks(choice: SpeedChoice, locks: Locks): ResolvedSpeed {
  const { minSpeed, fastPlayLock, gameSpeedLock } = locks;
  const playSpeed = parseFlag(choice.fastPlay) && !fastPlayLock ? 0.5 : 1;
  const gameSpeedScalar = Math.max(minSpeed, parseGameSpeed(choice.gameSpeed ?? MAX_SPEED)) / 100;
  const timeScale = playSpeed / gameSpeedScalar;
  return Object.freeze({ playSpeed, gameSpeedScalar, timeScale, fastPlayLock, gameSpeedLock });
}

/** Returns the speed that results from a player's choice and a page's rules. */
export const resolveSpeed = (
  choice?: SpeedChoice | null,
  rules?: SpeedRules | null,
): ResolvedSpeed => applyLocks(choice ?? {}, locksOf(rules ?? {}));

/** Converts elapsed real time to game time, for a page that has its own frame loop. */
export function scaleDelta(
  seconds: number,
  resolved: Pick<ResolvedSpeed, 'gameSpeedScalar'>,
): number {
  if (typeof resolved?.gameSpeedScalar === 'number') return seconds * resolved.gameSpeedScalar;
  throw cannotUse(resolved, 'a resolved speed');
}
