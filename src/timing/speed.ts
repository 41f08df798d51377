import { parseMeasure } from '../input/numbers.js';
import { cannotUse, parseFlag, parseText } from '../input/text.js';

export const MODES = ['solo', 'multiplayer', 'ranked', 'tournament'] as const;
export type Mode = (typeof MODES)[number];

export const MIN_SPEED = 50;
export const MAX_SPEED = 100;
export const SPEED_STEP = 5;

/** What the player asks for. */
export interface SpeedChoice {
  readonly fastPlay?: boolean | null;
  /** From 50 to 100. */
  readonly gameSpeed?: number | string | null;
}

/** What the host allows. */
export interface SpeedRules {
  readonly mode?: Mode | null;
  readonly tournamentMinSpeed?: number | string | null;
  readonly noFastPlay?: boolean | null;
}

export interface ResolvedSpeed {
  /** 0.5 with Fast Play, else 1. */
  readonly playSpeed: number;
  /** From 0.5 to 1. */
  readonly gameSpeedScalar: number;
  /** Real duration over authored duration. */
  readonly timeScale: number;
  /** Why Fast Play is held off, if it is. */
  readonly fastPlayLock: 'no-fast-play' | null;
  /** The mode that limits the game speed, if one does. */
  readonly gameSpeedLock: Exclude<Mode, 'solo'> | null;
}

export interface Locks extends Pick<ResolvedSpeed, 'fastPlayLock' | 'gameSpeedLock'> {
  readonly minSpeed: number;
}

function parseSpeed(value: unknown, round: (steps: number) => number): number {
  const [amount, unit] = parseMeasure(value, 'a speed such as 75, 75% or 0.75x', ['%', 'x', '×']);
  const isMultiplier = unit ? unit !== '%' : amount <= 2;
  // Rounded first, because 0.55 × 100 is a hair over 55.
  const percent = isMultiplier ? Math.round(amount * 1e6) / 1e4 : amount;
  return Math.min(MAX_SPEED, Math.max(MIN_SPEED, round(percent / SPEED_STEP) * SPEED_STEP));
}

export const parseGameSpeed = (value: unknown): number => parseSpeed(value, Math.round);

/** Snaps upwards, so that no allowed step is slower than the host asked. */
export const parseMinSpeed = (value: unknown): number => parseSpeed(value, Math.ceil);

/** The strictest of these rules and any locks from further out. */
export function locksOf(rules: SpeedRules, outer?: Locks): Locks {
  const name = parseText(rules.mode ?? 'solo').toLowerCase();
  // A mistyped mode must not lift a lock.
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

/** The speed that results from a player's choice under a host's rules. */
export const resolveSpeed = (
  choice?: SpeedChoice | null,
  rules?: SpeedRules | null,
): ResolvedSpeed => applyLocks(choice ?? {}, locksOf(rules ?? {}));

/** Elapsed real time as game time, for a host with a frame loop of its own. */
export function scaleDelta(
  seconds: number,
  resolved: Pick<ResolvedSpeed, 'gameSpeedScalar'>,
): number {
  if (typeof resolved?.gameSpeedScalar === 'number') return seconds * resolved.gameSpeedScalar;
  throw cannotUse(resolved, 'a resolved speed');
}
