import { betRefusal } from '../../game/bet-refusal.js';
import { coverMinor } from '../../game/cover.js';
import { continuesRound } from '../../game/position.js';
import { combineBets, totalPayoutMinor, totalStakeMinor } from '../../game/price.js';
import type { Bet, HandStatus } from '../../game/table.js';
import { describeOdds, type Odds } from '../../i18n/describe-odds.js';
import { describeHolding, standingOf } from '../../i18n/describe-standing.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import { usableChips } from '../../store/chips.js';
import type { GameSnapshot } from '../../store/snapshot.js';

/**
 * If a hand has no price and its chance is above this, the game says that it is too likely to win.
 */
const TOO_LIKELY_PERCENT = 50;

/** Everything that a hand shows on screen and says to a screen reader. */
export interface HandFacts extends Odds {
  readonly status: HandStatus;
  readonly cards: readonly string[];
  /** The price at the previous stage, if it was different. */
  readonly previousPrice?: number;
  readonly holding: readonly string[];
  readonly outs: readonly string[];
  /** Why betting is closed, if the status does not explain it. */
  readonly closedBecause?: string;
  /** The cards that make the winning hand, once there is one. */
  readonly winningCards?: readonly string[];
  /** The bets on the hand, unless they were cashed out. Each new chip is a separate bet. */
  readonly bets: readonly Bet[];
  readonly currency: string;
  /** What the bets pay if the hand wins. It is absent when it should not be shown. */
  readonly payoutMinor?: number;
  /** What the player gains or loses on the round if this hand alone wins. */
  readonly netMinor?: number;
  /** The cover: the extra bet on this hand that would cancel a loss in `netMinor`. */
  readonly coverMinor?: number;
  /** The chosen chip, if pressing the hand would place that chip as a bet. */
  readonly offerMinor?: number;
}

export const NO_FACTS: HandFacts = {
  status: 'live',
  cards: [],
  holding: [],
  outs: [],
  bets: [],
  currency: '',
};

export function factsInGame(
  words: GameLanguage,
  game: GameSnapshot,
  index: number,
  showsPotentialWins: boolean,
): HandFacts {
  const { table, scene, chipMinor } = game;
  // The last round's figures stay while its cards are gathered. They disappear when new cards are
  // dealt.
  const isShown = !scene.hands.length || continuesRound(table, scene);
  const hand = isShown ? table.hands[index] : undefined;
  if (!hand) return NO_FACTS;
  const { status, price } = hand;
  const standing = standingOf(table, index);
  const bets = table.bets.filter((bet) => bet.hand === index && !bet.cashedOut);
  const previousPrice = game.previousStageHands[index]?.price;
  const showsPayout = status === 'winner' || (showsPotentialWins && status !== 'dead');
  const showsPosition = showsPotentialWins && table.stage !== 'river';
  const netMinor = showsPosition ? game.netIfWinsMinor[index] : undefined;
  const [smallestChip = chipMinor] = usableChips(game.chipsMinor, table);
  // After a cash out there is no risk left to cover, even if the round has lost money.
  const isAtRisk = table.bets.some((bet) => !bet.cashedOut);
  let closedBecause: string | undefined;
  if (status === 'dead' && table.stage !== 'river') closedBecause = words.say('closed.dead');
  else if (!price && (status === 'live' || status === 'favourite')) {
    const isLikely = hand.percentWin + hand.percentDraw > TOO_LIKELY_PERCENT;
    closedBecause = words.say(isLikely ? 'closed.likely' : 'closed.unpriced');
  }
  return {
    ...hand,
    previousPrice: price && previousPrice && previousPrice !== price ? previousPrice : undefined,
    holding: standing ? describeHolding(words, standing, status === 'dead') : [],
    outs: standing?.outs ?? [],
    closedBecause,
    winningCards: game.outcome?.cards,
    bets,
    currency: table.currency,
    payoutMinor: showsPayout && bets.length ? totalPayoutMinor(bets) : undefined,
    netMinor,
    coverMinor: isAtRisk && netMinor ? coverMinor(table, index, netMinor, smallestChip) : undefined,
    offerMinor: betRefusal(table, index, chipMinor) ? undefined : chipMinor,
  };
}

export const describePayout = (words: GameLanguage, facts: HandFacts, amount: string): string =>
  words.say(facts.status === 'winner' ? 'hand.paid' : 'hand.pays', { amount });

/** Describes the hand in one sentence for a screen reader. */
export function describeHand(words: GameLanguage, label: string, facts: HandFacts): string {
  const { previousPrice, price, outs, bets, payoutMinor, netMinor, offerMinor } = facts;
  const money = (minor: number): string => words.money(minor, facts.currency);
  const trend = previousPrice && (previousPrice < price! ? 'hand.priceUp' : 'hand.priceDown');
  return [
    label,
    words.cards(facts.cards),
    ...describeOdds(words, facts),
    trend && words.say(trend, { price: words.price(previousPrice) }),
    facts.closedBecause,
    ...facts.holding,
    outs.length &&
      `${words.say('hand.outs', { count: words.number(outs.length) })}, ${words.cards(outs)}`,
    bets.length && words.say('hand.stake', { amount: money(totalStakeMinor(bets)) }),
    ...combineBets(bets).map(
      (bet) =>
        bet.price &&
        words.say('hand.stakeAt', { amount: money(bet.stakeMinor), price: words.price(bet.price) }),
    ),
    payoutMinor && describePayout(words, facts, money(payoutMinor)),
    netMinor !== undefined &&
      words.say('hand.position', { amount: words.signedMoney(netMinor, facts.currency) }),
    facts.coverMinor && words.say('hand.cover', { amount: money(facts.coverMinor) }),
    offerMinor && words.say('hand.bet', { amount: money(offerMinor) }),
  ]
    .filter(Boolean)
    .join(', ');
}
