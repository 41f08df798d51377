import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import * as game from '../../src/entry-points/game.js';
import { checkTable } from '../../src/game/check-table.js';
import { strengthOf } from '../poker/brute-force.js';
import { expectError, expectRefusal } from '../poker/support.js';
import { FIXED, betOn, leaving, playTo, rejectionOf } from './support.js';

const { localDealer } = game;

describe('localDealer', () => {
  it('DE-1 is exported with the other dealers, the error and verifyDeal, and nothing else', () => {
    expect(Object.keys(game)).to.have.members([
      'localDealer',
      'recordedDealer',
      'httpDealer',
      'HedgeError',
      'verifyDeal',
    ]);
  });

  it('GA-4 starts idle, and each answer holds the cards of its own stage only', async () => {
    const dealer = localDealer(FIXED);
    let table = await dealer.load();
    const seen = [];
    for (let step = 0; step < 6; step++) {
      const cards = JSON.stringify(table).match(/"[2-9TJQKA][cdhs]"/g) ?? [];
      seen.push(`${table.roundId} ${table.stage} ${cards.length}`);
      table = await dealer.advance(leaving(table));
    }
    expect(seen).to.eql([
      '0 idle 0',
      '1 hole 6',
      '1 flop 9',
      '1 turn 10',
      '1 river 11',
      '2 hole 6',
    ]);
  });

  it('IN-2 reads options as people type them, and null as the default', async () => {
    const typed = { rtp: '95 %', currency: 'eur', startingBalance: ' 12,50 ', minBet: '0,2' };
    const clean = { rtp: 0.95, currency: 'EUR', startingBalance: 12.5, minBet: 0.2 };
    const table = await playTo(localDealer({ ...FIXED, ...typed, maxBet: null }), 'turn');
    expect(table).to.eql(await playTo(localDealer({ ...FIXED, ...clean }), 'turn'));
    expect(table).to.include({ balanceMinor: 1250, minBetMinor: 20, maxBetMinor: 10_000 });
    // Seven hearts of the 42 rivers win for the flush draw.
    expect(table.hands[1].price).to.equal(5.7);
  });

  it('IN-3 refuses options that cannot hold', () => {
    expectRefusal(() => localDealer({ minBet: 5, maxBet: 2 }), 'bad-number', '5', '2');
    expectRefusal(() => localDealer({ startingBalance: -1 }), 'bad-number');
    expectRefusal(() => localDealer({ currency: 'JPY', minBet: 0.1 }), 'bad-number', 'JPY');
    expectRefusal(() => localDealer({ rtp: 1.2 }), 'bad-number');
    expectRefusal(() => localDealer({ ...FIXED, fixedBoard: 'Ac 2c 3c' }), 'repeated-card', 'Ac');
    expectRefusal(() => localDealer({ fixedHands: 'AcKd ????' }), 'bad-card');
    expectRefusal(() => localDealer({ fixedBoard: 'Ac 2c' }), 'bad-board');
    expectRefusal(() => localDealer({ resume: { stage: 'flop' } as any }), 'bad-table');
  });

  it('GA-8 the balance is always start − stakes + wins', async function () {
    this.timeout(60_000);
    const bets = fc.array(fc.tuple(fc.nat(5), fc.integer({ min: 10, max: 2500 })), {
      maxLength: 4,
    });
    const round = fc.tuple(fc.integer({ min: 2, max: 6 }), bets, bets, bets);
    const dealer = localDealer({ seed: 'ledger', startingBalance: 1e6 });
    let table = await dealer.load();
    let ledger = table.balanceMinor;
    for (const [handCount, ...stages] of fc.sample(round, { seed: 1, numRuns: 300 })) {
      table = await dealer.advance(leaving(table, [], handCount));
      const placed = [];
      for (const wishes of stages) {
        expect(table).to.include({ balanceMinor: ledger, winMinor: 0 });
        const open = wishes.filter(([hand]) => table.hands[hand]?.price);
        const stageBets = open.map(([hand, stake]) => betOn(table, hand, stake));
        for (const bet of stageBets) ledger -= bet.stakeMinor;
        for (const bet of stageBets) {
          const earlier = placed.find(
            ({ stage, hand }) => stage === bet.stage && hand === bet.hand,
          );
          if (earlier) earlier.stakeMinor += bet.stakeMinor;
          else placed.push({ ...bet });
        }
        table = await dealer.advance(leaving(table, stageBets));
        expect(checkTable(table)).to.eql(table);
      }
      const strengths = table.hands.map((hand) => strengthOf([...hand.cards, ...table.board]));
      const won = placed
        .filter((bet) => strengths[bet.hand] === Math.max(...strengths))
        .reduce((sum, b) => sum + Math.floor((b.stakeMinor * Math.round(b.price * 100)) / 100), 0);
      ledger += won;
      expect(table).to.deep.include({ balanceMinor: ledger, winMinor: won, bets: placed });
    }
  });

  it('DE-4 a repeated, late or simultaneous advance changes nothing', async () => {
    const dealer = localDealer(FIXED);
    let table = await dealer.load();
    const sent = [];
    for (let step = 0; step < 6; step++) {
      const request = leaving(table, table.hands[1]?.price ? [betOn(table, 1, 100)] : []);
      sent.push(request);
      const [first, second] = await Promise.all([dealer.advance(request), dealer.advance(request)]);
      expect(second).to.eql(first);
      expect(first.stage).not.to.equal(table.stage);
      for (const earlier of sent) expect(await dealer.advance(earlier)).to.eql(first);
      table = first;
    }
  });

  it('DE-4 passes over bets of earlier stages, which it has already taken', async () => {
    const dealer = localDealer(FIXED);
    const hole = await playTo(dealer, 'hole');
    const flop = await dealer.advance(leaving(hole, [betOn(hole, 0, 100)]));
    const bets = [...flop.bets, betOn(flop, 1, 50)];
    expect(await dealer.advance(leaving(flop, bets))).to.deep.include({ bets, balanceMinor: 9850 });
  });

  it('GA-7 one bad bet refuses the advance, says why and changes nothing', async () => {
    const dealer = localDealer({
      fixedHands: 'AcAd KhQh 7c8d',
      fixedBoard: 'Ah 3s 9d 2h',
      maxBet: 60,
    });
    const turn = await playTo(dealer, 'turn');
    const good = betOn(turn, 0, 5000);
    for (const [change, reason] of [
      [{ price: 99 }, 'price'],
      [{ price: String(good.price) }, 'price'],
      [{ hand: 2, price: 0 }, 'closed'],
      [{ stage: 'river' }, 'closed'],
      [{ hand: 3 }, 'no such hand'],
      [{ hand: '0' }, 'no such hand'],
      [{ hand: 'length' }, 'no such hand'],
      [{ stakeMinor: -100 }, 'valid stake'],
      [{ stakeMinor: 10.5 }, 'valid stake'],
      [{ stakeMinor: '10' }, 'valid stake'],
      [{ stakeMinor: 1001 }, 'maximum'],
      [betOn(turn, 1, 9), 'minimum'],
      [betOn(turn, 1, 5001), 'balance'],
    ] as const) {
      const bets = [good, { ...good, stakeMinor: 10, ...change }];
      expectError(await rejectionOf(dealer.advance(leaving(turn, bets))), 'refused', reason);
      expect(await dealer.load()).to.eql(turn);
    }
    const atTheLimits = [good, betOn(turn, 0, 1), betOn(turn, 0, 999), betOn(turn, 1, 4000)];
    expect((await dealer.advance(leaving(turn, atTheLimits))).bets).to.eql([
      betOn(turn, 0, 6000),
      betOn(turn, 1, 4000),
    ]);
  });

  it('GA-8 adds up the bets that a saved table holds apart', async () => {
    const options = { fixedHands: 'Kd6c 4h5c QdTs', fixedBoard: '8c Kh 2h 5d 3d' };
    const hole = await playTo(localDealer(options), 'hole');
    const flop = await playTo(localDealer({ ...options, resume: hole }), 'flop');
    const resume = { ...flop, bets: Array(10).fill(betOn(hole, 0, 10)) };
    expect(await playTo(localDealer({ ...options, resume }), 'river')).to.deep.include({
      bets: [betOn(hole, 0, 100)],
      winMinor: 276,
    });
  });

  it('GA-7 takes no bet once the winner is known', async () => {
    const dealer = localDealer(FIXED);
    const river = await playTo(dealer, 'river');
    const late = leaving(river, [betOn(river, 1, 100)]);
    expectError(await rejectionOf(dealer.advance(late)), 'refused', 'closed');
  });

  it('DE-4 nonsense gets a HedgeError and changes nothing', async () => {
    const dealer = localDealer();
    const idle = await dealer.load();
    expectError(await rejectionOf(dealer.advance(leaving(idle, [], 7))), 'bad-number', '2 to 6');
    const hole = await playTo(dealer, 'hole');
    const oddBets = fc.array(fc.anything(), { minLength: 1 }).map((bets) => leaving(hole, bets));
    for (const from of fc.sample(fc.oneof(fc.anything(), oddBets), { seed: 2, numRuns: 500 })) {
      expect(await rejectionOf(dealer.advance(from as any))).to.be.instanceOf(game.HedgeError);
    }
    const flood = new Array(5000).fill(betOn(hole, 0, 10));
    expectError(await rejectionOf(dealer.advance(leaving(hole, flood))), 'refused', 'too many');
    expect(await dealer.load()).to.eql(hole);
  });

  it('DE-4 an aborted advance changes nothing', async () => {
    const dealer = localDealer();
    const idle = await dealer.load();
    const error = await rejectionOf(dealer.advance(leaving(idle), { signal: AbortSignal.abort() }));
    expect(error.name).to.equal('AbortError');
    expect(await dealer.load()).to.eql(idle);
  });

  it('DE-4 shares no object with its callers', async () => {
    const dealer = localDealer(FIXED);
    const hole = await playTo(dealer, 'hole');
    const bet = betOn(hole, 0, 100);
    const flop: any = await dealer.advance(leaving(hole, [bet]));
    const resumed = localDealer({ resume: flop });
    const before = JSON.parse(JSON.stringify(flop));
    bet.price = flop.bets[0].price = 99;
    flop.hands[0].cards[0] = flop.board[0] = '2c';
    expect(await dealer.load()).to.eql(before);
    expect(await resumed.load()).to.eql(before);
  });

  it('DE-3 resumes with its balance, currency and bets, under the new limits', async () => {
    const first = localDealer({ ...FIXED, currency: 'KWD' });
    const turn = await playTo(first, 'turn');
    const resume = await first.advance(leaving(turn, [betOn(turn, 1, 1000)]));
    const second = localDealer({ resume, currency: 'EUR', startingBalance: 5, maxBet: 2 });
    expect(await second.load()).to.eql({ ...resume, maxBetMinor: 2000 });
    expect(await playTo(second, 'hole')).to.include({ roundId: 2, balanceMinor: 104_820 });
  });

  it('GA-8 refills only when no bet can be afforded and no stake is riding', async () => {
    const dealer = localDealer({ ...FIXED, startingBalance: 1 });
    const refilled = async () => (dealer.refill(), (await dealer.load()).balanceMinor);
    const hole = await playTo(dealer, 'hole');
    await dealer.advance(leaving(hole, [betOn(hole, 0, 90)]));
    await playTo(dealer, 'river');
    expect(await refilled(), 'enough for one more bet').to.equal(10);
    const next = await playTo(dealer, 'hole');
    await dealer.advance(leaving(next, [betOn(next, 0, 10)]));
    expect(await refilled(), 'a stake is riding').to.equal(0);
    await playTo(dealer, 'river');
    expect(await refilled()).to.equal(100);
  });
});
