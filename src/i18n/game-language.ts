import type { ReactiveControllerHost } from 'lit';
import { decimalsOf, POINTS } from '../game/money.js';
import { paidPrice } from '../game/price.js';
import type { BestHand } from '../poker/best-hand.js';
import { FACE_DOWN, RANKS } from '../poker/cards.js';
import { english } from './english.js';
import { Language } from './language.js';

/** A language that can also name cards, hands, chances, prices and money. */
export class GameLanguage extends Language<keyof typeof english> {
  constructor(host: ReactiveControllerHost & Element) {
    super(host, english);
  }

  card(card: string): string {
    if (card === FACE_DOWN) return this.say('card.faceDown');
    const suit = this.say(`suit.${card.charAt(1) as 'c' | 'd' | 'h' | 's'}`);
    return this.say('card.name', { rank: this.#rank('rank.one', card.charAt(0)), suit });
  }

  cards(cards: readonly string[]): string {
    return cards.map((card) => this.card(card)).join(', ');
  }

  /** As in "Two pair, aces and tens". */
  pokerHand({ category, ranks: [first = '', second = ''] }: BestHand): string {
    return this.say(`poker.${category}`, {
      rank: this.#rank('rank.one', first),
      ranks: this.#rank('rank.many', first),
      others: this.#rank('rank.many', second),
    });
  }

  /** Never rounds a live chance to 0%, or an uncertain one to 100%. */
  chance(percent: number): string {
    if (percent > 0 && percent < 0.1) return `<${this.percent(0.1, 1)}`;
    if (percent > 99.9 && percent < 100 - 1e-9) return `>${this.percent(99.9, 1)}`;
    return this.percent(percent, 1);
  }

  /** Every digit that is paid on, so that stake × price is true of a host's finer prices too. */
  price(price: number): string {
    return this.number(paidPrice(price), { minimumFractionDigits: 2, maximumFractionDigits: 6 });
  }

  money(minor: number, currency: string, options?: Intl.NumberFormatOptions): string {
    if (currency === POINTS) return this.number(minor, { maximumFractionDigits: 0, ...options });
    const decimals = decimalsOf(currency);
    const text = this.number(minor / 10 ** decimals, {
      style: 'currency',
      currency,
      // A game has one currency, so the short symbol is clear, and it fits a phone.
      currencyDisplay: 'narrowSymbol',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      ...options,
    });
    // Right to left, a symbol such as UK£ is split round the amount unless a mark holds it together.
    return text.replace(/\u200f.*[A-Z]\p{Sc}/u, '$&\u200e');
  }

  /** Where room is short, £5 will do for £5.00. */
  briefMoney(minor: number, currency: string): string {
    const isWhole = minor % 10 ** decimalsOf(currency) === 0;
    return this.money(minor, currency, isWhole ? { minimumFractionDigits: 0 } : undefined);
  }

  /** A runner's name, or else its number, as in "Hand 2". */
  runner(index: number, name?: string): string {
    return name || this.say('hand.name', { number: index + 1 });
  }

  /** As in "£5.00 on hand 2 at 2.77." */
  bet(hand: number, name: string | undefined, amount: string, price: number): string {
    const values = { amount, number: hand + 1, runner: name ?? '', price: this.price(price) };
    return this.say(name ? 'said.namedBet' : 'said.bet', values);
  }

  rank(rank: string): string {
    return this.#rank('rank.one', rank);
  }

  #rank(key: 'rank.one' | 'rank.many', rank: string): string {
    const index = RANKS.indexOf(rank);
    return this.say(key).split(',')[index]?.trim() ?? rank;
  }
}
