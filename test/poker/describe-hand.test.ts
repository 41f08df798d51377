import { expect } from '@open-wc/testing';
import { describeHand } from '../../src/entry-points/poker.js';

describe('describeHand', () => {
  for (const [cards, category, best] of [
    ['2c Ah Kd 9s 7h 4d 3c', 'high-card', 'Ah Kd 9s 7h 4d'],
    ['2c 2d Ah 9s 7h 4d', 'pair', '2c 2d Ah 9s 7h'],
    ['3c 3d Ah As Td Tc Kd', 'two-pair', 'Ah As Td Tc Kd'],
    ['7c 7d 7h As 2d', 'three-of-a-kind', '7c 7d 7h As 2d'],
    ['Ac 2d 3h 4s 5d Kc Kd', 'straight', 'Ac 2d 3h 4s 5d'],
    ['2h 5h 6h 7c 8h 9h Kh', 'flush', '5h 6h 8h 9h Kh'],
    ['9c 9d 9h Kc Kd Ks 2c', 'full-house', '9c 9d Kc Kd Ks'],
    ['4c 4d 4h 4s Qc Qd Ac', 'four-of-a-kind', '4c 4d 4h 4s Ac'],
    ['5s 6s 7s 8s 9s As Td', 'straight-flush', '5s 6s 7s 8s 9s'],
    ['9h Th Jh Qh Kh Ah 2c', 'straight-flush', 'Th Jh Qh Kh Ah'],
  ]) {
    it(`DS-5 ${cards} is ${category}`, () => {
      expect(describeHand(cards)).to.eql({ category, cards: best.split(' ') });
    });
  }

  it('DS-5 takes cards in any notation, and in nested lists', () => {
    const expected = describeHand('As Th Ah 3s 9d');
    expect(describeHand([['A♠', '10h'], 'AH, 3S, 9D'])).to.eql(expected);
  });

  for (const [cards, code, message] of [
    ['Ah Kd 2c 3c', 'bad-hands', 'expected 5, 6 or 7 cards, not 4'],
    ['Ah Kd 2c 3c 4c 5c 6c 7c', 'bad-hands', 'not 8'],
    [undefined, 'bad-hands', 'not 0'],
    ['Ah Ah 2c 3c 4c', 'repeated-card', 'Ah appears twice'],
    ['Ah ?? 2c 3c 4c', 'bad-card', 'face down'],
  ]) {
    it(`DS-5 refuses ${cards}`, () => {
      expect(() => describeHand(cards))
        .to.throw(message)
        .with.property('code', code);
    });
  }
});
