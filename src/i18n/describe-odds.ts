import type { HandStatus } from '../game/table.js';
import type { GameLanguage } from './game-language.js';

/** What is known of a hand's prospects. */
export interface Odds {
  readonly percentWin?: number | null;
  readonly percentDraw?: number | null;
  readonly price?: number | null;
  readonly status?: HandStatus | null;
}

/** The chance that a bet pays, which a tie does too. */
export const chanceOf = ({ percentWin, percentDraw }: Odds): number | null =>
  (percentWin ?? percentDraw ?? null) === null
    ? null
    : Math.min(100, (percentWin ?? 0) + (percentDraw ?? 0));

/** Whether no card can change a hand's fate, so that its chance and price go without saying. */
export const isDecided = (status: Odds['status']): status is 'dead' | 'winner' | 'cant-lose' =>
  status === 'dead' || status === 'winner' || status === 'cant-lose';

/** A hand's status, chance and price in words, leaving out what goes without saying. */
export function describeOdds(words: GameLanguage, odds: Odds): string[] {
  const { status, price } = odds;
  const chance = chanceOf(odds);
  const facts = status && status !== 'live' ? [words.say(`status.${status}`)] : [];
  if (isDecided(status)) return facts;
  if (chance !== null) facts.push(words.say('hand.chance', { percent: words.chance(chance) }));
  if (price) facts.push(words.say('hand.price', { price: words.price(price) }));
  return price === 0 ? [...facts, words.say('status.closed')] : facts;
}
