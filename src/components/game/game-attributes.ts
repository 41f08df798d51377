import { HedgeElement } from '../../element/hedge-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { DEFAULT_CURRENCY, parseKnownCurrency } from '../../game/money.js';
import { DEFAULT_RTP } from '../../game/price.js';
import type { Dealer } from '../../game/table.js';
import { parseNames } from '../../input/names.js';
import { parseAmount, parseDuration, parseHandCount, parseRtp } from '../../input/numbers.js';
import { oneOf, parseFlag, parseText } from '../../input/text.js';
import type { CardList } from '../../poker/cards.js';
import { parseSettingIds } from '../../settings/settings.js';
import { parseChips } from '../../store/chips.js';
import type { GameOptions } from '../../store/options.js';
import { DealerAttributes, parseDealer } from './dealer-attributes.js';

const parseUrl = (value: unknown): string => parseText(value instanceof URL ? value.href : value);

function checkDuration(value: unknown): string {
  parseDuration(value);
  return parseText(value);
}

/** The store's options that come from attributes alone. */
type AttributeOptions = Omit<GameOptions, 'fourHands' | 'hasFourthSeat' | 'minPressMs'>;

/** Declares the attributes of `<hedge-game>`, and turns them into options for its store. */
export abstract class GameAttributes extends HedgeElement {
  readonly #dealerAttributes = new DealerAttributes();
  /** The getters return a default for these two, but the store must know if the page set them. */
  readonly #given: { handCount: number | null; rtp: number | null } = {
    handCount: null,
    rtp: null,
  };

  /**
   * Which default layout to show. `race` has the track and the table. `table` has the board and the
   * table.
   */
  @parsedProperty({ parse: oneOf('race', 'table') }) view: 'race' | 'table' = 'race';

  /**
   * With `contain`, the game fills the box that your CSS gives it. If that box has no height, the
   * game uses the window's height.
   */
  @parsedProperty({ parse: oneOf('contain'), reflect: true })
  fit: 'contain' | null = null;

  /** The settings to leave out of the dialog. It takes the same list as `hedge-settings`. */
  @parsedProperty({ parse: parseSettingIds })
  hideSettings: string | readonly string[] | null = null;

  /** Makes the local dealer's deals repeatable. A seed deals the same cards in every release. */
  @parsedProperty({ parse: parseText }) seed: string | number | null = null;

  /** Fixes the hands of every round, as in `AcKd QsJs`. */
  @parsedProperty() fixedHands: CardList | null = null;

  /** Fixes the first three, four or five community cards of every round. */
  @parsedProperty() fixedBoard: CardList | null = null;

  /**
   * Your own dealer object. With `external`, the game waits for one and never falls back to play
   * money. To switch back, set `local`.
   */
  @parsedProperty({ parse: parseDealer, ifRefused: 'external', parsesEmpty: true })
  dealer: Dealer | 'local' | 'external' | null = null;

  /**
   * The URL of a dealer on a server. While it is set, even to empty text, the game never deals play
   * money.
   */
  @parsedProperty({ parse: parseUrl, ifRefused: '', parsesEmpty: true })
  dealerUrl: string | null = null;

  /** The runners' names, as a comma-separated list or an array. */
  @parsedProperty({ parse: parseNames })
  names: string | readonly string[] | null = null;

  /** The local dealer's currency: an ISO 4217 code, or `points`. */
  @parsedProperty({ parse: parseKnownCurrency }) currency: string = DEFAULT_CURRENCY;

  /** The play money to start with. The default is 100, or 10,000 in a currency with no decimals. */
  @parsedProperty({ parse: parseAmount })
  startingBalance: number | null = null;

  /**
   * Up to eight chip values. The default is `0.10 0.50 1 5 25`, or 100 times that in a currency
   * with no decimals.
   */
  @parsedProperty({ parse: parseChips }) chips: string | readonly number[] | null = null;

  /**
   * The minimum stake on one hand at one stage. The default is 0.10, or 10 in a currency with no
   * decimals.
   */
  @parsedProperty({ parse: parseAmount }) minBet: number | null = null;

  /**
   * The maximum stake on one hand at one stage. The default is 100, or 10,000 in a currency with no
   * decimals.
   */
  @parsedProperty({ parse: parseAmount }) maxBet: number | null = null;

  /**
   * Makes the local dealer offer to cash out the player's bets, at the flop and the turn. The
   * property is `offersCashOut`, because `cashOut` is the method that accepts an offer.
   */
  @parsedProperty({ parse: parseFlag, attribute: 'cash-out' }) offersCashOut: boolean = false;

  /** Makes the local dealer take side bets on the category of the winning hand. */
  @parsedProperty({ parse: parseFlag }) sideBets: boolean = false;

  /** The minimum real time from one deal to the next, as in `5s`. No speed setting shortens it. */
  @parsedProperty({ parse: checkDuration })
  minRoundDuration: string | null = null;

  /**
   * Saves the local dealer's balance, round and bets under this name, so that they survive a reload
   * of the tab.
   */
  @parsedProperty({ parse: (value) => parseText(value) || 'default', parsesEmpty: true })
  persist: string | null = null;

  /** Stops the game from running a stage or taking a bet. */
  @parsedProperty({ parse: parseFlag, reflect: true }) disabled: boolean = false;

  /**
   * The number of hands, from 2 to 6. A change applies from the next round. If it is not set, the
   * game deals 3 and the player may choose 4.
   */
  @parsedProperty({ parse: parseHandCount })
  get handCount(): number {
    return this.#given.handCount ?? 3;
  }
  set handCount(value: number) {
    this.#given.handCount = value ?? null;
  }

  /**
   * The return to player, as `0.97` or `97%`. With your own dealer it changes no price, and is only
   * shown in the help.
   */
  @parsedProperty({ parse: parseRtp })
  get rtp(): number {
    return this.#given.rtp ?? DEFAULT_RTP;
  }
  set rtp(value: number) {
    this.#given.rtp = value ?? null;
  }

  /** @internal */
  protected readAttributeOptions(): AttributeOptions {
    const { currency, startingBalance, minBet, maxBet, seed, fixedHands, fixedBoard } = this;
    const { rtp, handCount } = this.#given;
    return {
      ...this.#dealerAttributes.read(this.dealer, this.getAttribute('dealer'), this.dealerUrl),
      local: {
        currency,
        startingBalance,
        minBet,
        maxBet,
        rtp,
        seed,
        fixedHands,
        fixedBoard,
        cashOut: this.offersCashOut,
        sideBets: this.sideBets,
      },
      persist: this.persist,
      chips: this.chips as readonly number[] | null,
      handCount,
      hiddenSettings: (this.hideSettings ?? []) as readonly string[],
      minRoundMs: parseDuration(this.minRoundDuration ?? 0),
      names: (this.names ?? []) as readonly string[],
      disabled: this.disabled,
    };
  }
}
