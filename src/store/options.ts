import { isHedgeError, type HedgeError } from '../errors/hedge-error.js';
import { readHouseRules } from '../game/dealers/house-rules.js';
import { readFixedCards, type LocalDealerOptions } from '../game/dealers/local-dealer.js';
import type { Dealer } from '../game/table.js';

/** The local dealer's options. If two of them conflict, the one later in this list is refused. */
const LOCAL_OPTIONS = [
  'currency',
  'startingBalance',
  'maxBet',
  'minBet',
  'rtp',
  'seed',
  'fixedHands',
  'fixedBoard',
  'cashOut',
  'sideBets',
] as const;
export type LocalOptionName = (typeof LOCAL_OPTIONS)[number];
export type LocalOptions = Pick<LocalDealerOptions, LocalOptionName>;

/**
 * A game's options. Each has been validated by itself. `null` means that the page did not set it.
 */
export interface GameOptions {
  readonly dealer: Dealer | null;
  /** True if the page supplies the dealer. The game then never deals or refills play money. */
  readonly isExternal: boolean;
  readonly local: LocalOptions;
  readonly persist: string | null;
  readonly chips: readonly number[] | null;
  readonly handCount: number | null;
  /** The player's setting. It applies only if the page does not set the number of hands. */
  readonly fourHands: boolean;
  /** False if the page's layout has no place to show a fourth hand. */
  readonly hasFourthSeat: boolean;
  readonly hiddenSettings: readonly string[];
  readonly minRoundMs: number;
  /** The minimum time for which the game stays busy after the player presses Run. */
  readonly minPressMs: number;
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
  hasFourthSeat: true,
  hiddenSettings: [],
  minRoundMs: 0,
  minPressMs: 0,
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

/**
 * Accepts every option that agrees with the others. An option that conflicts keeps its last valid
 * value.
 */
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
  // Each refused option is tried once more, because a low maximum is only valid after the minimum
  // has been lowered too.
  const refusedAtFirst = LOCAL_OPTIONS.filter((name) => tryToAdd(name, given) !== undefined);
  for (const name of refusedAtFirst) {
    const error = tryToAdd(name, given);
    if (error) errors.set(name, error);
  }
  for (const name of errors.keys()) tryToAdd(name, last);
  return { accepted, errors };
}

/** Compares by value, because a framework may pass new arrays at each render. */
export function isSameLocalOptions(a: LocalOptions, b: LocalOptions): boolean {
  const textOf = (value: unknown): string => (Array.isArray(value) ? value.join() : String(value));
  return LOCAL_OPTIONS.every((name) => {
    const first = a[name] ?? null;
    const second = b[name] ?? null;
    return first === second || (typeof first === typeof second && textOf(first) === textOf(second));
  });
}
