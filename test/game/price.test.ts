import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { priceHands } from '../../src/game/dealers/price-hands.js';
import { priceOf } from '../../src/game/price.js';
import { countBoards } from '../../src/poker/count-boards.js';
import { parseDeal } from '../../src/poker/deal-input.js';

function priced(hands: string, board: string) {
  const deal = parseDeal(hands, board, {});
  return priceHands(deal, 0.97, countBoards(deal));
}

const shown = (hands: string, board: string) =>
  priced(hands, board).map((h) => `${h.status} ${h.price}`);

describe('prices', () => {
  it('GA-6 is the return over the chance, rounded down to 0.01', () => {
    expect(priceOf(1, 2, 0.97)).to.equal(1.94);
    expect(priceOf(7, 44, 0.97)).to.equal(6.09);
    expect(priceOf(1, 1_712_304, 0.97)).to.equal(1_660_934.88);
    expect(priceOf(1, 40, 0.9725)).to.equal(38.9);
    // In floating point, 0.58 / 0.5 * 100 falls just short of 116.
    expect(priceOf(1, 2, 0.58)).to.equal(1.16);
  });

  it('GA-6 is 0 for a dead hand, and where it would be 1.00 or less', () => {
    expect([0, 96, 97, 100].map((paying) => priceOf(paying, 100, 0.97))).to.eql([0, 1.01, 0, 0]);
    expect(priceOf(965, 1000, 0.97)).to.equal(0);
  });

  it('GA-6 never returns more than rtp, or a whole point less', () => {
    const boards = fc.constantFrom(36, 44, 666, 990, 658_008, 1_086_008, 1_712_304);
    const chance = boards.chain((all) =>
      fc.tuple(fc.integer({ min: 1, max: all }), fc.constant(all)),
    );
    fc.assert(
      fc.property(chance, fc.integer({ min: 5000, max: 10_000 }), ([paying, all], basisPoints) => {
        const hundredths = Math.round(100 * priceOf(paying, all, basisPoints / 10_000));
        // Both in basis points, times the number of boards.
        const returnAt = (price: number) => price * 100 * paying;
        const promised = basisPoints * all;
        if (!hundredths) return void expect(returnAt(101)).to.be.above(promised);
        expect(returnAt(hundredths)).to.be.within(promised - 100 * all + 1, promised);
        expect(returnAt(hundredths + 1)).to.be.above(promised);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  it('GA-6 counts a tie as a win', () => {
    // Four deuces make a straight that the aces share; the kings take the other 38 rivers.
    const [ace] = priced('Ac9d Ad9c KhKs', '3h 4s 5d Kc');
    expect(ace).to.include({ percentWin: 0, percentDraw: (100 * 4) / 42, price: 10.18 });
  });
});

describe('statuses', () => {
  it('GA-3 marks the likeliest hand as favourite and a hopeless one as dead', () => {
    expect(shown('AcAd KhQh 7c8d', 'Ah 3s 9d 2h')).to.eql([
      'favourite 1.16',
      'live 5.82',
      'dead 0',
    ]);
  });

  it('GA-3 marks equal hands alike, and keeps a favourite whose betting is closed', () => {
    expect(shown('AcKd AdKc 7h2s', '').map((hand) => hand.split(' ')[0])).to.eql([
      'favourite',
      'favourite',
      'live',
    ]);
    expect(shown('AcAd KhKs', 'Ah Kd 2c 7s')).to.eql(['favourite 0', 'live 42.68']);
  });

  it('GA-3 names no favourite beside a hand that cannot lose', () => {
    expect(shown('AcKd Ah2s', 'Qs Jh Td 3c')).to.eql(['cant-lose 0', 'live 14.22']);
  });

  it('GA-3 leaves only winners and the dead at the river, ties included', () => {
    expect(shown('AcKd AhKs 9c9d', 'Qs Jh Td 3c 2d')).to.eql(['winner 0', 'winner 0', 'dead 0']);
  });
});
