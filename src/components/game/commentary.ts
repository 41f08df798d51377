import type { Outcome } from '../../game/outcome.js';
import type { Failure } from '../../game/round-host.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { GameLink } from '../../controllers/game-context.js';
import { describeOdds } from '../../i18n/describe-odds.js';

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
export function describeStage(words: GameLanguage, game: GameLink): string {
  const { stage, board, hands } = game.state;
  if (stage === 'idle') return '';
  const fresh = board.slice(stage === 'flop' ? 0 : -1);
  const cards = `${words.say(`stage.${stage}`)}${fresh.length ? `: ${words.cards(fresh)}` : ''}.`;
  if (game.outcome) return `${cards} ${describeOutcome(words, game.outcome, game.currency)}`;
  const odds = hands.map((hand, index) => {
    const facts = [
      ...(stage === 'hole' ? [words.cards(hand.cards)] : []),
      ...describeOdds(words, hand),
    ];
    return `${words.say('hand.name', { number: index + 1 })}: ${facts.join(', ')}.`;
  });
  return [cards, ...odds].join(' ');
}

/** A dealer's refusal is written for the player; any other fault is not. */
export function describeFailure(words: GameLanguage, { request, error }: Failure): string {
  if (error.code === 'refused') return error.message || words.say('refusal.disabled');
  if (error.code === 'bad-save') return words.say('prompt.badSave');
  return words.say(request === 'load' ? 'prompt.unavailable' : 'prompt.failed');
}

/** The line under the cards when nothing has gone wrong: the result, or what to do next. */
export function prompt(words: GameLanguage, game: GameLink): string {
  const { activity, state, outcome, currency } = game;
  if (activity === 'waiting') return words.say('prompt.waiting');
  if (activity === 'pausing') return words.say('prompt.pause');
  if (outcome) return describeOutcome(words, outcome, currency);
  if (state.busy) return '';
  if (game.disabled) return words.say('refusal.disabled');
  if (game.betting.canRefill) return words.say('prompt.broke');
  if (state.stage === 'idle') return words.say('prompt.idle');
  return state.hands.some((hand) => hand.price)
    ? words.say('prompt.bet', { amount: words.money(game.betting.chipMinor, currency) })
    : words.say('prompt.closed');
}
