import { HedgeError } from '../../errors/hedge-error.js';
import { parseAmount, parseRtp } from '../../input/numbers.js';
import { parseFlag } from '../../input/text.js';
import {
  DEFAULT_BALANCE_MINOR,
  DEFAULT_CURRENCY,
  DEFAULT_MAX_BET_MINOR,
  DEFAULT_MIN_BET_MINOR,
  decimalsOf,
  defaultMinor,
  parseCurrency,
  toMinor,
} from '../money.js';
import { DEFAULT_RTP } from '../price.js';
import type { Table } from '../table.js';

/** A number, or text such as `'2.50'`. `null` and `undefined` select the default. */
type NumberOption = number | string | null;

/**
 * The options of `localDealer` and `recordedDealer`. Amounts are in major units, so `2.5` is £2.50.
 * In a currency with no decimals, such as JPY, the default amounts are 100 times as large.
 */
export interface DealerOptions {
  /** The return to player, which sets the prices. Write `0.97` (the default) or `'97%'`. */
  readonly rtp?: NumberOption;
  /** An ISO 4217 currency code, or `points` for play money. The default is `GBP`. */
  readonly currency?: string | null;
  /** The player's balance at the start. The default is 100. */
  readonly startingBalance?: NumberOption;
  /** The smallest total stake on one hand or category at one stage. The default is 0.10. */
  readonly minBet?: NumberOption;
  /** The largest total stake on one hand or category at one stage. The default is 100. */
  readonly maxBet?: NumberOption;
  /**
   * The most that the bets on one hand or category can pay in a round, including by cash out. By
   * default there is no limit.
   */
  readonly maxWin?: NumberOption;
  /** Offers to cash out the bets on hands, at the flop and the turn. It is off by default. */
  readonly cashOut?: boolean | null;
  /** Takes side bets on the category of the winning hand. It is off by default. */
  readonly sideBets?: boolean | null;
  /**
   * A table that a dealer returned earlier. The new dealer continues from that table, with the same
   * balance, currency, round and bets.
   */
  readonly resume?: Table | null;
}

/** A dealer's options after validation, with the defaults filled in and amounts in minor units. */
export interface HouseRules {
  readonly rtp: number;
  readonly currency: string;
  readonly startingBalanceMinor: number;
  readonly minBetMinor: number;
  readonly maxBetMinor: number;
  readonly maxWinMinor?: number;
  readonly cashOut: boolean;
  readonly sideBets: boolean;
}

export function readHouseRules(options: DealerOptions): HouseRules {
  const currency = parseCurrency(options.resume?.currency ?? options.currency ?? DEFAULT_CURRENCY);
  const minor = (amount: NumberOption = null, fallback: number): number =>
    amount === null ? defaultMinor(fallback, currency) : toMinor(parseAmount(amount), currency);
  // A stake is always at least one minor unit, even if `minBet` is 0.
  const minBetMinor = Math.max(1, minor(options.minBet, DEFAULT_MIN_BET_MINOR));
  const maxBetMinor = minor(options.maxBet, DEFAULT_MAX_BET_MINOR);
  const maxWinMinor = options.maxWin == null ? undefined : minor(options.maxWin, 0);
  const checkLimit = (name: string, limitMinor = Infinity): void => {
    if (minBetMinor <= limitMinor) return;
    const unit = 10 ** decimalsOf(currency);
    throw new HedgeError(
      'bad-number',
      `The minimum bet is ${minBetMinor / unit}: expected no more than the ${name}, ${limitMinor / unit}.`,
    );
  };
  checkLimit('maximum bet', maxBetMinor);
  checkLimit('maximum win', maxWinMinor);
  return {
    rtp: parseRtp(options.rtp ?? DEFAULT_RTP),
    currency,
    startingBalanceMinor: minor(options.startingBalance, DEFAULT_BALANCE_MINOR),
    minBetMinor,
    maxBetMinor,
    maxWinMinor,
    cashOut: parseFlag(options.cashOut ?? false),
    sideBets: parseFlag(options.sideBets ?? false),
  };
}
