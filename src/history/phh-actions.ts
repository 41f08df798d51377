import { checkSize, quote } from '../input/text.js';
import { BOARD_SIZE, checkDistinct } from '../poker/cards.js';
import { round } from './amounts.js';
import type { Player } from './betting.js';
import type { HandBuilder } from './hand-builder.js';
import { readCards } from './read-cards.js';
import { refuse } from './refuse.js';

/** Limits an amount to the player's remaining stack. PHH expects the parser to do this. */
export const affordable = ({ stack, paid }: Player, amount: number): number =>
  Math.max(0, Math.min(amount, round((stack ?? Infinity) - paid)));

/** Reads the items of a PHH `actions` list into a hand. */
export class PhhActionReader {
  readonly #hand: HandBuilder;
  readonly #cardsDealt = new Map<Player, number>();
  /** The length of the board at the last decision. Only later cards can be dealt a second time. */
  #sharedCards = 0;
  /** The cards that are dealt after the first river, in a hand that is run more than once. */
  readonly #laterCards: string[] = [];

  constructor(hand: HandBuilder) {
    this.#hand = hand;
  }

  read(action: unknown): void {
    if (typeof action !== 'string') refuse(`The action ${quote(action)} is not text.`);
    const command = action.split('#', 1)[0]!.trim();
    if (!command) return;
    checkSize(command);
    const [actor = '', verb = '', ...rest] = command.split(/\s+/);
    if (actor === 'd' && verb === 'dh') {
      this.#dealHoleCards(this.#player(rest[0] ?? '', action), readCards(rest.slice(1).join('')));
    } else if (actor === 'd' && verb === 'db') {
      this.#dealBoard(readCards(rest.join(' ')));
    } else if (actor !== 'd' && verb === 'sm') {
      // `sm` alone is a muck, and `sm -` shows the cards that were dealt.
      const type = rest.length ? 'show' : 'muck';
      this.#hand.showOrMuck(this.#dealtPlayer(actor, action), type, readCards(rest.join('')));
    } else if (actor !== 'd' && ['f', 'cc', 'cbr'].includes(verb)) {
      this.#decide(this.#dealtPlayer(actor, action), verb, rest.join(' '));
    } else {
      refuse(
        `Unknown action ${quote(action)}: expected d dh, d db, or a player's f, cc, cbr or sm.`,
      );
    }
  }

  /** Builds the second board, if there is one. Call it after the last action. */
  finish(): void {
    const later = this.#laterCards;
    if (!later.length) return;
    if (later.length % (BOARD_SIZE - this.#sharedCards) !== 0) {
      refuse(`The board has ${quote(later)} after its river: expected five cards.`);
    }
    const { board } = this.#hand;
    checkDistinct([...board, ...later]);
    this.#hand.dealSecondBoard(
      [...board.slice(0, this.#sharedCards), ...later].slice(0, BOARD_SIZE),
    );
  }

  #player(word: string, action: string): Player {
    const { players } = this.#hand;
    return (
      players[Number(/^p(\d+)$/.exec(word)?.[1]) - 1] ??
      refuse(`Unknown player in ${quote(action)}: expected p1 to p${players.length}.`)
    );
  }

  #dealtPlayer(word: string, action: string): Player {
    const player = this.#player(word, action);
    return this.#cardsDealt.has(player)
      ? player
      : refuse(`In ${quote(action)}, ${word} has been dealt no cards.`);
  }

  #dealHoleCards(player: Player, cards: readonly string[]): void {
    const count = (this.#cardsDealt.get(player) ?? 0) + cards.length;
    if (!cards.length || count > 2) {
      refuse(`${quote(player.name)} is dealt ${count} cards: expected two, as in Texas Hold'em.`);
    }
    this.#cardsDealt.set(player, count);
    this.#hand.seeCards(player, cards);
  }

  #dealBoard(cards: readonly string[]): void {
    if (this.#hand.board.length < BOARD_SIZE) return this.#hand.deal(cards);
    if (this.#laterCards.push(...cards) > 52) refuse('The boards have more cards than a deck.');
  }

  #decide(player: Player, verb: string, total: string): void {
    if (this.#cardsDealt.get(player) !== 2) {
      refuse(`${quote(player.name)} is dealt one card: expected two.`);
    }
    const hand = this.#hand;
    this.#sharedCards = hand.board.length;
    const highest = hand.betting.highestBet(hand.street);
    if (verb === 'f') {
      hand.act(player, 'fold');
    } else if (verb === 'cbr') {
      hand.act(
        player,
        highest ? 'raise' : 'bet',
        hand.amountToReach(player, hand.readAmount(total)),
      );
    } else {
      const amount = affordable(player, hand.amountToReach(player, highest) ?? 0);
      hand.act(player, amount ? 'call' : 'check', amount);
    }
  }
}
