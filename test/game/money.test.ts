import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { localDealer } from '../../src/entry-points/game.js';
import {
  decimalsOf,
  defaultChipsMinor,
  parseCurrency,
  parseKnownCurrency,
  toMinor,
} from '../../src/game/money.js';
import { payoutMinor, totalPayoutMinor } from '../../src/game/price.js';
import { expectRefusal } from '../poker/support.js';

describe('money', () => {
  it('GA-8 counts minor units as ISO 4217 does', () => {
    const currencies = ['JPY', 'ISK', 'GBP', 'HUF', 'IDR', 'KWD', 'IQD'];
    expect(currencies.map(decimalsOf)).to.eql([0, 0, 2, 2, 2, 3, 3]);
  });

  it('GA-8 turns any written amount into exactly its minor units', () => {
    expect(toMinor(1.15, 'GBP')).to.equal(115);
    expect(toMinor(0.1 + 0.2, 'GBP')).to.equal(30);
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 1e14 }), (minor) => {
        expect(toMinor(minor, 'JPY')).to.equal(minor);
        expect(toMinor(Number(`${minor}e-2`), 'GBP')).to.equal(minor);
        expect(toMinor(Number(`${minor}e-3`), 'KWD')).to.equal(minor);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('IN-3 refuses an amount that the currency cannot count', () => {
    expectRefusal(() => toMinor(0.105, 'GBP'), 'bad-number', '0.105', '2 decimals');
    expectRefusal(() => toMinor(0.5, 'JPY'), 'bad-number', '0 decimals');
    expectRefusal(() => toMinor(1e14, 'GBP'), 'bad-number', 'smaller');
    expectRefusal(() => toMinor(NaN, 'GBP'), 'bad-number');
  });

  it('IN-2 reads a currency in any case, and refuses anything but a code', () => {
    expect(parseCurrency(' eur ')).to.equal('EUR');
    for (const value of ['£', 'EURO', '', 978]) {
      expectRefusal(() => parseCurrency(value), 'bad-value', 'three-letter');
    }
  });

  it('TH-5 points are whole numbers, and any other word is pointed to them', () => {
    for (const parse of [parseCurrency, parseKnownCurrency]) {
      expect(parse(' Points ')).to.equal('points');
      expectRefusal(() => parse('coins'), 'bad-value', 'coins', 'points');
    }
    expect(toMinor(250, 'points')).to.equal(250);
    expectRefusal(() => toMinor(0.5, 'points'), 'bad-number', '0 decimals');
  });

  it('TH-5 knows every ISO 4217 code and its decimals, whatever list the engine has', () => {
    const { supportedValuesOf } = Intl;
    Intl.supportedValuesOf = () => ['DEM'];
    try {
      const codes = ['sle', 'XCG', 'ZWG', 'CLF', 'UYW', 'UYI', 'GBP', 'DEM'].map(
        parseKnownCurrency,
      );
      expect(codes.map(decimalsOf)).to.eql([2, 2, 2, 4, 4, 0, 2, 2]);
      expectRefusal(() => parseKnownCurrency('GPB'), 'bad-value', 'GPB', 'points');
    } finally {
      Intl.supportedValuesOf = supportedValuesOf;
    }
  });

  it('TH-5 a dealer may still have a three-letter code of its own', async () => {
    const table = await localDealer({ currency: 'gem' }).load();
    expect(table).to.include({ currency: 'GEM', balanceMinor: 10_000 });
  });

  for (const [currency, limits, chips] of [
    [undefined, [10_000, 10, 10_000], [10, 50, 100, 500, 2500]],
    ['JPY', [10_000, 10, 10_000], [10, 50, 100, 500, 2500]],
    ['points', [10_000, 10, 10_000], [10, 50, 100, 500, 2500]],
    ['CLF', [1_000_000, 1000, 1_000_000], [1000, 5000, 10_000, 50_000, 250_000]],
    ['KWD', [100_000, 100, 100_000], [100, 500, 1000, 5000, 25_000]],
  ] as const) {
    it(`GA-8 has defaults for ${currency ?? 'GBP, the default'}`, async () => {
      const table = await localDealer({ currency }).load();
      expect(table.currency).to.equal(currency ?? 'GBP');
      expect([table.balanceMinor, table.minBetMinor, table.maxBetMinor]).to.eql(limits);
      expect(defaultChipsMinor(table.currency)).to.eql(chips);
    });
  }

  it('GA-8 pays stake times price, rounded down once for a hand and stage', () => {
    expect(payoutMinor(100, 1.15)).to.equal(115);
    expect(payoutMinor(10, 2.19)).to.equal(21);
    expect(payoutMinor(1000, 2.125)).to.equal(2125);
    const bet = { stage: 'hole', hand: 0, stakeMinor: 10, price: 2.19 } as const;
    expect(totalPayoutMinor([bet, bet])).to.equal(43);
    expect(totalPayoutMinor([bet, { ...bet, stage: 'flop' }, { ...bet, hand: 1 }])).to.equal(63);
    fc.assert(
      fc.property(fc.nat(1e9), fc.integer({ min: 101, max: 2e8 }), (stake, hundredths) => {
        const exact = (BigInt(stake) * BigInt(hundredths)) / 100n;
        expect(payoutMinor(stake, hundredths / 100)).to.equal(Number(exact));
      }),
      { seed: 2, numRuns: 2000 },
    );
  });
});
