import type { Outcome } from '../game/outcome.js';
import type { Notice, Refusal } from '../store/notices.js';
import type { GameSnapshot } from '../store/snapshot.js';
import type { StoreEvent } from '../store/store-events.js';
import { describeOdds } from './describe-odds.js';
import type { GameLanguage } from './game-language.js';
import type { Values } from './language.js';

/** Who won, and what that means for the player's money. */
function describeOutcome(words: GameLanguage, outcome: Outcome, currency: string): string {
  const { winners, stakeMinor, winMinor, isProfit } = outcome;
  const name = words.pokerHand(outcome.best);
  const numbers = new Intl.ListFormat(words.lang).format(winners.map((hand) => `${hand + 1}`));
  const result = words.say(winners.length > 1 ? 'result.tie' : 'result.winner', {
    name,
    numbers,
    number: numbers,
  });
  if (!stakeMinor) return result;
  const money = words.say(isProfit ? 'result.won' : winMinor ? 'result.returned' : 'result.lost', {
    amount: words.money(winMinor, currency),
    stake: words.money(stakeMinor, currency),
  });
  return `${result} ${money}`;
}

/** What a screen reader hears at a stage's reveal: the new cards, then the odds or the result. */
function describeStage(words: GameLanguage, game: GameSnapshot): string {
  const { stage, board, hands } = game.state;
  if (stage === 'idle') return '';
  const fresh = board.slice(stage === 'flop' ? 0 : -1);
  const cards = `${words.say(`stage.${stage}`)}${fresh.length ? `: ${words.cards(fresh)}` : ''}.`;
  if (game.outcome) return `${cards} ${describeOutcome(words, game.outcome, game.state.currency)}`;
  const odds = hands.map((hand, index) => {
    const facts = [
      ...(stage === 'hole' ? [words.cards(hand.cards)] : []),
      ...describeOdds(words, hand),
    ];
    return `${words.say('hand.name', { number: index + 1 })}: ${facts.join(', ')}.`;
  });
  return [cards, ...odds].join(' ');
}

export function describeRefusal(words: GameLanguage, refusal: Refusal): string {
  const { reason, table, droppedMinor, dealerMessage } = refusal;
  const money = (minor = 0): Values => ({ amount: words.money(minor, table.currency) });
  if (reason === 'dealer') return dealerMessage || words.say('refusal.disabled');
  if (refusal.isNewTable) return words.say('refusal.newTable');
  if (reason === 'closed' && table.stage === 'idle') return words.say('prompt.idle');
  const limits: Partial<Record<typeof reason, number>> = {
    'below-min': table.minBetMinor,
    'above-max': table.maxBetMinor,
    'above-max-win': table.maxWinMinor,
  };
  const why = words.say(`refusal.${reason}`, money(limits[reason]));
  if (!droppedMinor) return why;
  return `${why} ${words.say(reason === 'moved-on' ? 'refusal.missing' : 'said.undone', money(droppedMinor))}`;
}

const FAULTS = {
  'bad-save': 'prompt.badSave',
  'load-failed': 'prompt.unavailable',
  'advance-failed': 'prompt.failed',
} as const;

export const describeNotice = (words: GameLanguage, notice: Notice): string =>
  notice.kind === 'refusal' ? describeRefusal(words, notice) : words.say(FAULTS[notice.kind]);

/** What a screen reader hears of an event, if anything. */
export function announcementOf(words: GameLanguage, event: StoreEvent, game: GameSnapshot): string {
  const money = (minor: number): string => words.money(minor, game.state.currency);
  switch (event.type) {
    case 'bet-placed': {
      const { hand, stakeMinor, price } = event.bet;
      const amount = money(stakeMinor);
      return words.say('said.bet', { amount, number: hand + 1, price: words.price(price) });
    }
    case 'bets-returned':
      return words.say('said.undone', { amount: money(event.stakeMinor) });
    case 'refilled':
      return words.say('said.refilled', { amount: money(game.state.balanceMinor) });
    case 'refused':
      return describeRefusal(words, event.refusal);
    case 'failed':
      return describeNotice(words, { kind: event.fault });
    case 'revealed':
      return describeStage(words, game);
    case 'stage-ended':
      return game.canRefill ? words.say('prompt.broke') : '';
    default:
      return '';
  }
}

/** The line under the cards when nothing has gone wrong: the result, or what to do next. */
export function prompt(words: GameLanguage, game: GameSnapshot): string {
  const { activity, state, outcome } = game;
  const { currency } = state;
  if (activity === 'waiting') return words.say('prompt.waiting');
  if (activity === 'pausing') return words.say('prompt.pause');
  if (outcome) return describeOutcome(words, outcome, currency);
  if (state.busy) return '';
  if (game.disabled) return words.say('refusal.disabled');
  if (game.canRefill) return words.say('prompt.broke');
  if (state.stage === 'idle') return words.say('prompt.idle');
  return state.hands.some((hand) => hand.price)
    ? words.say('prompt.bet', { amount: words.money(game.chipMinor, currency) })
    : words.say('prompt.closed');
}
