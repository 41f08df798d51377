// The data that the game and a dealer exchange. Every name that ends in `Minor` is a whole number
// of the currency's minor unit, such as pence or cents.

import type { HandCategory } from '../poker/categories.js';
import type { Proof } from './proof/proof.js';

/** The stages in order. `idle` is before the first deal, and `hole` is before the flop. */
export const STAGES = ['idle', 'hole', 'flop', 'turn', 'river'] as const;
export type Stage = (typeof STAGES)[number];

export const HAND_STATUSES = ['live', 'favourite', 'dead', 'cant-lose', 'winner'] as const;
export type HandStatus = (typeof HAND_STATUSES)[number];

/** The dealer's id for a round. The game sends it back unchanged, and never interprets it. */
export type RoundId = string | number;

/** One of the hands on the table, with its odds at the current stage. */
export interface Hand {
  /** The hand's two hole cards, such as `['Ac', 'Kd']`. */
  readonly cards: readonly string[];
  /** The chance that the hand wins alone, as an unrounded percentage from 0 to 100. */
  readonly percentWin: number;
  /** The chance that the hand ties for the win, as an unrounded percentage from 0 to 100. */
  readonly percentDraw: number;
  /** A bet pays its stake times this price if the hand wins or ties. 0 means betting is closed. */
  readonly price: number;
  /**
   * `favourite` has the best chance, `dead` can no longer win, and `cant-lose` is certain to win or
   * tie. Any other hand is `live`. At the river, every hand is `winner` or `dead`.
   */
  readonly status: HandStatus;
}

/** A stake on one hand. */
export interface Bet {
  /** The stage at which the bet was placed. */
  readonly stage: Stage;
  /** The index of the hand that the bet is on. The first hand is 0. */
  readonly hand: number;
  /** The stake in minor units, such as pence. */
  readonly stakeMinor: number;
  /** The hand's price when the bet was placed. The bet pays at this price. */
  readonly price: number;
  /** True if the player has cashed this bet out. It then pays nothing more. */
  readonly cashedOut?: boolean;
}

/** A stake on what the winning hand will be, whichever hand wins. */
export interface SideBet {
  /** The stage at which the bet was placed. */
  readonly stage: Stage;
  readonly category: HandCategory;
  /** The stake in minor units, such as pence. */
  readonly stakeMinor: number;
  /** The category's price when the bet was placed. The bet pays at this price. */
  readonly price: number;
}

/** The odds that the winning hand will be of one category. */
export interface SideOdds {
  readonly category: HandCategory;
  /** The chance, as an unrounded percentage from 0 to 100. */
  readonly percent: number;
  /** A side bet pays its stake times this price if it wins. 0 means betting is closed. */
  readonly price: number;
}

export type AnyBet = Bet | SideBet;

/** What a bet is on. */
export type Selection = Pick<Bet, 'hand'> | Pick<SideBet, 'category'>;

/** The cards, bets and money of a round at one stage. `Table` and `GameState` both extend it. */
export interface Position {
  readonly roundId: RoundId;
  readonly stage: Stage;
  /** The community cards that have been dealt so far. */
  readonly board: readonly string[];
  readonly hands: readonly Hand[];
  /** Every bet that has been placed on a hand in this round. */
  readonly bets: readonly Bet[];
  /** The player's balance in minor units, after the stakes, any cash out and any win. */
  readonly balanceMinor: number;
  /**
   * What the round paid in minor units, including the winning stakes and `cashedOutMinor`. It is 0
   * before the river.
   */
  readonly winMinor: number;
  /**
   * What the dealer offers now for the bets that it holds on hands. It is 0 or absent if there is
   * no offer.
   */
  readonly cashOutMinor?: number;
  /** The total that cashing out has paid in this round. */
  readonly cashedOutMinor?: number;
  /** The odds of each category, from the worst to the best. It is absent if side bets are off. */
  readonly sideOdds?: readonly SideOdds[];
  /** Every side bet that has been placed in this round. */
  readonly sideBets?: readonly SideBet[];
}

/**
 * What a dealer returns from `load` or `advance`. It is plain data, so a server can send it as
 * JSON.
 */
export interface Table extends Position {
  /** An ISO 4217 currency code such as `GBP`, or `points` for play money in whole numbers. */
  readonly currency: string;
  /** The smallest total that the player can stake on one hand or category at one stage. */
  readonly minBetMinor: number;
  /** The largest total that the player can stake on one hand or category at one stage. */
  readonly maxBetMinor: number;
  /** The most that the bets on one hand or category can pay in a round, including their stakes. */
  readonly maxWinMinor?: number;
  /**
   * The player's wins minus their stakes, including this round. The dealer chooses the period, such
   * as the current session. The game shows it as "Net".
   */
  readonly netMinor?: number;
  /** Present if the dealer commits to each round's cards, so that the game can check them. */
  readonly proof?: Proof;
}

/** The game as the player currently sees it. It never includes a card that is not yet revealed. */
export interface GameState extends Position {
  /** Whether the game is waiting for the dealer or is playing a stage. */
  readonly busy: boolean;
  readonly currency: string;
  /**
   * The total of the bets that the dealer has not taken yet. It has already been subtracted from
   * `balanceMinor`.
   */
  readonly pendingMinor: number;
}

/**
 * A request to deal the next stage. It names the round and the stage that the game is leaving, so a
 * dealer can recognise a repeated request and ignore it.
 */
export interface Advance {
  readonly roundId: RoundId;
  readonly stage: Stage;
  /** The bets that were placed at that stage. The dealer has not taken their stakes yet. */
  readonly bets: readonly Bet[];
  /** The side bets that were placed at that stage. It is absent if side bets are off. */
  readonly sideBets?: readonly SideBet[];
  /** The offer that the player accepts. It is absent unless the player is cashing out. */
  readonly cashOutMinor?: number;
  /** How many hands to deal, if this request starts a new round. */
  readonly handCount: number;
  /**
   * The page's random text, which decides the cards together with the dealer's own seed. The game
   * sends it only when it starts a round at a table that has `proof`.
   */
  readonly clientSeed?: string;
}

/** A dealer decides the cards and the prices, and keeps the player's balance. */
export interface Dealer {
  /** Returns the current table, and changes nothing. */
  load(options: { signal: AbortSignal }): Promise<Table>;
  /** Takes the bets, deals the next stage and returns the new table. */
  advance(from: Advance, options: { signal: AbortSignal }): Promise<Table>;
}

/** How many community cards are face up at each stage. */
export const BOARD_LENGTHS = { idle: 0, hole: 0, flop: 3, turn: 4, river: 5 } as const;

export const BETTING_STAGES: readonly Stage[] = ['hole', 'flop', 'turn'];

/** The stages at which the dealer can hold a bet whose result is not known. */
export const CASH_OUT_STAGES: readonly Stage[] = ['flop', 'turn'];

/** Returns the stage that comes next. After the river, a new round starts at `hole`. */
export const nextStage = (stage: Stage): Stage => STAGES[STAGES.indexOf(stage) + 1] ?? 'hole';
