import { betRefusal, type BetRefusal } from './bet-refusal.js';
import { DEFAULT_CURRENCY } from './money.js';
import { totalStakeMinor } from './price.js';
import type { Bet, Position, Table } from './table.js';

/** Stands in until a dealer has answered. */
export const EMPTY_TABLE: Table = {
  roundId: 0,
  stage: 'idle',
  board: [],
  hands: [],
  bets: [],
  balanceMinor: 0,
  winMinor: 0,
  currency: DEFAULT_CURRENCY,
  minBetMinor: 0,
  maxBetMinor: 0,
};

/** What the round has gained or cost so far. */
const roundNetMinor = ({ bets, winMinor }: Position): number => winMinor - totalStakeMinor(bets);

/** The dealer's table, and the bets on it that the dealer has yet to be sent. */
export class Ledger {
  table: Table;
  pending: readonly Bet[] = [];
  /** Wins less stakes in the rounds before this one. */
  earlierNetMinor: number;

  constructor(table = EMPTY_TABLE, pending: readonly Bet[] = [], earlierNetMinor = 0) {
    this.table = table;
    this.earlierNetMinor = earlierNetMinor;
    this.#placeAgain(pending);
  }

  /** The table as the player sees it, with the pending stakes taken. */
  get shown(): Table {
    const { table, pending } = this;
    const balanceMinor = table.balanceMinor - totalStakeMinor(pending);
    return { ...table, bets: [...table.bets, ...pending], balanceMinor };
  }

  get netMinor(): number {
    return this.earlierNetMinor + roundNetMinor(this.shown);
  }

  /** Whether a stake cannot be afforded, with none riding that might change that. */
  isShortOf(stakeMinor: number): boolean {
    const { stage, bets, balanceMinor } = this.shown;
    return balanceMinor < stakeMinor && (stage === 'river' || !bets.length);
  }

  refusal(hand: number, stakeMinor: number): BetRefusal | null {
    return betRefusal(this.shown, hand, stakeMinor);
  }

  /** Call it only for a bet with no refusal. */
  place(hand: number, stakeMinor: number): void {
    const { stage, hands } = this.table;
    this.pending = [...this.pending, { stage, hand, stakeMinor, price: hands[hand]?.price ?? 0 }];
  }

  /** Takes back the last `count` pending bets, and returns their stakes. */
  takeBack(count: number): number {
    const refundMinor = totalStakeMinor(this.pending.slice(-count));
    this.pending = this.pending.slice(0, -count);
    return refundMinor;
  }

  /** The ledger after a dealer's answer. Pending bets stay only while they still stand. */
  following(table: Table): Ledger {
    if (table.currency !== this.table.currency) return new Ledger(table);
    const isNewRound = table.roundId !== this.table.roundId;
    const earlierNetMinor = this.earlierNetMinor + (isNewRound ? roundNetMinor(this.table) : 0);
    return new Ledger(table, this.isAt(table) ? this.pending : [], earlierNetMinor);
  }

  isAt(position: Position): boolean {
    return this.table.roundId === position.roundId && this.table.stage === position.stage;
  }

  #placeAgain(bets: readonly Bet[]): void {
    for (const { hand, stakeMinor, price } of bets) {
      const isSamePrice = this.table.hands[hand]?.price === price;
      if (isSamePrice && !this.refusal(hand, stakeMinor)) this.place(hand, stakeMinor);
    }
  }
}
