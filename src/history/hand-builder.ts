import { isHedgeError } from '../errors/hedge-error.js';
import { BOARD_LENGTHS } from '../game/table.js';
import { MIN_HANDS } from '../input/hand-limits.js';
import { quote } from '../input/text.js';
import { checkDistinct } from '../poker/cards.js';
import { streetOf } from './hand-record.js';
import type { Street, HandRecord, UnreadableHand } from './hand-record.js';
import { refuse } from './refuse.js';

/** After five cards for the board, one deck has two cards each for 23 players. */
const MAX_PLAYERS = 23;

export interface Player {
  readonly name: string;
  /** The hole cards that have been seen so far. */
  readonly cards: Set<string>;
  folded: Street | null;
  isDealtIn: boolean;
}

/** Returns the record from `read`, or the reason why `read` refused the hand. */
export function recordOrError(id: string, read: () => HandRecord): HandRecord | UnreadableHand {
  try {
    return read();
  } catch (error) {
    if (!isHedgeError(error)) throw error;
    return { id, error: error.message };
  }
}

/** Collects the events of one hand from any reader, and refuses events that are impossible. */
export class HandBuilder {
  readonly players: Player[] = [];
  readonly board: string[] = [];
  secondBoard: string[] | null = null;

  get stage(): Street {
    return streetOf(this.board) ?? this.#refuseFlop();
  }

  seat(name: string): Player {
    const player: Player = { name, cards: new Set(), folded: null, isDealtIn: false };
    if (this.players.push(player) > MAX_PLAYERS) {
      refuse(`Too many players: expected ${MAX_PLAYERS} at most.`);
    }
    return player;
  }

  /** A player's cards may be seen more than once, or one at a time. */
  show(player: Player, cards: readonly string[]): void {
    checkDistinct(cards);
    player.isDealtIn = true;
    for (const card of cards) player.cards.add(card);
    if (player.cards.size > 2) {
      refuse(
        `${quote(player.name)} holds ${quote([...player.cards])}: expected two cards, as in Texas Hold'em.`,
      );
    }
  }

  /** Records a check, bet, call or raise. */
  act(player: Player): void {
    if (player.folded) refuse(`${quote(player.name)} acts after folding.`);
    player.isDealtIn = true;
  }

  fold(player: Player): void {
    this.act(player);
    player.folded = this.stage;
  }

  /** Adds the next stage's cards to the board, or some of the flop's. */
  deal(cards: readonly string[]): void {
    const next = Object.values(BOARD_LENGTHS).find((length) => length > this.board.length) ?? 0;
    if (!cards.length || this.board.length + cards.length > next) {
      refuse(
        `Cannot add ${quote(cards)} to a board of ${this.board.length}: expected three cards, then one, then one.`,
      );
    }
    this.board.push(...cards);
  }

  finish(id: string): HandRecord {
    const players = this.players.filter(({ isDealtIn }) => isDealtIn);
    if (players.length < MIN_HANDS) {
      refuse(`Too few players are dealt in: expected ${MIN_HANDS} or more.`);
    }
    if (!streetOf(this.board)) this.#refuseFlop();
    if (players.every(({ folded }) => folded)) refuse('Every player folds: expected one to stay.');
    checkDistinct([...this.board, ...players.flatMap(({ cards }) => [...cards])]);
    return {
      id,
      board: this.board,
      secondBoard: this.secondBoard,
      players: players.map(({ name, cards, folded }) => ({
        name,
        cards: cards.size === 2 ? [...cards] : null,
        folded,
      })),
    };
  }

  #refuseFlop(): never {
    refuse(`The flop is ${quote(this.board)}: expected three cards.`);
  }
}
