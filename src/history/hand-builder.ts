import { BOARD_LENGTHS } from '../game/table.js';
import { MIN_HANDS } from '../input/hand-limits.js';
import { quote } from '../input/text.js';
import { FACE_DOWN } from '../poker/cards.js';
import { parseAmount, round } from './amounts.js';
import { Betting, MAX_ACTIONS, type Action, type Player } from './betting.js';
import { isBettingFinished, isHandOver, type Play } from './hand-end.js';
import { streetOf, type ActionRecord, type HandRecord, type Street } from './hand-record.js';
import type { HandText } from './hand-text.js';
import { heroOf } from './hero.js';
import { refuse } from './refuse.js';
import { findDisagreement, removeReturnFromWinnings, type StatedPot } from './stated-pot.js';

/** After five cards for the board, one deck has two cards each for 23 players. */
const MAX_PLAYERS = 23;

/**
 * Collects the events of one hand from any reader. It refuses a hand whose cards, players or folds
 * are impossible. A problem with the money does not make the hand invalid, but its record then has
 * no `actions`.
 */
export class HandBuilder {
  readonly players: Player[] = [];
  readonly board: string[] = [];
  readonly betting = new Betting();
  secondBoard: readonly string[] | null = null;
  currency: string | null = null;
  bigBlind: number | null = null;
  button: Player | undefined;
  hero: Player | undefined;
  /** The pot as the history itself states it, if it does. */
  statedPot: StatedPot | undefined;
  /** Money that the site adds to the pot as a promotion. It is no player's action. */
  addedBySite = 0;

  /** Maps each card that has been seen to the player or the board that holds it. */
  readonly #holders = new Map<string, Player | string>();

  readonly #text: HandText;
  #warning: string | undefined;
  #isBettingKnown = true;
  #areWinningsKnown = true;

  constructor(text: HandText) {
    this.#text = text;
  }

  get isBettingKnown(): boolean {
    return this.#isBettingKnown;
  }

  /** Gives the record a warning about the current line, unless it already has one. */
  warn(cause: string): void {
    this.#warning ??= this.#text.withLine(cause);
  }

  /**
   * Leaves the actions out of the record. The readers continue, so that they still get the cards
   * and the folds.
   */
  dropBetting(cause: string): void {
    this.#isBettingKnown = false;
    this.warn(cause);
  }

  dropWinnings(): void {
    this.#areWinningsKnown = false;
  }

  /** Returns an amount. If it cannot be read, this drops the betting and returns `null`. */
  readAmount(value: unknown): number | null {
    const amount = parseAmount(value);
    if (amount === null && this.#isBettingKnown) {
      this.dropBetting(
        `Cannot read the amount ${quote(value)}: expected a number such as 1500 or 0.25.`,
      );
    }
    return amount;
  }

  get street(): Street {
    return (
      streetOf(this.board) ?? refuse(`The flop is ${quote(this.board)}: expected three cards.`)
    );
  }

  seat(name: string, stack: number | null): Player {
    const player: Player = {
      name,
      stack,
      cards: new Set(),
      folded: null,
      isDealtIn: false,
      showdown: new Set(),
      paid: 0,
      collected: 0,
    };
    if (this.players.push(player) > MAX_PLAYERS) {
      refuse(`Too many players: expected ${MAX_PLAYERS} at most.`);
    }
    return player;
  }

  /** Records hole cards. The same cards may be seen more than once, or one at a time. */
  seeCards(player: Player, cards: readonly string[]): void {
    player.isDealtIn = true;
    for (const card of cards) if (card !== FACE_DOWN) player.cards.add(card);
    if (player.cards.size > 2) {
      refuse(
        `${quote(player.name)} holds ${quote([...player.cards])}: expected two cards, as in Texas Hold'em.`,
      );
    }
    for (const card of cards) this.#claim(card, player);
  }

  /** Adds the next street's cards to the board. The flop may come in parts. */
  deal(cards: readonly string[]): void {
    const next = Object.values(BOARD_LENGTHS).find((length) => length > this.board.length) ?? 0;
    if (!cards.length || this.board.length + cards.length > next) {
      refuse(
        `Cannot add ${quote(cards)} to a board of ${this.board.length}: expected three cards, then one, then one.`,
      );
    }
    for (const card of cards) this.#claim(card, `board ${this.board.push(card)}`);
  }

  /** Sets the second board so far, including the cards that it shares with the first. */
  dealSecondBoard(cards: readonly string[]): void {
    if (!cards.length || !streetOf(cards)) {
      refuse(`The second board is ${quote(cards)}: expected three, four or five cards.`);
    }
    cards.forEach((card, index) => this.#claim(card, `board ${index + 1}`));
    this.secondBoard = cards;
  }

  /** Records an action. `live` is the part of `amount` that counts towards the player's bet. */
  act(
    player: Player,
    type: Exclude<ActionRecord['type'], 'return' | 'show' | 'muck'>,
    amountOrUnknown: number | null = 0,
    { allIn = false, live }: { allIn?: boolean; live?: number } = {},
  ): void {
    if (player.folded) {
      const cause = `${quote(player.name)} acts after folding.`;
      return type === 'ante' || type === 'blind' ? this.dropBetting(cause) : refuse(cause);
    }
    // An unknown amount has already dropped the betting, so this 0 never reaches a record.
    const amount = amountOrUnknown ?? 0;
    const { street } = this;
    player.isDealtIn = true;
    if (type === 'fold') player.folded = street;
    const isAllIn = amount > 0 && (allIn || round(player.paid + amount) === player.stack);
    this.#add(
      { street, player, type, amount, allIn: isAllIn },
      live ?? (type === 'ante' ? 0 : amount),
    );
  }

  /** Returns what a player must add to bring their bet on this street up to `total`. */
  amountToReach(player: Player, total: number | null): number | null {
    if (total === null) return null;
    const bet = this.betting.betOf(player, this.street);
    if (total >= bet) return round(total - bet);
    this.dropBetting(`${quote(player.name)} raises to ${total}, but has already bet ${bet}.`);
    return null;
  }

  returnBet(player: Player, amount: number | null): void {
    if (amount === null) return;
    player.isDealtIn = true;
    this.#add({ street: this.street, player, type: 'return', amount, allIn: false }, 0);
  }

  /** Records a show or a muck once, although a history may repeat it for each board or pot. */
  showOrMuck(player: Player, type: 'show' | 'muck', cards: readonly string[]): void {
    this.seeCards(player, cards);
    if (player.showdown.has(type) || (type === 'muck' && player.folded)) return;
    player.showdown.add(type);
    this.#add({ street: this.street, player, type, amount: 0, allIn: false }, 0);
  }

  collect(player: Player, amount: number | null): void {
    if (amount === null) return this.dropWinnings();
    if (amount) player.isDealtIn = true;
    player.collected = round(player.collected + amount);
  }

  get isOver(): boolean {
    return isHandOver(this.#play());
  }

  /** Gives back an uncalled bet that the history does not mention. Call it after the last action. */
  returnUncalledBet(): void {
    if (!this.#isBettingKnown) return;
    const isFinished = this.#hasResult() || isBettingFinished(this.#play());
    const action = this.betting.addMissingReturn(isFinished ? undefined : this.street);
    if (action) removeReturnFromWinnings(this, action);
  }

  finish(id: string): HandRecord {
    const players = this.#dealtIn();
    if (players.length < MIN_HANDS) {
      refuse(`Too few players are dealt in: expected ${MIN_HANDS} or more.`);
    }
    if (!streetOf(this.board)) refuse(`The flop is ${quote(this.board)}: expected three cards.`);
    if (players.every(({ folded }) => folded)) refuse('Every player folds: expected one to stay.');
    const indexOf = (player?: Player): number | null =>
      player?.isDealtIn ? players.indexOf(player) : null;
    const warning = this.#warning ?? findDisagreement(this);
    const { actions, ...play } = this.#play();
    return {
      id,
      ...play,
      ...(this.#isBettingKnown && { actions }),
      secondBoard: this.secondBoard,
      currency: this.currency,
      bigBlind: this.bigBlind,
      button: indexOf(this.button),
      hero: heroOf({ hero: indexOf(this.hero), players: play.players }),
      ...(warning && { warning }),
    };
  }

  #add(action: Action, live: number): void {
    if (this.betting.actions.length < MAX_ACTIONS) return this.betting.add(action, live);
    this.dropBetting(`Too many actions: expected ${MAX_ACTIONS} at most.`);
  }

  #dealtIn(): Player[] {
    return this.players.filter(({ isDealtIn }) => isDealtIn);
  }

  #hasResult(): boolean {
    return this.#areWinningsKnown && this.players.some(({ collected }) => collected > 0);
  }

  #play(): Play & { readonly actions: ActionRecord[] } {
    const players = this.#dealtIn();
    const hasResult = this.#hasResult();
    return {
      board: this.board,
      players: players.map(({ name, cards, folded, stack, collected }) => ({
        name,
        cards: cards.size === 2 ? [...cards] : null,
        folded,
        stack,
        won: hasResult ? collected : null,
      })),
      actions: this.betting.actions.map((action) => ({
        ...action,
        player: players.indexOf(action.player),
      })),
    };
  }

  #claim(card: string, holder: Player | string): void {
    if (card === FACE_DOWN) return;
    if ((this.#holders.get(card) ?? holder) !== holder) {
      refuse(`${card} appears twice: expected each card once.`);
    }
    this.#holders.set(card, holder);
  }
}
