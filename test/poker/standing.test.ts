import { expect } from '@open-wc/testing';
import { drawCards, seededRandom } from '../../src/game/dealers/deck.js';
import { inPairs, parseBoard, parseHands } from '../../src/poker/cards.js';
import { standingsOf } from '../../src/poker/standing.js';
import { strengthOf } from './brute-force.js';

const standings = (hands, board) => standingsOf(parseHands(hands), parseBoard(board));

describe('how a hand stands', () => {
  it('GA-16 outs are the rivers on which a hand that is behind wins or ties, by brute force', () => {
    const random = seededRandom('outs');
    let counted = 0;
    for (let deal = 0; deal < 100; deal++) {
      const cards = drawCards(52, [], random);
      const [board, hands] = [cards.splice(0, 4), inPairs(cards.splice(0, 2 * (2 + (deal % 5))))];
      const leads = (hand, shared) =>
        hands.every(
          (other) => strengthOf([...other, ...shared]) <= strengthOf([...hand, ...shared]),
        );
      standingsOf(hands, board).forEach(({ outs }, index) => {
        if (leads(hands[index], board)) return void expect(outs).to.equal(null);
        expect(outs).to.have.members(cards.filter((card) => leads(hands[index], [...board, card])));
        counted += outs.length;
      });
    }
    expect(counted).to.be.above(500);
  });

  for (const [hands, board, draws] of [
    ['AsKs 9h8h', 'Qs 7s 6d', ['flush', 'straight']],
    ['Ah2d 3s4s', '5s 6s Kd', ['', 'flush,straight']],
    ['Ah2d KcKh', '3s 4s 9d', ['straight', '']],
    // What the board alone could make is nobody's draw.
    ['2h2d Kh3d', '6s 7s 8s 9s', ['', '']],
    ['AsKs 9h8h', 'Qs 7s 6d 2c 3c', ['', '']],
  ]) {
    it(`GA-16 on ${board}, ${hands} draw to ${draws.join(' and ')}`, () => {
      expect(standings(hands, board).map((hand) => hand.draws.join())).to.eql(draws);
    });
  }

  for (const [hands, board, kickers] of [
    ['Qd7d 7h5s 4h8h', 'Ad 6d 2h 6s 3s', ['Q', '7', '8']],
    ['AcKd AhQs 9c9d', 'As 7h 7d 2c 3s', ['K', 'Q', null]],
    ['Kh2h Qh3h', 'Ah 9h 5h 2c 3s', ['K', 'Q']],
    ['AcKd AhKs', 'As 7h 8d 2c 3s', [null, null]],
    ['Ac4d Ah5s', 'As Kh Qd 9c 2s', [null, null]],
  ]) {
    it(`GA-16 on ${board}, the kickers of ${hands} are ${kickers}`, () => {
      expect(standings(hands, board).map(({ kicker }) => kicker)).to.eql(kickers);
    });
  }
});
