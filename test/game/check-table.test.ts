import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { localDealer } from '../../src/entry-points/game.js';
import { checkTable } from '../../src/game/check-table.js';
import { expectRefusal, valueOrRefusal } from '../poker/support.js';
import { FIXED, betOn, leaving, playTo } from './support.js';

/** A field's path, a value it cannot have at the flop, and what the error must mention. */
const NONSENSE: [path: string, value: unknown, mention?: string][] = [
  ['roundId', null],
  ['stage', 'preflop'],
  ['stage', 'turn', 'board'],
  ['board', 'Ah 3s 9h'],
  ['board', ['Ah', '3s', '9h', '4d']],
  ['board.0', 'Ax', '"Ax"'],
  ['board.0', '??', 'face down'],
  ['board.0', 'Ac', 'Ac appears twice'],
  ['hands', [], 'hands.length'],
  ['hands.1', null],
  ['hands.1.cards', ['Kh']],
  ['hands.1.percentWin', 101],
  ['hands.1.percentDraw', '0'],
  ['hands.1.price', 0.5],
  ['hands.1.price', Infinity],
  ['hands.1.status', 'winner'],
  ['hands.1.status', 'lucky'],
  ['bets', undefined, 'bets is missing'],
  ['bets.0.stage', 'turn'],
  ['bets.0.hand', 3],
  ['bets.0.stakeMinor', 0],
  ['bets.0.price', NaN],
  ['balanceMinor', 99.5],
  ['balanceMinor', -1],
  ['winMinor', 100],
  ['currency', 'pounds'],
  ['minBetMinor', '10'],
  ['maxBetMinor', 9],
];

function withField(table: unknown, path: string, value: unknown) {
  const copy: any = structuredClone(table);
  const keys = path.split('.');
  const last = keys.pop()!;
  keys.reduce((object, key) => object[key], copy)[last] = value;
  return copy;
}

describe('checkTable', () => {
  let flop: any;
  let river: any;

  before(async () => {
    const dealer = localDealer(FIXED);
    const hole = await playTo(dealer, 'hole');
    flop = await dealer.advance(leaving(hole, [betOn(hole, 0, 100)]));
    river = await playTo(dealer, 'river');
  });

  it('GA-4 keeps the known fields only, so a leak from a server goes no further', () => {
    const leaky = withField(withField(flop, 'deck', ['4d']), 'hands.1.willWin', true);
    expect(checkTable(leaky)).to.eql(flop);
  });

  it('IN-1 takes a server’s own round names and card spellings', () => {
    const theirs = { ...flop, roundId: 'r-17', board: ['AH', '3♠', '9h'], currency: 'gbp' };
    expect(checkTable(theirs)).to.eql({ ...flop, roundId: 'r-17' });
  });

  it('DE-5 refuses nonsense, naming the field', () => {
    for (const [path, value, mention = path.replace(/\.(\d)/, '[$1]')] of NONSENSE) {
      expectRefusal(() => checkTable(withField(flop, path, value)), 'bad-table', mention);
    }
    for (const value of [null, undefined, 'OK', [], { error: 'Try later' }]) {
      expectRefusal(() => checkTable(value), 'bad-table');
    }
  });

  it('DE-5 refuses a table that contradicts its stage, or gives chances as fractions', () => {
    const fractions = flop.hands.map((hand) => ({ ...hand, percentWin: 0.33, percentDraw: 0 }));
    for (const [table, mention] of [
      [{ ...flop, hands: fractions }, 'percentWin'],
      [{ ...flop, stage: 'idle', board: [] }, 'hands.length'],
      [{ ...flop, stage: 'idle', board: [], hands: [] }, 'bets[0]'],
      [withField(river, 'hands.1.status', 'live'), 'hands[1].status'],
      [withField(river, 'hands.1.status', 'dead'), 'a hand to win'],
    ]) {
      expectRefusal(() => checkTable(table), 'bad-table', mention);
    }
  });

  it('DE-5 gives plain JSON or a HedgeError, whatever a field holds', () => {
    const paths = fc.constantFrom(...NONSENSE.map(([path]) => path));
    fc.assert(
      fc.property(paths, fc.anything({ withBigInt: true }), (path, value) => {
        const table = valueOrRefusal(() => checkTable(withField(flop, path, value)));
        if (!table) return;
        const json = JSON.stringify(table);
        expect(JSON.stringify(checkTable(JSON.parse(json)))).to.equal(json);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
