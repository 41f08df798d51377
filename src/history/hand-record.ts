import { BOARD_LENGTHS } from '../game/table.js';

/** The stages of a real hand, in order. Unlike the game, it has betting at the river too. */
export const STREETS = ['hole', 'flop', 'turn', 'river'] as const;
export type Street = (typeof STREETS)[number];

/** Returns the street that a board has reached, or `undefined` if its flop is incomplete. */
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
  /** The community cards. If the hand was run twice, this is the first board. */
  readonly board: readonly string[];
  /** All five cards of the other board if the hand was run twice, or else `null`. */
  readonly secondBoard?: readonly string[] | null;
  /** The players who were dealt in, in the order of the text. */
  readonly players: readonly PlayerRecord[];
}

/** A hand that cannot be read, or is not Texas Hold'em. */
export interface UnreadableHand {
  readonly id: string;
  /** A message that names the cause. */
  readonly error: string;
}
