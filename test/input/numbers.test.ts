import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import * as numbers from '../../src/input/numbers.js';
import { parseGameSpeed, parseMinSpeed } from '../../src/timing/speed.js';

const { parseAmount, parseAmounts, parseDuration, parsePercents, parseRtp } = numbers;
const SEED = { seed: 11, numRuns: 400 };

function readsAs(parse, expected, forms) {
  for (const form of forms) expect(parse(form), JSON.stringify(form)).to.eql(expected);
}

function refuses(parse, forms, code = 'bad-number') {
  for (const form of forms) {
    expect(() => parse(form), JSON.stringify(form))
      .to.throw(/expected/)
      .with.property('code', code);
  }
}

describe('numbers', () => {
  it('IN-2 reads a game speed in every form, clamped and snapped', () => {
    readsAs(parseGameSpeed, 75, [
      75,
      '75',
      ' 75 % ',
      '75%',
      0.75,
      '0,75',
      '.75',
      '0.75x',
      '0.75 X',
      74,
      '77',
    ]);
    readsAs(parseGameSpeed, 100, [1, '1x', '2x', 250, '100%']);
    readsAs(parseGameSpeed, 50, [0, -3, '1%', 0.1, 20]);
    refuses(parseGameSpeed, ['', 'fast', '75%%', '7 5', NaN, Infinity, '0x4b', '1e2']);
  });

  it('GS-3 snaps a least speed upwards', () => {
    expect([71, 75, '0.55', '0.7x'].map(parseMinSpeed)).to.eql([75, 75, 55, 70]);
  });

  it('IN-2 reads a return to player as a fraction or a percentage', () => {
    readsAs(parseRtp, 0.97, [0.97, '0.97', '0,97', '97%', ' 97 % ', '97']);
    readsAs(parseRtp, 0.965, ['96.5%', '96,5 %', '0,965']);
    refuses(parseRtp, [0, '1.5', '101%', '-97%', 'most']);
  });

  it('IN-2 takes a decimal comma only where it is unambiguous', () => {
    readsAs(parseAmount, 2.5, ['2.5', '2,5', ' 2,50 ', '\u00a02.500\n']);
    refuses(parseAmount, ['1,000', '1,000.50', '1.2.3', '-1', '£5']);
  });

  it('IN-2 reads a time only with its unit', () => {
    readsAs(parseDuration, 2500, ['2.5s', '2,5 S', '2500ms']);
    readsAs(parseDuration, 0, ['0', '0s']);
    refuses(parseDuration, ['5', '-1s', '5 minutes', '99999s']);
  });

  it('IN-2 reads lists with any separator', () => {
    readsAs(
      parseAmounts,
      [0.1, 0.5, 1, 25],
      [
        '0.10 0.50 1 25',
        '0.10, 0.50, 1, 25',
        '0.1,0.5,1,25',
        '0,10 0,50 1 25',
        '0,10; 0,50; 1; 25',
        '0,10, 0,50, 1, 25',
        '[0.1,0.5,1,25]',
        '["0.1", "0.5", "1", "25"]',
        '0.1\r\n0.5\n1\n25',
        [0.1, '0,5', 1, 25],
      ],
    );
    readsAs(parsePercents, [45, 55], ['45,55', '45% 55%', '45 %, 55 %', '45%,55%', '[45,55]']);
    readsAs(parsePercents, [45.5, 54.5], ['45,5 54,5', '45,5%; 54,5%', '[45,5 54,5]']);
    refuses(parseAmounts, ['1,5', '1 five', '5,10, 25']);
    refuses(parsePercents, ['45 155', [45, -1]]);
  });

  it('IN-2 gives back any amount however it is written', () => {
    const form = fc.tuple(fc.nat(1e8), fc.constantFrom('.', ','), fc.constantFrom('', ' ', '\t\n'));
    fc.assert(
      fc.property(form, ([minor, point, space]) => {
        const text = (minor / 100).toFixed(2).replace('.', point);
        expect(parseAmount(space + text + space)).to.equal(minor / 100);
      }),
      SEED,
    );
  });

  const parsers = { ...numbers, parseGameSpeed };
  for (const name of Object.keys(parsers).filter((key) => /^parse(?!Measure)/.test(key))) {
    it(`IN-3 ${name} returns finite numbers or throws HedgeError, and refuses oversized input`, () => {
      const nearMiss = fc.string({ unit: fc.constantFrom(...'0123456789.,-%xms []') });
      fc.assert(
        fc.property(fc.oneof(fc.anything(), nearMiss), (input) => {
          let value;
          try {
            value = parsers[name](input);
          } catch (error) {
            return error.name === 'HedgeError';
          }
          return [value].flat().every(Number.isFinite);
        }),
        SEED,
      );
      refuses(parsers[name], ['1'.repeat(4097)], 'too-large');
    });
  }
});
