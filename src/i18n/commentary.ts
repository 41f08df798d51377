// Builds the sentences about a game's results, refusals and events, for display and for screen
// readers.

import { isSideBet } from '../game/bets.js';
import type { Outcome } from '../game/outcome.js';
import type { AnyBet, GameState, Table } from '../game/table.js';
import { faultNotice, type Notice, type Refusal } from '../store/notices.js';
import type { GameSnapshot } from '../store/snapshot.js';
import type { StoreEvent } from '../store/store-events.js';
import { describeOdds } from './describe-odds.js';
import { describeBest, standingOf } from './describe-standing.js';
import type { GameLanguage } from './game-language.js';
import type { Values } from './language.js';

/**
 * Returns three sentences: which hand won and with what, what the player won or lost, and how much
 * of that came from a cash out. The last two may be empty.
 */
export function describeResult(
  words: GameLanguage,
  { state, names }: { state: Table | GameState; names: readonly string[] },
  { winners, stakeMinor, winMinor, isProfit }: Outcome,
): { winners: string; money: string; cashOut: string } {
  const list = (items: string[]): string => new Intl.ListFormat(words.lang).format(items);
  const numbers = list(winners.map((hand) => `${hand + 1}`));
  const isNamed = winners.some((hand) => names[hand]);
  const keys = isNamed
    ? ({ winner: 'result.namedWinner', tie: 'result.namedTie' } as const)
    : ({ winner: 'result.winner', tie: 'result.tie' } as const);
  const { cashedOutMinor = 0 } = state;
  const isAllCashedOut = winMinor > 0 && winMinor === cashedOutMinor;
  const noProfitKey = winMinor ? 'result.returned' : 'result.lost';
  const moneyKey = isAllCashedOut ? 'result.cashedOut' : isProfit ? 'result.won' : noProfitKey;
  const sums = {
    amount: words.money(winMinor, state.currency),
    stake: words.money(stakeMinor, state.currency),
  };
  return {
    winners: words.say(winners.length > 1 ? keys.tie : keys.winner, {
      name: describeBest(words, standingOf(state, winners[0]!)!),
      number: numbers,
      numbers,
      runners: list(winners.map((hand) => words.runner(hand, names[hand]))),
    }),
    money: stakeMinor ? words.say(moneyKey, sums) : '',
    cashOut:
      cashedOutMinor && !isAllCashedOut
        ? words.say('result.withCashOut', { amount: words.money(cashedOutMinor, state.currency) })
        : '',
  };
}

/** Describes a stage that was just revealed: the new cards, and then the odds or the result. */
function describeStage(words: GameLanguage, game: GameSnapshot): string {
  const { stage, board, hands } = game.state;
  if (stage === 'idle') return '';
  const newCards = stage === 'flop' ? board : board.slice(-1);
  const stageName = words.say(`stage.${stage}`);
  const cards = newCards.length ? `${stageName}: ${words.cards(newCards)}.` : `${stageName}.`;
  if (game.outcome) {
    const { winners, money, cashOut } = describeResult(words, game, game.outcome);
    return `${cards} ${winners} ${money} ${cashOut}`.trim();
  }
  const odds = hands.map((hand, index) => {
    const facts = [
      ...(stage === 'hole' ? [words.cards(hand.cards)] : []),
      ...describeOdds(words, hand),
    ];
    return `${words.runner(index, game.names[index])}: ${facts.join(', ')}.`;
  });
  // A quick stage interrupts the announcement of the cash out that started it, so repeat that.
  const cashOut = game.notice?.kind === 'cashed-out' ? [describeNotice(words, game.notice)] : [];
  return [cards, ...odds, ...cashOut].join(' ');
}

/** Describes a bet of any kind, such as "£5.00 on hand 2 at 2.77." */
export function describeBet(
  words: GameLanguage,
  bet: AnyBet,
  currency: string,
  names: readonly string[],
): string {
  const amount = words.money(bet.stakeMinor, currency);
  if (!isSideBet(bet)) return words.bet(bet.hand, names[bet.hand], amount, bet.price);
  const category = words.say(`category.${bet.category}`);
  return words.say('said.sideBet', { amount, category, price: words.price(bet.price) });
}

/** The usual texts for these reasons mention a hand, so side bets have texts of their own. */
const SIDE_BET_REASONS = ['closed', 'below-min', 'above-max', 'above-max-win'] as const;

/** Explains to the player why a bet was refused, and what happened to its stake. */
export function describeRefusal(words: GameLanguage, refusal: Refusal): string {
  const { reason, table, droppedMinor, dealerMessage } = refusal;
  const money = (minor = 0): Values => ({ amount: words.money(minor, table.currency) });
  if (reason === 'dealer') return dealerMessage || words.say('refusal.disabled');
  if (refusal.isNewTable) return words.say('refusal.newTable');
  if (reason === 'closed' && table.stage === 'idle') return words.say('prompt.idle');
  const isClosed = reason === 'closed' || reason === 'busy';
  if (isClosed && table.stage === 'river') return words.say('prompt.newRound');
  const limits: Partial<Record<typeof reason, number>> = {
    'below-min': table.minBetMinor,
    'above-max': table.maxBetMinor,
    'above-max-win': table.maxWinMinor,
  };
  const sideReason = refusal.isSideBet && SIDE_BET_REASONS.find((name) => name === reason);
  const key = sideReason ? (`refusal.side.${sideReason}` as const) : (`refusal.${reason}` as const);
  const why = words.say(key, money(limits[reason]));
  if (!droppedMinor) return why;
  const stakeKey = reason === 'moved-on' ? 'refusal.missing' : 'said.undone';
  return `${why} ${words.say(stakeKey, money(droppedMinor))}`;
}

const FAULTS = {
  'bad-save': 'prompt.badSave',
  'bad-proof': 'prompt.badProof',
  'load-failed': 'prompt.unavailable',
  'no-answer': 'prompt.failed',
  'dealer-error': 'prompt.error',
} as const;

export function describeNotice(words: GameLanguage, notice: Notice): string {
  if (notice.kind === 'refusal') return describeRefusal(words, notice);
  if (notice.kind === 'signed-out') return notice.dealerMessage || words.say('prompt.signedOut');
  if (notice.kind !== 'cashed-out') return words.say(FAULTS[notice.kind]);
  return words.say('said.cashedOut', { amount: words.money(notice.amountMinor, notice.currency) });
}

/** Returns what a screen reader should announce for an event. It is empty for a silent event. */
export function announcementOf(words: GameLanguage, event: StoreEvent, game: GameSnapshot): string {
  const money = (minor: number): string => words.money(minor, game.state.currency);
  switch (event.type) {
    case 'bet-placed':
      return describeBet(words, event.bet, game.state.currency, game.names);
    case 'cashed-out':
      return describeNotice(words, { ...event, kind: 'cashed-out' });
    case 'bets-returned':
      return words.say('said.undone', { amount: money(event.stakeMinor) });
    case 'refilled':
      return words.say('said.refilled', { amount: money(game.state.balanceMinor) });
    case 'refused':
      return describeRefusal(words, event.refusal);
    case 'failed':
      return describeNotice(words, faultNotice(event.fault, event.error));
    case 'revealed':
      return describeStage(words, game);
    case 'stage-ended':
      return game.canRefill ? words.say('prompt.broke') : '';
    default:
      return '';
  }
}
