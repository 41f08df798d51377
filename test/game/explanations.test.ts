import { expect } from 'chai';
import fc from 'fast-check';
import { netIfEachWins } from '../../src/game/bet-slip.js';
import { betAt, betRefusal } from '../../src/game/bet-refusal.js';
import { coverMinor } from '../../src/game/cover.js';
import { localDealer } from '../../src/game/dealers/local-dealer.js';
import { explainCashOuts, explainOffer } from '../../src/game/explain-cash-out.js';
import { withBets } from '../../src/game/round-money.js';

const OPTIONS = { signal: new AbortController().signal };

/** Plays one stage for each step. A step may bet £10 on the first open hand, or cash out. */
async function play(seed, ...steps) {
  const dealer = localDealer({ seed, cashOut: true });
  let table = await dealer.load(OPTIONS);
  for (const step of ['run', ...steps]) {
    const { roundId, stage, hands } = table;
    const hand = hands.findIndex(({ price }) => price);
    const bets = step.includes('bet') ? [betAt(table, { hand }, 1000)] : [];
    const cashOutMinor = step.includes('cash') ? table.cashOutMinor : undefined;
    table = await dealer.advance({ roundId, stage, bets, handCount: 3, cashOutMinor }, OPTIONS);
  }
  return table;
}

describe('the bet that covers a hand', () => {
  it('BE-1 is the smallest number of chips that cancels the loss', async () => {
    const table = await play(5);
    const bet = fc.record({ hand: fc.nat(2), stakeMinor: fc.integer({ min: 10, max: 900 }) });
    const bets = fc.array(bet, { minLength: 1, maxLength: 4 });
    let covers = 0;
    fc.assert(
      fc.property(bets, fc.nat(2), fc.constantFrom(10, 50), (placed, hand, chipMinor) => {
        const add = (to, bet) => withBets(to, [betAt(table, { hand: bet.hand }, bet.stakeMinor)]);
        const before = placed.reduce(add, table);
        const netWith = (stakeMinor) => netIfEachWins(add(before, { hand, stakeMinor }))[hand];
        let least;
        for (let stake = 3000; stake > 0 && netWith(0) < 0; stake -= chipMinor) {
          if (netWith(stake) >= 0 && !betRefusal(before, hand, stake)) least = stake;
        }
        expect(coverMinor(before, hand, netWith(0), chipMinor)).to.equal(least);
        if (least) covers++;
      }),
      { seed: 1, numRuns: 40 },
    );
    expect(covers).to.be.above(10);
  });

  it('BE-1 is not offered if the table would refuse it', async () => {
    expect(coverMinor(await play(5), 0, -1_000_000, 10)).to.equal(undefined);
  });
});

describe('the explanation of a cash out', () => {
  for (const [steps, stages] of [
    [['bet', 'cash'], ['flop']],
    [['bet', 'run', 'cash'], ['turn']],
    [['bet', 'bet', 'cash'], ['turn']],
    [
      ['bet', 'cash bet', 'cash'],
      ['flop', 'turn'],
    ],
  ]) {
    it(`BE-4 finds the stages and the amounts after: ${steps.join(', ')}`, async () => {
      const table = await play(5, ...steps);
      const cashOuts = explainCashOuts(table);
      expect(cashOuts.map(({ stage }) => stage)).to.eql(stages);
      for (const { amountMinor, hands } of cashOuts) {
        const worth = hands.reduce((sum, hand) => sum + (hand.returnMinor * hand.percent) / 100, 0);
        expect(worth - amountMinor).to.be.within(-1e-6, 1);
      }
    });
  }

  it('BE-3 explains only a fair figure, because a server may quote its own', async () => {
    const [offered, paid] = [await play(5, 'bet'), await play(5, 'bet', 'cash')];
    expect(explainOffer(offered).amountMinor).to.equal(offered.cashOutMinor);
    expect(explainOffer({ ...offered, cashOutMinor: offered.cashOutMinor - 1 })).to.equal(
      undefined,
    );
    expect(explainCashOuts({ ...paid, cashedOutMinor: paid.cashedOutMinor - 1 })).to.eql([]);
  });
});
