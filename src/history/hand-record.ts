import { BOARD_LENGTHS } from '../game/table.js';

/** The stages of a real hand, in order. Unlike the game, it has betting at the river too. */
export const STREETS = ['hole', 'flop', 'turn', 'river'] as const;
export type Street = (typeof STREETS)[number];

/** Returns the street that a board has reached, or `undefined` if its flop is incomplete. */
export const streetOf = (board: readonly string[]): Street | undefined =>
  STREETS.find((street) => BOARD_LENGTHS[street] === board.length);

export interface PlayerRecord {
  readonly name: string;
  /** The hole cards, such as `['Ac', 'Kd']`, or `null` unless both are known. */
  readonly cards: readonly string[] | null;
  /** The street on which the player folded, or `null` if the player did not fold. */
  readonly folded: Street | null;
  /** The player's stack at the start of the hand, or `null` if it is unknown. */
  readonly stack?: number | null;
  /**
   * What the player won from the pots after rake, not counting a returned bet. It is `null` if the
   * history gives no result.
   */
  readonly won?: number | null;
}

/** One thing that a player did. */
export interface ActionRecord {
  readonly street: Street;
  /** An index into the record's `players`. */
  readonly player: number;
  /** `blind` includes straddles and dead blinds. `return` is an uncalled bet that is given back. */
  readonly type:
    'ante' | 'blind' | 'fold' | 'check' | 'call' | 'bet' | 'raise' | 'return' | 'show' | 'muck';
  /**
   * What the action adds to the pot, so a raise from 2 to 20 is 18. For `return`, it is what the
   * player takes back.
   */
  readonly amount: number;
  /** Whether the action uses the last of the player's stack, or the history marks it all-in. */
  readonly allIn: boolean;
}

/**
 * One hand of Texas Hold'em. `parseHandHistory` sets every field except `warning`, but leaves out
 * `actions` if it cannot read the betting. Your own records may leave out any optional field.
 */
export interface HandRecord {
  /** The hand's number or name in the history. If it has none, this is its position, from 1. */
  readonly id: string;
  /** The community cards, with `??` for an unknown one. In a hand run twice, the first board. */
  readonly board: readonly string[];
  /** The whole of the other board if the hand was run twice, or else `null`. */
  readonly secondBoard?: readonly string[] | null;
  /** The players who were dealt in, in the order of the history. */
  readonly players: readonly PlayerRecord[];
  /** An ISO 4217 code, or `null` for chips. Amounts are in the history's units, such as 0.25. */
  readonly currency?: string | null;
  /** The size of the big blind, or `null` if it is unknown. */
  readonly bigBlind?: number | null;
  /** The index of the player on the button, or `null` if no player is known to be there. */
  readonly button?: number | null;
  /** The index of the player whose history this is, or `null` if it does not say. */
  readonly hero?: number | null;
  /** Everything that the players did, in order. It is absent if the betting cannot be read. */
  readonly actions?: readonly ActionRecord[];
  /** A message, present only if part of the hand cannot be read or its amounts disagree. */
  readonly warning?: string;
}

/** A hand that cannot be read, or is not Texas Hold'em. */
export interface UnreadableHand {
  readonly id: string;
  /** A message that names the line and the cause. */
  readonly error: string;
}
