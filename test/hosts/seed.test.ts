import { expect } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { cardsOf, playTo } from '../game/support.js';

describe('a seed', () => {
  it('DE-1 deals the same cards in every engine as in Node', async () => {
    const deal = async (seed, handCount) =>
      cardsOf(await playTo(localDealer({ seed }), 'river', handCount));
    expect(await deal(7, 3)).to.equal('Qd7d 7h5s 4h8h | Ad 6d 2h 6s 3s');
    expect(await deal('Épsom 🏇', 6)).to.equal('ThQd JdAd 9s3s 7d7s JhTd 8c2d | 8s Kh 7h 4s 4c');
  });
});
