// Follows the money through a hand: the stacks, the bets and the pots after each action.

import { round, sum } from './amounts.js';
import type { ActionRecord, HandRecord } from './hand-record.js';

export interface Pot {
  readonly amount: number;
  /** The indexes of the players who can win it. */
  readonly players: readonly number[];
}

/** Where the money is at one moment. Each list of amounts has one item for each player. */
export interface ChipCounts {
  /** Everything that the players have put in, including their bets on this street. */
  readonly pot: number;
  /** The main pot, and then any side pots. They add up to `pot`. */
  readonly pots: readonly Pot[];
  readonly stacks: readonly (number | null)[];
  /** Each player's whole bet on the street of the latest action, without antes and dead blinds. */
  readonly bets: readonly number[];
  readonly allIn: readonly boolean[];
}

type Betting = Pick<HandRecord, 'players' | 'bigBlind'> & {
  readonly actions: readonly ActionRecord[];
};

interface Account {
  paid: number;
  /** The part of `paid` that other players need not match. It all goes to the main pot. */
  dead: number;
  bet: number;
  allIn: boolean;
  hasFolded: boolean;
}

/**
 * Returns the part of a blind that counts towards the player's bet. A player who missed the blinds
 * pays a dead small blind, which does not count. A record does not mark a blind as dead, so this
 * works it out from the amounts.
 */
function livePartOfBlind(action: ActionRecord, bet: number, hand: Betting): number {
  const { amount, allIn } = action;
  const bigBlind = hand.bigBlind ?? 0;
  const earlier = hand.actions
    .slice(0, hand.actions.indexOf(action))
    .filter(({ type }) => type === 'blind');
  const isStraddle = round(bet + amount) >= 2 * bigBlind;
  if (!earlier.length || allIn || isStraddle || hand.players.length === 2) return amount;
  if (amount < bigBlind) return 0;
  return earlier.some((blind) => blind.amount === bigBlind) ? bigBlind : amount;
}

/** Splits the pot at each amount for which a player is all in. */
function potsOf(accounts: readonly Account[]): Pot[] {
  const matched = accounts.map(({ paid, dead }) => round(paid - dead));
  const limits = matched.filter((_, player) => accounts[player]!.allIn);
  // A side pot begins only when two players have put in more than the all-in player.
  const isExceeded = (limit: number): boolean =>
    matched.filter((amount) => amount > limit).length > 1;
  const tops = [...new Set(limits.filter(isExceeded)), Infinity].sort((a, b) => a - b);
  return tops.map((top, index) => {
    const bottom = tops[index - 1] ?? 0;
    const layer = matched.map((amount) => Math.max(0, Math.min(amount, top) - bottom));
    return {
      amount: sum(index ? layer : [...layer, ...accounts.map(({ dead }) => dead)]),
      players: accounts.flatMap(({ allIn, hasFolded }, player) =>
        hasFolded || (allIn && index > 0 && matched[player]! <= bottom) ? [] : player,
      ),
    };
  });
}

/** Returns the counts before the first action, and then after each action. */
export function countChips(hand: Betting): ChipCounts[] {
  const { players, actions } = hand;
  const accounts = players.map((): Account => ({
    paid: 0,
    dead: 0,
    bet: 0,
    allIn: false,
    hasFolded: false,
  }));
  // A player who is all in for an ante can win only that much from each other player's ante.
  const areAntesMatched = actions.some(({ type, allIn }) => type === 'ante' && allIn);
  const count = (): ChipCounts => ({
    pot: sum(accounts.map(({ paid }) => paid)),
    pots: potsOf(accounts),
    stacks: players.map(({ stack }, player) =>
      typeof stack === 'number' ? Math.max(0, round(stack - accounts[player]!.paid)) : null,
    ),
    bets: accounts.map(({ bet }) => bet),
    allIn: accounts.map(({ allIn }) => allIn),
  });

  function apply(action: ActionRecord, index: number): ChipCounts {
    const { street, player, type, allIn } = action;
    if (street !== actions[index - 1]?.street) for (const each of accounts) each.bet = 0;
    const account = accounts[player]!;
    const amount = type === 'return' ? -action.amount : action.amount;
    let live = type === 'ante' ? 0 : amount;
    if (type === 'blind') live = livePartOfBlind(action, account.bet, hand);
    account.paid = round(account.paid + amount);
    account.bet = Math.max(0, round(account.bet + live));
    if (type !== 'ante' || !areAntesMatched) account.dead = round(account.dead + amount - live);
    account.allIn = amount >= 0 && (account.allIn || allIn);
    account.hasFolded ||= type === 'fold';
    return count();
  }
  return [count(), ...actions.map(apply)];
}
