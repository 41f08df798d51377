import type { Position } from '../game/table.js';
import { standingsOf, type Standing } from '../poker/standing.js';
import type { GameLanguage } from './game-language.js';

/**
 * Standings are cached, because every hand element asks for them on every render. The key is the
 * `hands` array, which stays the same object until the dealer sends a new table.
 */
const cache = new WeakMap<Position['hands'], Standing[]>();

/** Returns the poker hand and the draws of the hand at index `hand`, from the flop on. */
export function standingOf({ hands, board }: Position, hand: number): Standing | undefined {
  if (!cache.has(hands)) {
    const cards = hands.map((each) => each.cards);
    cache.set(hands, standingsOf(cards, board));
  }
  return cache.get(hands)?.[hand];
}

/** Names the poker hand that a hand holds, such as "Pair of sixes, queen kicker". */
export function describeBest(words: GameLanguage, { best, kicker }: Standing): string {
  const name = words.pokerHand(best);
  return kicker ? words.say('poker.kicker', { name, rank: words.rank(kicker) }) : name;
}

/**
 * Names the poker hand and its draws, such as "Pair of eights" and "Flush draw". "High card" is
 * left out if the hand has a flush draw or a straight draw.
 */
export function describeHolding(words: GameLanguage, standing: Standing, isOut: boolean): string[] {
  const draws = isOut ? [] : standing.draws.map((draw) => words.say(`draw.${draw}`));
  const holdsNothing = standing.best.category === 'high-card' && draws.length > 0;
  return holdsNothing ? draws : [describeBest(words, standing), ...draws];
}
