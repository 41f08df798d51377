import { round, sum } from './amounts.js';
import { STREETS, type ActionRecord, type Street } from './hand-record.js';

/**
 * No real hand has nearly this many actions. The limit keeps every search through a hand's actions
 * short.
 */
export const MAX_ACTIONS = 1000;

/** A player while a hand is being read. */
export interface Player {
  readonly name: string;
  readonly stack: number | null;
  /** The hole cards that have been seen so far. */
  readonly cards: Set<string>;
  folded: Street | null;
  isDealtIn: boolean;
  /** Whether the player has shown, mucked or done both. */
  readonly showdown: Set<'show' | 'muck'>;
  /** What the player has put in the pot, minus any bet that was returned. */
  paid: number;
  /** What the history says that the player took from the pots. */
  collected: number;
}

export type Action = Omit<ActionRecord, 'player'> & { readonly player: Player };

/** The actions of one hand, and the bets that they add up to. */
export class Betting {
  readonly actions: Action[] = [];
  /** The last street on which anyone bet. */
  #street: Street = 'hole';
  /**
   * Each player's total bet on that street. It excludes antes and dead blinds, which are missed
   * blinds that a player pays into the pot.
   */
  readonly #bets = new Map<Player, number>();

  get pot(): number {
    return sum(this.actions.map(({ type, amount }) => (type === 'return' ? -amount : amount)));
  }

  betOf(player: Player, street: Street): number {
    return street === this.#street ? (this.#bets.get(player) ?? 0) : 0;
  }

  highestBet(street: Street): number {
    return street === this.#street ? Math.max(0, ...this.#bets.values()) : 0;
  }

  /** Adds an action. `live` is the part of its amount that counts towards the player's bet. */
  add(action: Action, live: number): void {
    const { player, street, type, amount } = action;
    this.actions.push(action);
    player.paid = round(player.paid + (type === 'return' ? -amount : amount));
    if (!live) return;
    if (street !== this.#street) this.#bets.clear();
    this.#street = street;
    this.#bets.set(player, round(this.betOf(player, street) + live));
  }

  /** Adds a fold that only the summary mentions. It goes after the other decisions on its street. */
  insertFold(player: Player, street: Street): void {
    const previous = this.actions.findLastIndex(
      (action) =>
        STREETS.indexOf(action.street) <= STREETS.indexOf(street) &&
        !['return', 'show', 'muck'].includes(action.type),
    );
    this.actions.splice(previous + 1, 0, { street, player, type: 'fold', amount: 0, allIn: false });
  }

  /**
   * Adds the return of an uncalled bet if the history has no line for it, and returns that action.
   * `openStreet` is a street whose betting is not finished, so that its bets can still be called.
   */
  addMissingReturn(openStreet: Street | undefined): Action | undefined {
    const street = this.#street;
    if (street === openStreet || this.actions.some(({ type }) => type === 'return')) return;
    const [highest, second] = [...this.#bets].sort(([, a], [, b]) => b - a);
    const amount = round((highest?.[1] ?? 0) - (second?.[1] ?? 0));
    // If anyone acted on a later street, the bet was called and the history's amounts are wrong.
    const last = this.actions.findLastIndex(({ type }) => type !== 'show' && type !== 'muck');
    if (!highest || !amount || this.actions[last]!.street !== street) return;

    const [player] = highest;
    const action: Action = { street, player, type: 'return', amount, allIn: false };
    this.actions.splice(last + 1, 0, action);
    player.paid = round(player.paid - amount);
    return action;
  }
}
