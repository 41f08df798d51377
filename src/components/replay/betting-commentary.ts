import { round, sum } from '../../history/amounts.js';
import type { HandSnapshot, PlayedAction } from './hand-snapshots.js';
import { cardSymbols, type ReplayLanguage } from './replay-language.js';
import type { ReplayedHand } from './replayed-hand.js';

/** Writes the text about a hand's money: its actions, stacks and pots. */
export class BettingCommentary {
  readonly #hand: ReplayedHand;
  readonly #words: ReplayLanguage;
  readonly #nameOf: (player: number) => string;

  constructor(hand: ReplayedHand, words: ReplayLanguage, nameOf: (player: number) => string) {
    this.#hand = hand;
    this.#words = words;
    this.#nameOf = nameOf;
  }

  amount(amount: number): string {
    return this.#words.amount(amount, this.#hand);
  }

  /** Describes an action in a sentence, such as "Ann raises to $6." */
  tell({ player, type, amount, total, allIn }: PlayedAction): string {
    const words = this.#words;
    const sentence = words.say(type === 'fold' ? 'replay.folds' : `replay.told.${type}`, {
      name: this.#nameOf(player),
      amount: this.amount(type === 'raise' ? total : amount),
      cards: cardSymbols(this.#hand.players[player]!.cards ?? ['??', '??']),
    });
    return allIn ? `${sentence} ${words.say('replay.told.allIn')}` : sentence;
  }

  /** Labels a player's latest action on this street, such as "Raise $6". */
  latestAction({ actions, stage, chips }: HandSnapshot, player: number): string {
    const bet = chips.bets[player]!;
    const amount = bet ? this.amount(bet) : '';
    if (chips.allIn[player]) return this.#words.say('replay.did.allIn', { amount }).trim();
    const type = actions.findLast((each) => each.player === player && each.street === stage)?.type;
    const hasLabel = type === 'blind' || type === 'call' || type === 'bet' || type === 'raise';
    if (type === 'check' || (hasLabel && bet))
      return this.#words.say(`replay.did.${type}`, { amount });
    return '';
  }

  /** Returns what a player has collected, once the hand has ended. */
  winnings({ seats }: HandSnapshot, player: number): number {
    return seats[player]!.hasWon ? (this.#hand.players[player]!.won ?? 0) : 0;
  }

  stack(snapshot: HandSnapshot, player: number): string {
    const stack = snapshot.chips.stacks[player] ?? null;
    return stack === null ? '' : this.amount(round(stack + this.winnings(snapshot, player)));
  }

  /** Lists the parts of the pot: the main pot and side pots if it has any, and at the end the rake. */
  potParts(snapshot: HandSnapshot): string[] {
    const { pot, pots } = snapshot.chips;
    const parts = pots.map(({ amount }, index) =>
      this.#words.say(index ? 'replay.sidePot' : 'replay.mainPot', { amount: this.amount(amount) }),
    );
    const collected = sum(snapshot.seats.map((_, player) => this.winnings(snapshot, player)));
    const rake = collected && !this.#hand.warning ? round(pot - collected) : 0;
    return [
      ...(pots.length > 1 ? parts : []),
      ...(rake > 0 ? [this.#words.say('replay.rake', { amount: this.amount(rake) })] : []),
    ];
  }

  /** Says who collects what, with one sentence for each player. */
  collections(snapshot: HandSnapshot): string[] {
    return snapshot.seats.flatMap((_, player) => {
      const won = this.winnings(snapshot, player);
      const values = { name: this.#nameOf(player), amount: this.amount(won) };
      return won ? this.#words.say('replay.told.collects', values) : [];
    });
  }

  /** Says who must decide next and what it costs, or at the end where the pot goes. */
  prompt(snapshot: HandSnapshot): string {
    const { toAct, chips } = snapshot;
    if (toAct === undefined) return this.collections(snapshot).join(' ');
    const owed = round(Math.max(...chips.bets) - chips.bets[toAct]!);
    const toCall = Math.min(owed, chips.stacks[toAct] ?? Infinity);
    const values = { name: this.#nameOf(toAct), amount: this.amount(toCall) };
    return this.#words.say(toCall ? 'replay.toCall' : 'replay.toAct', values);
  }
}
