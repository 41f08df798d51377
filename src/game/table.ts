export const STAGES = ['idle', 'hole', 'flop', 'turn', 'river'] as const;
export type Stage = (typeof STAGES)[number];

export const HAND_STATUSES = ['live', 'favourite', 'dead', 'cant-lose', 'winner'] as const;
export type HandStatus = (typeof HAND_STATUSES)[number];

/** The dealer's name for a round. The game only hands it back. */
export type RoundId = string | number;

export interface Hand {
  /** Two cards, as in `['Ac', 'Kd']`. */
  readonly cards: readonly string[];
  /** Chance to win alone, from 0 to 100, unrounded. */
  readonly percentWin: number;
  /** Chance to share the win, from 0 to 100, unrounded. */
  readonly percentDraw: number;
  /** What a stake is multiplied by if the hand wins or ties; 0 when betting on it is closed. */
  readonly price: number;
  readonly status: HandStatus;
}

export interface Bet {
  readonly stage: Stage;
  /** The index of the hand backed, from 0. */
  readonly hand: number;
  readonly stakeMinor: number;
  readonly price: number;
}

/** Where a round stands. */
export interface Position {
  readonly roundId: RoundId;
  readonly stage: Stage;
  readonly board: readonly string[];
  readonly hands: readonly Hand[];
  /** Every bet of the round so far. */
  readonly bets: readonly Bet[];
  readonly balanceMinor: number;
  /** What the round paid, stakes included; 0 before the river. */
  readonly winMinor: number;
}

/** What a dealer answers with, as plain JSON. */
export interface Table extends Position {
  /** An ISO 4217 code, as in `GBP`, or `points`. */
  readonly currency: string;
  /** The limits on the total staked on one hand at one stage. */
  readonly minBetMinor: number;
  readonly maxBetMinor: number;
  /** The most that one hand's bets may pay in a round, stakes included. */
  readonly maxWinMinor?: number;
  /** Wins less stakes, this round's included, over a period of the dealer's choice. */
  readonly netMinor?: number;
}

/** What the player has been shown. */
export interface GameState extends Position {
  readonly busy: boolean;
  readonly currency: string;
  /** The stakes that the dealer has not yet taken. `balanceMinor` is already without them. */
  readonly pendingMinor: number;
}

/** Names the round and stage being left, so that sending it twice is harmless. */
export interface Advance {
  readonly roundId: RoundId;
  readonly stage: Stage;
  /** The bets placed at that stage, which the dealer has yet to take. */
  readonly bets: readonly Bet[];
  /** How many hands to deal, if this starts a round. */
  readonly handCount: number;
}

/** Owns the cards, the prices and the balance. */
export interface Dealer {
  load(options: { signal: AbortSignal }): Promise<Table>;
  advance(from: Advance, options: { signal: AbortSignal }): Promise<Table>;
}

/** How many community cards are face up at each stage. */
export const BOARD_LENGTHS = { idle: 0, hole: 0, flop: 3, turn: 4, river: 5 } as const;

export const BETTING_STAGES: readonly Stage[] = ['hole', 'flop', 'turn'];

/** The stage that an advance leads to. After the river a new round starts. */
export const nextStage = (stage: Stage): Stage => STAGES[STAGES.indexOf(stage) + 1] ?? 'hole';
