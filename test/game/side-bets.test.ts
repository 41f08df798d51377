import { expect } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { winningHands } from '../../src/poker/winning-hands.js';
import { checkTable } from '../../src/game/check-table.js';
import { expectError, expectRefusal } from '../poker/support.js';
import { FIXED, betOn, leaving, playTo, rejectionOf, sideBetOn } from './support.js';

const withSide = (table, sideBets, bets = []) => ({ ...leaving(table, bets), sideBets });
const payoutOf = ({ stakeMinor, price }) =>
  Math.floor((stakeMinor * Math.round(price * 100)) / 100);

/** A flush wins this deal. */
async function atHole(options = {}) {
  const dealer = localDealer({ ...FIXED, sideBets: true, ...options });
  return { dealer, hole: await playTo(dealer, 'hole') };
}

describe('side bets', () => {
  it('BE-6 each stage prices the nine categories as hands are priced', async () => {
    const dealer = localDealer({ ...FIXED, sideBets: true, rtp: 0.9 });
    expect(await dealer.load()).to.deep.include({ sideOdds: [], sideBets: [] });
    for (const stage of ['hole', 'flop', 'turn', 'river']) {
      const { board, sideOdds } = await playTo(dealer, stage);
      const { boards, counts } = winningHands(FIXED.fixedHands, board);
      const expected = Object.entries(counts).map(([category, count]) => {
        const hundredths = count && Math.floor((90 * boards) / count);
        const price = hundredths > 100 ? hundredths / 100 : 0;
        return { category, percent: (100 * count) / boards, price };
      });
      expect(sideOdds, stage).to.eql(expected);
    }
  });

  it('BE-6 the winning category pays each stage’s stake at its own price, rounded down once', async () => {
    const { dealer, hole } = await atHole();
    const chip = sideBetOn(hole, 'flush', 11);
    const request = withSide(hole, [chip, sideBetOn(hole, 'pair', 200), chip]);
    const flop = await dealer.advance(request);
    expect(await dealer.advance(request), 'a repeat').to.eql(flop);
    expect(flop).to.deep.include({ bets: [], balanceMinor: 10_000 - 222 });
    const later = sideBetOn(flop, 'flush', 100);
    await dealer.advance(withSide(flop, [later]));
    const river = await playTo(dealer, 'river');
    expect(river.winMinor).to.equal(payoutOf({ ...chip, stakeMinor: 22 }) + payoutOf(later));
    expect(river.balanceMinor).to.equal(10_000 - 322 + river.winMinor);
    expect(checkTable(river)).to.eql(river);
    expect((await playTo(dealer, 'hole')).sideBets).to.eql([]);
  });

  it('BE-6 a royal flush pays the straight flush, and a tie pays a side bet once', async () => {
    const { dealer, hole } = await atHole({
      fixedHands: '2c3d 4c5d',
      fixedBoard: 'Ts Js Qs Ks As',
    });
    const bet = sideBetOn(hole, 'straight-flush', 10);
    await dealer.advance(withSide(hole, [bet, sideBetOn(hole, 'flush', 10)]));
    expect((await playTo(dealer, 'river')).winMinor).to.equal(payoutOf(bet));
  });

  it('BE-6 side bets are not in the offer, and stay open after a cash out', async () => {
    const { dealer, hole } = await atHole({ cashOut: true });
    const bet = sideBetOn(hole, 'flush', 100);
    const flop = await dealer.advance(withSide(hole, [bet]));
    expect(flop.cashOutMinor).to.equal(0);
    const turn = await dealer.advance(leaving(flop, [betOn(flop, 0, 500)]));
    const river = await dealer.advance({ ...leaving(turn), cashOutMinor: turn.cashOutMinor });
    expect(river.sideBets).to.eql([bet]);
    expect(river.winMinor).to.equal(turn.cashOutMinor + payoutOf(bet));
  });

  it('BE-6 refuses a bad side bet with a reason, and takes nothing from that request', async () => {
    const { dealer, hole } = await atHole({ maxBet: 80, maxWin: 2000 });
    const bet = sideBetOn(hole, 'two-pair', 100);
    const cases: [string, unknown[]][] = [
      ...['royal-flush', 'Flush', 'constructor', 0, undefined].map(
        (category): [string, unknown[]] => ['no such side bet', [{ ...bet, category }]],
      ),
      ...[0, -100, 1.5, NaN, '100', 2 ** 53].map((stakeMinor): [string, unknown[]] => [
        'not a valid stake',
        [{ ...bet, stakeMinor }],
      ]),
      ['no such side bet', [betOn(hole, 0, 100)]],
      ['price of that side bet', [{ ...bet, price: bet.price + 0.01 }]],
      ['side bet is closed', [sideBetOn(hole, 'high-card', 100)]],
      ['side bet is closed', [{ ...bet, stage: 'flop' }]],
      ['side bet is closed', [null]],
      ['minimum bet', [{ ...bet, stakeMinor: 9 }]],
      ['maximum bet', [bet, { ...bet, stakeMinor: 7901 }]],
      ['your balance', [{ ...bet, stakeMinor: 5001 }]],
      ['maximum win', [sideBetOn(hole, 'straight-flush', 1000)]],
      ['too many', Array(5000).fill(bet)],
    ];
    for (const [words, sideBets] of cases) {
      const request = withSide(hole, sideBets, [betOn(hole, 0, 5000)]);
      expectError(await rejectionOf(dealer.advance(request)), 'refused', words);
    }
    const inWrongList = dealer.advance(leaving(hole, [bet]));
    expectError(await rejectionOf(inWrongList), 'refused', 'no such hand');
    expectError(await rejectionOf(dealer.advance(withSide(hole, {}))), 'bad-value', 'side bets');
    expect(await dealer.load()).to.eql(hole);
  });

  it('BE-6 a dealer with side bets off refuses new ones, and still pays those that it holds', async () => {
    const { dealer, hole } = await atHole();
    const bet = sideBetOn(hole, 'flush', 100);
    const flop = await dealer.advance(withSide(hole, [bet]));
    const off = localDealer({ ...FIXED, resume: flop });
    const error = await rejectionOf(off.advance(withSide(flop, [sideBetOn(flop, 'flush', 100)])));
    expectError(error, 'refused', 'closed');
    expect((await playTo(off, 'river')).winMinor).to.equal(payoutOf(bet));
    expect(await playTo(off, 'hole')).not.to.have.any.keys('sideBets', 'sideOdds');
  });

  it('BE-6 play money is not refilled while a side bet is undecided', async () => {
    const { dealer, hole } = await atHole();
    await dealer.advance(withSide(hole, [sideBetOn(hole, 'pair', 10_000)]));
    dealer.refill();
    expect((await dealer.load()).balanceMinor).to.equal(0);
  });

  it('BE-6 a table’s side fields are checked, and its odds are put in order', async () => {
    const { dealer, hole } = await atHole();
    const bet = sideBetOn(hole, 'flush', 100);
    const flop = await dealer.advance(withSide(hole, [bet]));
    const [odds] = flop.sideOdds;
    expect(checkTable({ ...flop, sideOdds: [...flop.sideOdds].reverse() })).to.eql(flop);
    expect(checkTable({ ...hole, sideBets: undefined })).to.eql(hole);
    const faults = {
      'sideOdds is': { sideOdds: {} },
      'sideOdds[0].category': { sideOdds: [{ ...odds, category: 'royal-flush' }] },
      'each category once': { sideOdds: [odds, odds] },
      'sideOdds[0].percent': { sideOdds: [{ ...odds, percent: 101 }] },
      'sideOdds[0].price': { sideOdds: [{ ...odds, price: 0.5 }] },
      'sideBets[0].stage': { sideBets: [{ ...bet, stage: 'turn' }] },
      'sideBets[0].category': { sideBets: [{ ...bet, category: 5 }] },
      'sideBets[0].stakeMinor': { sideBets: [{ ...bet, stakeMinor: 0 }] },
    };
    for (const [words, fields] of Object.entries(faults)) {
      expectRefusal(() => checkTable({ ...flop, ...fields }), 'bad-table', words);
    }
  });
});
