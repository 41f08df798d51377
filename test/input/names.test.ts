import { expect } from '@open-wc/testing';
import { parseNames } from '../../src/input/names.js';
import { parseHandCount, parseHandIndex } from '../../src/input/numbers.js';
import { expectRefusal } from '../poker/support.js';

describe('names and hand numbers', () => {
  it('RE-1 splits names at commas, or takes an array', () => {
    for (const names of [
      'Seat 1, Seat 4',
      ' Seat 1 ,\n  Seat\n 4,',
      'Seat 1، Seat 4',
      'Seat 1，Seat 4',
      '["Seat 1", "Seat 4"]',
      ['Seat 1 ', 'Seat 4'],
    ]) {
      expect(parseNames(names), String(names)).to.eql(['Seat 1', 'Seat 4']);
    }
  });

  it('RE-1 keeps the place of an empty name, and what is odd in a name', () => {
    expect(parseNames('North,,South')).to.eql(['North', '', 'South']);
    expect(parseNames([null, 7, 'Last, first'])).to.eql(['', '7', 'Last, first']);
    expect(parseNames('["x] <b>, [y]')).to.eql(['["x] <b>', '[y]']);
    expect(parseNames('')).to.eql([]);
  });

  it('IN-3 refuses names that are too many, too long or not text', () => {
    expectRefusal(() => parseNames('a,b,c,d,e,f,g,h,i,j,k'), 'bad-value', '10 names');
    expectRefusal(() => parseNames([{}]), 'bad-value');
    expectRefusal(() => parseNames({}), 'bad-value');
    expectRefusal(() => parseNames(new Array(1e9)), 'too-large');
  });

  it('RE-1 numbers ten hands, and deals six', () => {
    expect(parseHandIndex('9')).to.equal(9);
    expectRefusal(() => parseHandIndex(10), 'bad-number', '0 to 9');
    expectRefusal(() => parseHandCount(7), 'bad-number', '2 to 6');
  });
});
