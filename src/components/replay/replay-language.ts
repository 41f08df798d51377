import { decimalsOf } from '../../game/money.js';
import type { replayWords } from '../../i18n/english-replay.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { Language, Values } from '../../i18n/language.js';
import { FACE_DOWN } from '../../poker/cards.js';
import type { TableFacts } from './recorded-play.js';

export type ReplayKey = keyof typeof replayWords;
export type Units = 'money' | 'bb';

/** Hebrew, Arabic and the other right-to-left scripts in the same Unicode range. */
const RIGHT_TO_LEFT = /[\u0590-\u08FF]/;
/** U+FE0E asks for the plain symbol. Without it, phones draw a suit as an emoji. */
const SUIT_SYMBOLS: Record<string, string> = {
  c: '♣\uFE0E',
  d: '♦\uFE0E',
  h: '♥\uFE0E',
  s: '♠\uFE0E',
};

/** Writes a card as a poker writer would, such as `A♠`. */
export const cardSymbol = (card: string): string =>
  card === FACE_DOWN ? card : `${card[0]}${SUIT_SYMBOLS[card[1]!]}`;

export const cardSymbols = (cards: readonly string[]): string => cards.map(cardSymbol).join(' ');

/** Writes the replay's phrases, lists and amounts in the page's language. */
export class ReplayLanguage {
  /** The words that the replay shares with the game. */
  readonly game: GameLanguage;
  readonly #own: Language<ReplayKey>;
  readonly #units: Units;
  readonly #isRightToLeft: boolean;

  constructor(game: GameLanguage, own: Language<ReplayKey>, units: Units) {
    this.game = game;
    this.#own = own;
    this.#units = units;
    this.#isRightToLeft = RIGHT_TO_LEFT.test(own.say('replay.folds'));
  }

  say(key: ReplayKey, values: Values = {}): string {
    const isolated: Values = {};
    for (const name of Object.keys(values)) isolated[name] = this.isolate(String(values[name]));
    return this.#own.say(key, isolated);
  }

  list(names: readonly string[]): string {
    return new Intl.ListFormat(this.game.lang).format(names.map((name) => this.isolate(name)));
  }

  /**
   * Where two writing directions may meet, this wraps a name or a value in Unicode isolates. The
   * sentence then cannot reorder the name, and the name cannot reorder the sentence.
   */
  isolate(text: string): string {
    return this.#isRightToLeft || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
  }

  /** Formats an amount of a hand: in big blinds if the author asked, or else as money or chips. */
  amount(amount: number, { currency, bigBlind }: TableFacts): string {
    const { game } = this;
    if (this.#units === 'bb' && bigBlind) {
      const blinds = amount / bigBlind;
      const number = game.number(blinds, { maximumFractionDigits: blinds < 1 ? 2 : 1 });
      return this.say('replay.bigBlinds', { number });
    }
    if (!currency) return game.number(amount, { maximumFractionDigits: 2 });
    const decimals = decimalsOf(currency);
    return game.money(amount * 10 ** decimals, currency, {
      minimumFractionDigits: Number.isInteger(amount) ? 0 : decimals,
      maximumFractionDigits: Math.max(2, decimals),
    });
  }
}
