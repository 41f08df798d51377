import { HedgeError } from '../../errors/hedge-error.js';
import { parseAmount, parseRtp } from '../../input/numbers.js';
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

/** A number, or text as people type it. `null` and `undefined` mean the default. */
type NumberOption = number | string | null;

/** Amounts are ordinary ones, not minor units. With no decimals, defaults are 100 times these. */
export interface DealerOptions {
  /** The return to player, as `0.97` (the default) or `'97%'`. */
  readonly rtp?: NumberOption;
  /** An ISO 4217 code, or `points`. The default is GBP. */
  readonly currency?: string | null;
  /** The default is 100. */
  readonly startingBalance?: NumberOption;
  /** The least staked on one hand at one stage. The default is 0.10. */
  readonly minBet?: NumberOption;
  /** The most staked on one hand at one stage. The default is 100. */
  readonly maxBet?: NumberOption;
  /** The most that one hand's bets may pay in a round. The default is no limit. */
  readonly maxWin?: NumberOption;
  /** An earlier answer to carry on from, with its balance, currency, round and bets. */
  readonly resume?: Table | null;
}

export interface HouseRules {
  readonly rtp: number;
  readonly currency: string;
  readonly startingBalanceMinor: number;
  readonly minBetMinor: number;
  readonly maxBetMinor: number;
  readonly maxWinMinor?: number;
}

export function readHouseRules(options: DealerOptions): HouseRules {
  const currency = parseCurrency(options.resume?.currency ?? options.currency ?? DEFAULT_CURRENCY);
  const minor = (amount: NumberOption = null, fallback: number): number =>
    amount === null ? defaultMinor(fallback, currency) : toMinor(parseAmount(amount), currency);
  // No stake is less than one minor unit, whatever the limit says.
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
  checkLimit('maximum', maxBetMinor);
  checkLimit('maximum win', maxWinMinor);
  return {
    rtp: parseRtp(options.rtp ?? DEFAULT_RTP),
    currency,
    startingBalanceMinor: minor(options.startingBalance, DEFAULT_BALANCE_MINOR),
    minBetMinor,
    maxBetMinor,
    maxWinMinor,
  };
}
