import type { ReactiveControllerHost } from 'lit';
import { decimalsOf, POINTS } from '../game/money.js';
import { paidPrice } from '../game/price.js';
import type { BestHand } from '../poker/best-hand.js';
import { FACE_DOWN, RANKS } from '../poker/cards.js';
import { english } from './english.js';
import { Language } from './language.js';
import { splitList } from './phrase.js';

/**
 * In a right-to-left language, the browser would put a symbol such as "UK£" before or after the
 * digits, depending on the sign and on the words around it. Wrapping the amount in a Unicode
 * isolate keeps the order the same everywhere.
 */
function isolateRightToLeft(amount: string): string {
  if (!amount.includes('\u200f')) return amount;
  const hasRightToLeftSymbol = /(?=\p{L})[\p{sc=Arab}\p{sc=Hebr}]/u.test(amount);
  return hasRightToLeftSymbol
    ? `\u2067${amount}\u2069`
    : `\u2066${amount.replace(/\p{Bidi_Control}/gu, '')}\u2069`;
}

/** Extends `Language` with the names of cards and hands, and formats for odds and money. */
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

  /** Names a poker hand, such as "Two pair, aces and tens". */
  pokerHand({ category, ranks: [first = '', second = ''] }: BestHand): string {
    return this.say(`poker.${category}`, {
      rank: this.#rank('rank.one', first),
      ranks: this.#rank('rank.many', first),
      others: this.#rank('rank.many', second),
    });
  }

  /** Formats a chance. A possible result never shows as 0%, and an uncertain one never as 100%. */
  chance(percent: number): string {
    if (percent > 0 && percent < 0.1) return `<${this.percent(0.1, 1)}`;
    if (percent > 99.9 && percent < 100 - 1e-9) return `>${this.percent(99.9, 1)}`;
    return this.percent(percent, 1);
  }

  /**
   * Formats a price with every decimal that counts towards the payout. If a dealer offers 2.775,
   * the player sees 2.775, so that stake × price is what they are paid.
   */
  price(price: number): string {
    return this.number(paidPrice(price), { minimumFractionDigits: 2, maximumFractionDigits: 6 });
  }

  money(minor: number, currency: string, options?: Intl.NumberFormatOptions): string {
    if (currency === POINTS) return this.number(minor, { maximumFractionDigits: 0, ...options });
    const decimals = decimalsOf(currency);
    const text = this.number(minor / 10 ** decimals, {
      style: 'currency',
      currency,
      // A game has only one currency, so the short symbol is clear. It also fits on a phone.
      currencyDisplay: 'narrowSymbol',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      ...options,
    });
    return isolateRightToLeft(text);
  }

  /**
   * Formats a gain or a loss, such as +£28.99 or −£14.50. It uses a real minus sign, because a
   * hyphen is too small to notice.
   */
  signedMoney(minor: number, currency: string, options?: Intl.NumberFormatOptions): string {
    return this.money(minor, currency, { signDisplay: 'exceptZero', ...options }).replace('-', '−');
  }

  /** Formats a gain or a loss in as few characters as possible, such as +£1.2M. */
  roundedSignedMoney(minor: number, currency: string): string {
    return this.signedMoney(minor, currency, { notation: 'compact', maximumSignificantDigits: 2 });
  }

  /** Formats money for a small space. A whole amount has no decimals: £5 instead of £5.00. */
  briefMoney(minor: number, currency: string): string {
    const isWhole = minor % 10 ** decimalsOf(currency) === 0;
    return this.money(minor, currency, isWhole ? { minimumFractionDigits: 0 } : undefined);
  }

  /** Returns a runner's name. A runner with no name is called by its number, such as "Hand 2". */
  runner(index: number, name?: string): string {
    return name || this.say('hand.name', { number: index + 1 });
  }

  /** Describes a bet, such as "£5.00 on hand 2 at 2.77." */
  bet(hand: number, name: string | undefined, amount: string, price: number): string {
    const values = { amount, number: hand + 1, runner: name ?? '', price: this.price(price) };
    return this.say(name ? 'said.namedBet' : 'said.bet', values);
  }

  rank(rank: string): string {
    return this.#rank('rank.one', rank);
  }

  #rank(key: 'rank.one' | 'rank.many', rank: string): string {
    const index = RANKS.indexOf(rank);
    return splitList(this.say(key))[index] ?? rank;
  }
}
