import { HedgeError } from '../errors/hedge-error.js';
import { quote } from '../input/text.js';
import { bestHand } from './best-hand.js';
import { parseKnownCards, type CardList } from './cards.js';
import type { HandCategory } from './categories.js';

/** What `describeHand` returns. */
export interface HandDescription {
  /** The kind of hand, such as `two-pair`. A royal flush is a `straight-flush`. */
  readonly category: HandCategory;
  /** The best five cards, in the order in which they were given. */
  readonly cards: string[];
}

/**
 * Finds the best poker hand among five to seven cards. If two cards are equally good, it takes the
 * one that comes first.
 *
 * @example describeHand('Ac Kd Ah 3s 9s Td Tc'); // { category: 'two-pair', cards: ['Ac', 'Kd', 'Ah', 'Td', 'Tc'] }
 * @throws {HedgeError} With the code `bad-card`, `repeated-card`, `bad-hands` or `too-large`.
 */
export function describeHand(cards: CardList): HandDescription {
  const known = parseKnownCards(cards);
  if (known.length < 5 || known.length > 7) {
    throw new HedgeError(
      'bad-hands',
      `Cannot make a poker hand of ${quote(known)}: expected 5, 6 or 7 cards, not ${known.length}.`,
    );
  }
  const best = bestHand(known);
  const category = best.category === 'royal-flush' ? 'straight-flush' : best.category;
  return { category, cards: best.cards };
}
