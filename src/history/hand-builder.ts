import { BOARD_LENGTHS } from '../game/table.js';
import { MIN_HANDS } from '../input/hand-limits.js';
import { quote } from '../input/text.js';
import { FACE_DOWN } from '../poker/cards.js';
import { round } from './amounts.js';
import { Betting, type Player } from './betting.js';
import { isBettingFinished, isHandOver, type Play } from './hand-end.js';
import { streetOf, type ActionRecord, type HandRecord, type Street } from './hand-record.js';
import { refuse } from './refuse.js';
import { findDisagreement, removeReturnFromWinnings, type StatedPot } from './stated-pot.js';

/** After five cards for the board, one deck has two cards each for 23 players. */
const MAX_PLAYERS = 23;

/** Collects the events of one hand from any reader, and refuses events that are impossible. */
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
    amount = 0,
    { allIn = false, live = type === 'ante' ? 0 : amount } = {},
  ): void {
    if (player.folded) refuse(`${quote(player.name)} acts after folding.`);
    const { street } = this;
    player.isDealtIn = true;
    if (type === 'fold') player.folded = street;
    const isAllIn = amount > 0 && (allIn || round(player.paid + amount) === player.stack);
    this.betting.add({ street, player, type, amount, allIn: isAllIn }, live);
  }

  /** Returns what a player must add to bring their bet on this street up to `total`. */
  amountToReach(player: Player, total: number): number {
    const bet = this.betting.betOf(player, this.street);
    if (total < bet)
      refuse(`${quote(player.name)} raises to ${total}, but has already bet ${bet}.`);
    return round(total - bet);
  }

  returnBet(player: Player, amount: number): void {
    player.isDealtIn = true;
    this.betting.add({ street: this.street, player, type: 'return', amount, allIn: false }, 0);
  }

  /** Records a show or a muck once, although a history may repeat it for each board or pot. */
  showOrMuck(player: Player, type: 'show' | 'muck', cards: readonly string[]): void {
    this.seeCards(player, cards);
    if (this.betting.has(player, type) || (type === 'muck' && player.folded)) return;
    this.betting.add({ street: this.street, player, type, amount: 0, allIn: false }, 0);
  }

  collect(player: Player, amount: number): void {
    if (amount) player.isDealtIn = true;
    player.collected = round(player.collected + amount);
  }

  get isOver(): boolean {
    return isHandOver(this.#play());
  }

  /** Gives back an uncalled bet that the history does not mention. Call it after the last action. */
  returnUncalledBet(): void {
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
    const warning = findDisagreement(this);
    return {
      id,
      ...this.#play(),
      secondBoard: this.secondBoard,
      currency: this.currency,
      bigBlind: this.bigBlind,
      button: indexOf(this.button),
      hero: indexOf(this.hero),
      ...(warning && { warning }),
    };
  }

  #dealtIn(): Player[] {
    return this.players.filter(({ isDealtIn }) => isDealtIn);
  }

  #hasResult(): boolean {
    return this.players.some(({ collected }) => collected > 0);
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
