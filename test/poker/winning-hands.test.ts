import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { equity } from '../../src/poker/equity.js';
import { winningHands } from '../../src/poker/winning-hands.js';
import { bruteForce } from './brute-force.js';
import { distinctCards, expectRefusal, pairsOf } from './support.js';

// equity.test.ts also compares `winningHands` with each of its own brute-force counts.

const NEVER = {
  'high-card': 0,
  pair: 0,
  'two-pair': 0,
  'three-of-a-kind': 0,
  straight: 0,
  flush: 0,
  'full-house': 0,
  'four-of-a-kind': 0,
  'straight-flush': 0,
};

describe('winningHands', () => {
  it('BE-5 lists the nine categories in order, and counts a royal flush as a straight flush', () => {
    const { boards, counts } = winningHands('AsKs 2c2d', 'Qs Js Ts');
    expect(Object.keys(counts)).to.eql(Object.keys(NEVER));
    expect({ boards, counts }).to.eql({ boards: 990, counts: { ...NEVER, 'straight-flush': 990 } });
  });

  it('BE-5 counts the last card as a player would', () => {
    // One ace makes quads, and nine cards pair the board. Seven of the other cards are hearts.
    expect(winningHands(['AcAd', 'KhQh'], 'Ah 3s 9d 2h')).to.eql({
      boards: 44,
      counts: { ...NEVER, 'four-of-a-kind': 1, 'full-house': 9, flush: 7, 'three-of-a-kind': 27 },
    });
  });

  it('BE-5 equals a brute-force count before the flop, for two to ten hands with dead cards', function () {
    this.timeout(60_000);
    for (let handCount = 2; handCount <= 10; handCount++) {
      for (const cards of fc.sample(distinctCards(34), { seed: handCount, numRuns: 3 })) {
        const hands = pairsOf(cards.slice(0, 2 * handCount));
        const dead = cards.slice(2 * handCount);
        const { counts } = winningHands(hands, '', { dead });
        expect(Object.values(counts), `${cards}`).to.eql(bruteForce(hands, [], dead).categories);
      }
    }
  });

  it('BE-5 does not disturb the counts of equity, with which it shares memory', () => {
    const before = equity('AcKd QsJs 7h7d');
    winningHands('2c3c 9h9s');
    expect(equity('AcKd QsJs 7h7d')).to.eql(before);
  });

  it('BE-5 refuses the input that equity refuses', () => {
    expectRefusal(() => winningHands('AcKd'), 'bad-hands');
    expectRefusal(() => winningHands('AcKd QsJs', 'Ah 2c'), 'bad-board');
    expectRefusal(() => winningHands('AcKd QsJs', '', { dead: 'Ac' }), 'repeated-card', 'Ac');
  });
});
