import type { Bet } from './table.js';

export const DEFAULT_RTP = 0.97;

/** Fine enough for any return, and small enough that times every board it is an exact integer. */
const RTP_UNITS = 1e9;
/** Our prices are in hundredths, but a host's server may quote finer ones. */
const PRICE_UNITS = 1e6;

/**
 * What a stake is multiplied by, for a hand that wins or ties on `paying` of `boards`: the return
 * over that chance, rounded down to 0.01. It is 0, closed, where a win would gain nothing.
 */
export function priceOf(paying: number, boards: number, rtp: number): number {
  if (!paying) return 0;
  const hundredths = Math.floor(
    (Math.round(rtp * RTP_UNITS) * boards) / (paying * (RTP_UNITS / 100)),
  );
  return hundredths > 100 ? hundredths / 100 : 0;
}

/** Rounded down, after dropping the noise by which 2.76 × 1e6 falls short of a whole number. */
const priceUnits = (price: number): number =>
  Math.floor(Number((price * PRICE_UNITS).toPrecision(15)));

/** A price to the last decimal that counts in a payout. */
export const paidPrice = (price: number): number => priceUnits(price) / PRICE_UNITS;

/** What a winning bet returns, stake included, rounded down. */
export const payoutMinor = (stakeMinor: number, price: number): number =>
  Number((BigInt(stakeMinor) * BigInt(priceUnits(price))) / BigInt(PRICE_UNITS));

export const totalStakeMinor = (bets: readonly Bet[]): number =>
  bets.reduce((total, bet) => total + bet.stakeMinor, 0);

/** One bet for all those on a hand at one stage and price, in the order they were first placed. */
export function combineBets(bets: readonly Bet[]): Bet[] {
  const combined = new Map<string, Bet>();
  for (const bet of bets) {
    const key = `${bet.stage} ${bet.hand} ${bet.price}`;
    const stakeMinor = (combined.get(key)?.stakeMinor ?? 0) + bet.stakeMinor;
    combined.set(key, { ...bet, stakeMinor });
  }
  return [...combined.values()];
}

/** What these bets return if they all win. Rounding each chip down would shortchange small ones. */
export const totalPayoutMinor = (bets: readonly Bet[]): number =>
  combineBets(bets).reduce((total, bet) => total + payoutMinor(bet.stakeMinor, bet.price), 0);
