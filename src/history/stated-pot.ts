import { quote } from '../input/text.js';
import { round, sum } from './amounts.js';
import type { Action, Betting, Player } from './betting.js';

/** The totals that a history gives for a hand. */
export interface StatedPot {
  /** The whole pot, before rake. */
  readonly total: number;
  /** The rake and any other fees, or `undefined` if the history leaves them out. */
  readonly fees: number | undefined;
  /** Whether the format always counts an uncalled bet in the pot and in the winnings. */
  readonly includesUncalledBet: boolean;
}

interface Money {
  readonly players: readonly Player[];
  readonly betting: Betting;
  readonly addedBySite: number;
  statedPot: StatedPot | undefined;
}

/**
 * Takes an uncalled bet out of the stated pot and the bettor's winnings, if they include it.
 * Winamax always includes it. Only some converters include it, so for other histories this checks
 * whether the stated total contains the bet.
 */
export function removeReturnFromWinnings(hand: Money, { player, amount }: Action): void {
  const { statedPot, betting, addedBySite } = hand;
  if (!statedPot) return;
  const withReturn = sum([betting.pot, addedBySite, amount]);
  if (!statedPot.includesUncalledBet && statedPot.total !== withReturn) return;
  hand.statedPot = { ...statedPot, total: round(statedPot.total - amount) };
  player.collected = Math.max(0, round(player.collected - amount));
}

/** Returns a message if the amounts in a hand contradict each other. */
export function findDisagreement(hand: Money): string | undefined {
  const { players, statedPot } = hand;
  const pot = round(hand.betting.pot + hand.addedBySite);
  if (statedPot && statedPot.total !== pot) {
    return `The bets add up to ${pot}, but the history gives the pot as ${statedPot.total}.`;
  }
  const won = sum(players.map(({ collected }) => collected));
  const fees = statedPot?.fees;
  if (won > pot || (won && fees !== undefined && round(won + fees) !== pot)) {
    return `The pot is ${pot}, but the players collect ${won} and the rake is ${fees ?? 0}.`;
  }
  const overdrawn = players.find(({ stack, paid }) => stack !== null && paid > stack);
  return (
    overdrawn &&
    `${quote(overdrawn.name)} bets ${overdrawn.paid} in all, but has a stack of ${overdrawn.stack}.`
  );
}
