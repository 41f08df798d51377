import { isCashedOut, selectionKey } from './bets.js';
import { EXACT_DIGITS } from './money.js';
import type { AnyBet } from './table.js';

/** The default return to player (RTP): on average, bets pay back 97% of their stakes. */
export const DEFAULT_RTP = 0.97;

/**
 * The RTP is counted in billionths, so that prices can be calculated in integers. Even when it is
 * multiplied by the largest number of boards, the result is an exact integer.
 */
const RTP_UNITS = 1e9;
/**
 * Payouts count a price in millionths. Our prices have two decimals, but a server's can have more.
 */
const PRICE_UNITS = 1e6;

/**
 * Calculates a hand's price. `boards` is the number of possible boards, and `paying` is the number
 * of them on which the hand wins or ties. The price is the RTP divided by the chance
 * `paying / boards`, rounded down to 0.01. For example, a 25% chance at an RTP of 0.97 gives 3.88.
 * If the price would be 1.00 or less, it returns 0, which closes betting.
 */
export function priceOf(paying: number, boards: number, rtp: number): number {
  if (!paying) return 0;
  const hundredths = Math.floor(
    (Math.round(rtp * RTP_UNITS) * boards) / (paying * (RTP_UNITS / 100)),
  );
  return hundredths > 100 ? hundredths / 100 : 0;
}

/**
 * Converts a price to whole millionths, rounded down. Floating-point error can leave the result just
 * below a whole number. We remove that error first, so that rounding down does not lose a millionth.
 */
const priceUnits = (price: number): number =>
  Math.floor(Number((price * PRICE_UNITS).toPrecision(EXACT_DIGITS)));

/** Rounds a price down to the six decimals that count towards a payout. */
export const paidPrice = (price: number): number => priceUnits(price) / PRICE_UNITS;

/** Calculates what a winning bet pays, including its stake, rounded down to a minor unit. */
export const payoutMinor = (stakeMinor: number, price: number): number =>
  Number((BigInt(stakeMinor) * BigInt(priceUnits(price))) / BigInt(PRICE_UNITS));

export const totalStakeMinor = (bets: readonly AnyBet[]): number =>
  bets.reduce((total, bet) => total + bet.stakeMinor, 0);

/** Returns a key that two bets share only if their stakes are added together for the payout. */
export const betKey = (bet: AnyBet): string =>
  `${bet.stage} ${selectionKey(bet)} ${bet.price} ${isCashedOut(bet)}`;

/** Merges bets that have the same selection, stage and price. The order of first placement is kept. */
export function combineBets<Given extends AnyBet>(bets: readonly Given[]): Given[] {
  const combined = new Map<string, Given>();
  for (const bet of bets) {
    const key = betKey(bet);
    const stakeMinor = (combined.get(key)?.stakeMinor ?? 0) + bet.stakeMinor;
    combined.set(key, { ...bet, stakeMinor });
  }
  return [...combined.values()];
}

/**
 * Calculates what these bets pay if they all win. They are merged first, because rounding each chip
 * down separately would underpay a player who bets with small chips. A bet that was cashed out pays
 * nothing.
 */
export const totalPayoutMinor = (bets: readonly AnyBet[]): number =>
  combineBets(bets)
    .filter((bet) => !isCashedOut(bet))
    .reduce((total, bet) => total + payoutMinor(bet.stakeMinor, bet.price), 0);
