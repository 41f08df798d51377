import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  HedgeError,
  httpDealer,
  localDealer,
  recordedDealer,
} from '../../src/entry-points/game.js';
import { checkTable } from '../../src/game/check-table.js';
import { expectError, expectRefusal, valueOrRefusal } from '../poker/support.js';
import { FIXED, betOn, cardsOf, leaving, playTo, rejectionOf } from './support.js';

const RECORD = { hands: ['AcKd', 'QsTs'], bc1: 'Ah', bc2: '3s', bc3: '9d', bc4: '4c', bc5: '2h' };
const OPTIONS =
  'seed fixedHands fixedBoard rtp currency startingBalance minBet maxBet maxWin resume random newRoundId headers';

describe('dealers given odd input', () => {
  it('IN-3 null options are the defaults', async () => {
    const idle = await localDealer().load();
    expect(await localDealer(null).load(null)).to.eql(idle);
    expect(await recordedDealer(RECORD, null).load()).to.eql(idle);
    expect(await localDealer().advance(leaving(idle), null)).to.include({ stage: 'hole' });
    expectRefusal(() => localDealer('EUR' as any), 'bad-value', 'object of options');
  });

  it('IN-3 any options give a dealer with a valid table, or a HedgeError', async () => {
    const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true });
    const named = fc.dictionary(fc.constantFrom(...OPTIONS.split(' ')), anything, { maxKeys: 2 });
    for (const odd of fc.sample<any>(fc.oneof(anything, named), { seed: 1, numRuns: 1500 })) {
      valueOrRefusal(() => httpDealer(odd));
      valueOrRefusal(() => httpDealer('/dealer', odd));
      for (const make of [() => localDealer(odd), () => recordedDealer(RECORD, odd)]) {
        const dealer = valueOrRefusal(make);
        if (!dealer) continue;
        valueOrRefusal(() => dealer.refill(odd));
        const table = await dealer.load(odd);
        expect(checkTable(table)).to.eql(table);
      }
    }
  });

  it('GA-8 refill takes only an amount that could be staked', async () => {
    const resume = { ...(await localDealer().load()), balanceMinor: 40 };
    const dealer = localDealer({ resume });
    for (const least of [{}, NaN, -1, 50.5, 10_001, 1e9]) {
      expect(() => dealer.refill(least as any)).to.throw(HedgeError);
    }
    dealer.refill(null);
    expect(await dealer.load()).to.eql(resume);
    dealer.refill(50);
    expect(await dealer.load()).to.include({ balanceMinor: 10_000 });
  });

  it('GA-8 refuses a stake whose win could not be counted, and pays the rest exactly', async () => {
    const options = { ...FIXED, fixedHands: 'AcAd KhQh As2d', startingBalance: 9e12, maxBet: 9e12 };
    const dealer = localDealer(options);
    const hole = await playTo(dealer, 'hole');
    const tooMuch = betOn(hole, 2, 9e14);
    expect(tooMuch.price * 9e14).to.be.above(Number.MAX_SAFE_INTEGER);
    expectError(await rejectionOf(dealer.advance(leaving(hole, [tooMuch]))), 'refused', 'stake');

    const bet = betOn(hole, 1, 9e14);
    const flop = await dealer.advance(leaving(hole, [bet]));
    const resume = await playTo(dealer, 'river');
    expect(resume.balanceMinor).to.equal(9e12 * Math.round(bet.price * 100));
    expect(await localDealer({ ...options, resume }).load()).to.eql(resume);
    expectRefusal(() => checkTable({ ...flop, bets: [tooMuch] }), 'bad-table', 'balanceMinor');
  });

  it('GA-8 adds up 4,000 bets first, and then holds the total to the limits', async () => {
    const dealer = localDealer(FIXED);
    const hole = await playTo(dealer, 'hole');
    const flop = await dealer.advance(leaving(hole, Array(4000).fill(betOn(hole, 1, 1))));
    expect(flop).to.deep.include({ bets: [betOn(hole, 1, 4000)], balanceMinor: 6000 });
  });

  it('GU-3 plays on a page that replaces Array.from', async () => {
    const { from } = Array;
    let table;
    // As old libraries have it: no mapping function, and no iterables.
    Array.from = (list) => Array.prototype.slice.call(list);
    try {
      table = checkTable(await playTo(recordedDealer([RECORD]), 'river'));
    } finally {
      Array.from = from;
    }
    expect(cardsOf(table)).to.equal('AcKd QsTs | Ah 3s 9d 4c 2h');
  });
});
