import type { Position } from '../game/table.js';
import { standingsOf, type Standing } from '../poker/standing.js';
import type { GameLanguage } from './game-language.js';

/** Every hand on the page asks, at every update, and an answer keeps its `hands` through them. */
const known = new WeakMap<Position['hands'], Standing[]>();

export function standingOf({ hands, board }: Position, hand: number): Standing | undefined {
  if (!known.has(hands)) {
    const cards = hands.map((each) => each.cards);
    known.set(hands, standingsOf(cards, board));
  }
  return known.get(hands)?.[hand];
}

/** What a hand holds, as in "Pair of sixes, queen kicker". */
export function describeBest(words: GameLanguage, { best, kicker }: Standing): string {
  const name = words.pokerHand(best);
  return kicker ? words.say('poker.kicker', { name, rank: words.rank(kicker) }) : name;
}

/** The same with what it could still make, as in "Pair of eights" and "Flush draw". */
export function describeHolding(words: GameLanguage, standing: Standing, isOut: boolean): string[] {
  const draws = isOut ? [] : standing.draws.map((draw) => words.say(`draw.${draw}`));
  const holdsNothing = standing.best.category === 'high-card' && draws.length > 0;
  return holdsNothing ? draws : [describeBest(words, standing), ...draws];
}
