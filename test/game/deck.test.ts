import { expect } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { drawCards, seededRandom } from '../../src/game/dealers/deck.js';
import { DECK } from '../poker/support.js';
import { cardsOf, playTo } from './support.js';

describe('the deck', () => {
  it('DE-1 a seed deals the same in every release', async () => {
    // These deals are a promise to hosts. If this fails, mend the code, not the cards.
    const seven = localDealer({ seed: 7 });
    expect(cardsOf(await playTo(seven, 'river'))).to.equal('Qd7d 7h5s 4h8h | Ad 6d 2h 6s 3s');
    expect(cardsOf(await playTo(seven, 'river', 2))).to.equal('7cQd 8d6s | 3c Tc Td 3d 2s');
    expect(cardsOf(await playTo(localDealer({ seed: 'Épsom 🏇' }), 'river', 6))).to.equal(
      'ThQd JdAd 9s3s 7d7s JhTd 8c2d | 8s Kh 7h 4s 4c',
    );
  });

  it('DE-1 a seed is the same as text or as a number, and differs from its neighbour', async () => {
    const deal = async (seed: string | number) =>
      cardsOf(await playTo(localDealer({ seed }), 'river'));
    expect(await deal(' 7 ')).to.equal(await deal(7));
    expect(await deal(0)).to.equal(await deal('0'));
    expect(await deal(8)).not.to.equal(await deal(7));
  });

  it('DE-1 with no seed, each card comes from crypto.getRandomValues when it is due', async () => {
    const dealer = localDealer();
    let next = 0;
    crypto.getRandomValues = (array: any) => array.fill(next);
    try {
      await playTo(dealer, 'hole', 2);
      next = 48;
      expect(cardsOf(await playTo(dealer, 'flop'))).to.equal('2c2d 2h2s | Ac Ad Ah');
    } finally {
      delete (crypto as any).getRandomValues;
    }
  });

  it('DE-1 draws again rather than favour low cards', () => {
    const lastFair = 2 ** 32 - (2 ** 32 % 52) - 1;
    const numbers = [2 ** 32 - 1, lastFair + 1, lastFair];
    expect(drawCards(1, [], () => numbers.shift()!)).to.eql(['As']);
  });

  it('DE-1 seeded rounds put every card in every place equally often', () => {
    const [rounds, places] = [5200, 17];
    const counts = new Array(places * 52).fill(0);
    for (let round = 0; round < rounds; round++) {
      drawCards(places, [], seededRandom(`${round}:even`)).forEach((card, place) => {
        counts[place * 52 + DECK.indexOf(card)]++;
      });
    }
    const expected = rounds / 52;
    const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    const freedom = places * 51;
    expect(chiSquare).to.be.closeTo(freedom, 4 * Math.sqrt(2 * freedom));
  });

  it('DE-1 fixed cards are dealt in every round, and never drawn elsewhere', async () => {
    const both = localDealer({ fixedHands: ['A♣ K♦', 'qs10s'], fixedBoard: 'Ah,3s,9d,4c,2h' });
    const flopOnly = localDealer({ seed: 1, fixedBoard: 'Ah 3s 9d' });
    const rivers = new Set();
    for (let round = 0; round < 30; round++) {
      expect(cardsOf(await playTo(both, 'river', 4))).to.equal('AcKd QsTs | Ah 3s 9d 4c 2h');
      const { hands, board } = await playTo(flopOnly, 'river', 6);
      expect(board.slice(0, 3)).to.eql(['Ah', '3s', '9d']);
      expect(new Set([...hands.flatMap((hand) => hand.cards), ...board]).size).to.equal(17);
      rivers.add(board[4]);
    }
    expect(rivers.size).to.be.above(10);
  });

  it('DE-3 a seeded game deals the same after it is resumed at any stage', async () => {
    const unbroken = localDealer({ seed: 'resume' });
    let resume = await unbroken.load();
    for (const stage of ['hole', 'flop', 'turn', 'river', 'hole', 'flop']) {
      resume = await playTo(localDealer({ seed: 'resume', resume }), stage);
      expect(resume).to.eql(await playTo(unbroken, stage));
    }
  });

  it('DE-3 a card fixed since the round began is not dealt twice', async () => {
    const resume = await playTo(localDealer({ fixedHands: 'AcKd QsJs' }), 'hole');
    const { board } = await playTo(localDealer({ resume, fixedBoard: 'Ac 2h 3h 4h 5h' }), 'river');
    expect(board).to.have.length(5).and.include.members(['2h', '3h', '4h', '5h']);
    expect(board).not.to.include('Ac');
  });
});
