import { isHedgeError, type HedgeError } from '../errors/hedge-error.js';
import { readHouseRules } from '../game/dealers/house-rules.js';
import { readFixedCards, type LocalDealerOptions } from '../game/dealers/local-dealer.js';
import type { Dealer } from '../game/table.js';

/** Of two that clash, the later is refused. */
const LOCAL_OPTIONS = [
  'currency',
  'startingBalance',
  'maxBet',
  'minBet',
  'rtp',
  'seed',
  'fixedHands',
  'fixedBoard',
] as const;
export type LocalOptionName = (typeof LOCAL_OPTIONS)[number];
export type LocalOptions = Pick<LocalDealerOptions, LocalOptionName>;

/** Each is good by itself. `null` means that the host gave none. */
export interface GameOptions {
  readonly dealer: Dealer | null;
  /** A host with real money has said so: never deal or refill locally. */
  readonly isExternal: boolean;
  readonly local: LocalOptions;
  readonly persist: string | null;
  readonly chips: readonly number[] | null;
  readonly handCount: number | null;
  /** The player's choice, which holds if the host sets no count. */
  readonly fourHands: boolean;
  readonly minRoundMs: number;
  readonly names: readonly string[];
  readonly disabled: boolean;
}

export const DEFAULT_OPTIONS: GameOptions = {
  dealer: null,
  isExternal: true,
  local: {},
  persist: null,
  chips: null,
  handCount: null,
  fourHands: false,
  minRoundMs: 0,
  names: [],
  disabled: false,
};

function errorIn(options: LocalOptions): HedgeError | undefined {
  try {
    readHouseRules(options);
    readFixedCards(options);
    return undefined;
  } catch (error) {
    if (isHedgeError(error)) return error;
    throw error;
  }
}

/** Takes every option that agrees with the rest. One that does not keeps its last good value. */
export function acceptLocalOptions(
  given: LocalOptions,
  last: LocalOptions,
): { accepted: LocalOptions; errors: Map<LocalOptionName, HedgeError> } {
  let accepted: LocalOptions = {};
  const errors = new Map<LocalOptionName, HedgeError>();
  const tryToAdd = (name: LocalOptionName, from: LocalOptions): HedgeError | undefined => {
    const options = { ...accepted, [name]: from[name] };
    const error = errorIn(options);
    if (!error) accepted = options;
    return error;
  };
  if (!errorIn(given)) return { accepted: given, errors };
  // Twice, because a low maximum is only good once the minimum has been lowered too.
  for (const name of LOCAL_OPTIONS.filter((name) => tryToAdd(name, given))) {
    const error = tryToAdd(name, given);
    if (error) errors.set(name, error);
  }
  for (const name of errors.keys()) tryToAdd(name, last);
  return { accepted, errors };
}

/** Compares by value, since a framework passes fresh arrays at each render. */
export function isSameLocalOptions(a: LocalOptions, b: LocalOptions): boolean {
  const textOf = (value: unknown): string => (Array.isArray(value) ? value.join() : String(value));
  return LOCAL_OPTIONS.every((name) => {
    const [first, second] = [a[name] ?? null, b[name] ?? null];
    return first === second || (typeof first === typeof second && textOf(first) === textOf(second));
  });
}
