import type { HandStatus } from '../game/table.js';
import type { GameLanguage } from './game-language.js';

/** A hand's odds. Any of them can be missing when a page sets them through attributes. */
export interface Odds {
  readonly percentWin?: number | null;
  readonly percentDraw?: number | null;
  readonly price?: number | null;
  readonly status?: HandStatus | null;
}

/**
 * Returns the chance that a bet pays, or `null` if it is unknown. A tie pays in full, so this is
 * the chance to win plus the chance to tie.
 */
export function chanceOf({ percentWin = null, percentDraw = null }: Odds): number | null {
  if (percentWin === null && percentDraw === null) return null;
  return Math.min(100, (percentWin ?? 0) + (percentDraw ?? 0));
}

/** Whether a hand's result is certain, whichever cards come next. */
export const isDecided = (status: Odds['status']): status is 'dead' | 'winner' | 'cant-lose' =>
  status === 'dead' || status === 'winner' || status === 'cant-lose';

/** Lists a hand's status, chance and price in words. A decided hand has only its status. */
export function describeOdds(words: GameLanguage, odds: Odds): string[] {
  const { status, price } = odds;
  const chance = chanceOf(odds);
  const facts = status && status !== 'live' ? [words.say(`status.${status}`)] : [];
  if (isDecided(status)) return facts;
  if (chance !== null) facts.push(words.say('hand.chance', { percent: words.chance(chance) }));
  if (price) facts.push(words.say('hand.price', { price: words.price(price) }));
  return price === 0 ? [...facts, words.say('status.closed')] : facts;
}
