import { BOARD_LENGTHS } from '../game/table.js';

/** The stages of a real hand, in order. Unlike the game, it has betting at the river too. */
export const STREETS = ['hole', 'flop', 'turn', 'river'] as const;
export type Street = (typeof STREETS)[number];

/** The street that a board has reached; none for part of a flop. */
export const streetOf = (board: readonly string[]): Street | undefined =>
  STREETS.find((street) => BOARD_LENGTHS[street] === board.length);

export interface PlayerRecord {
  readonly name: string;
  /** As in `['Ac', 'Kd']`, or `null` if both were never shown. */
  readonly cards: readonly string[] | null;
  /** The stage in whose betting the player folded. */
  readonly folded: Street | null;
}

/** One hand of Texas Hold'em. */
export interface HandRecord {
  /** The number that the text gives the hand, or else its place in the text, from 1. */
  readonly id: string;
  /** The community cards; the first board, if the hand was run twice. */
  readonly board: readonly string[];
  /** Those dealt in, in the text's order. */
  readonly players: readonly PlayerRecord[];
}

/** A hand that cannot be read, or is not Texas Hold'em. */
export interface UnreadableHand {
  readonly id: string;
  /** A message that names the cause. */
  readonly error: string;
}

/** A record's fields are fixed, so this fact travels beside them, where no copy or comparison sees it. */
const RUN_TWICE = Symbol.for('hedge-elements.run-twice');

export const markRunTwice = (record: HandRecord): HandRecord =>
  Object.defineProperty(record, RUN_TWICE, { value: true });

export const wasRunTwice = (record: object): boolean => RUN_TWICE in record;
