import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { bestHand } from '../../src/poker/best-hand.js';
import { categoryOf, strengthOf } from './brute-force.js';
import { DECK, distinctCards } from './support.js';

const CASES = [
  ['Ac Jd 9h 7s 5c 3d 2h', 'high-card', 'A', 'Ac Jd 9h 7s 5c'],
  ['Qc Kd Ah 2s 3c 7d 8h', 'high-card', 'A', 'Qc Kd Ah 7d 8h'],
  ['4c 4d Ah Js 9c 3d 2h', 'pair', '4', '4c 4d Ah Js 9c'],
  ['Tc Td Ah As 9c 9d 2h', 'two-pair', 'AT', 'Tc Td Ah As 9c'],
  ['7c 7d 7h As 9c 3d 2h', 'three-of-a-kind', '7', '7c 7d 7h As 9c'],
  ['Ac 2d 3h 4s 5c Kd Kh', 'straight', '5', 'Ac 2d 3h 4s 5c'],
  ['Ac 2d 3h 4s 5c 6d Kh', 'straight', '6', '2d 3h 4s 5c 6d'],
  ['2h 9h Jh 4h Kh 7h As', 'flush', 'K', '9h Jh 4h Kh 7h'],
  ['3c 3d 3h Ks Kc Ad Ah', 'full-house', '3A', '3c 3d 3h Ad Ah'],
  ['3c 3d 3h Ks Kc Kd Ah', 'full-house', 'K3', '3c 3d Ks Kc Kd'],
  ['9c 9d 9h 9s Kc Kd Ah', 'four-of-a-kind', '9', '9c 9d 9h 9s Ah'],
  ['As 2s 3s 4s 5s 6d Ks', 'straight-flush', '5', 'As 2s 3s 4s 5s'],
  ['9d Td Jd Qd Kd Ad Ah', 'royal-flush', 'A', 'Td Jd Qd Kd Ad'],
  ['Kc Kd', 'pair', 'K', 'Kc Kd'],
  ['9s Js', 'high-card', 'J', '9s Js'],
];

const BOOK_ORDER = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
];

describe('bestHand', () => {
  for (const [cards, category, ranks, five] of CASES) {
    it(`names ${cards} ${category}`, () => {
      expect(bestHand(cards.split(' '))).to.eql({
        category,
        ranks: [...ranks],
        cards: five.split(' '),
      });
    });
  }

  it('picks five cards as strong as the whole holding, and names their category', () => {
    const lowCards = DECK.filter((card) => /[A2-6]/.test(card));
    fc.assert(
      fc.property(fc.oneof(distinctCards(5, 7), distinctCards(7, 7, lowCards)), (cards) => {
        const best = bestHand(cards);
        expect(cards).to.include.members(best.cards);
        expect(best.cards).to.have.length(5);
        expect(strengthOf(best.cards)).to.equal(strengthOf(cards));
        expect(best.category.replace('royal', 'straight')).to.equal(BOOK_ORDER[categoryOf(cards)]);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });
});
