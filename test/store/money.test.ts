import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { openStore } from './support.js';

const ROUNDS_A_RUN = 250;

const action = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ hand: fc.nat(6), stakeMinor: fc.integer({ min: -5, max: 12_000 }) }),
  },
  { weight: 1, arbitrary: fc.record({ takeBack: fc.constantFrom(1, Infinity) }) },
);

describe('a round’s money', () => {
  for (const [seed, handCount, rtp, currency] of [
    [1, 2, 0.97, 'GBP'],
    [2, 3, 0.97, 'JPY'],
    [3, 3, 1, 'KWD'],
    [4, 4, 0.9, 'EUR'],
    [5, 4, 0.97, 'GBP'],
    [6, 5, 0.965, 'GBP'],
    [7, 6, 0.97, 'JPY'],
    [8, 2, 0.8, 'KWD'],
  ]) {
    it(`GA-8 balance is start − stakes + wins over ${ROUNDS_A_RUN} rounds of ${handCount} hands in ${currency} at ${rtp}`, async () => {
      const local = { seed, rtp, currency, startingBalance: currency === 'JPY' ? 500_000 : 5000 };
      const { store } = openStore({ local, handCount });
      const start = store.snapshot.state.balanceMinor;
      let balance = start;
      let bets = [];
      let paid = 0;

      for (const actions of fc.sample(fc.array(action, { maxLength: 5 }), {
        seed,
        numRuns: ROUNDS_A_RUN * 4,
      })) {
        await store.request('run');
        const { stage, hands } = store.snapshot.state;
        if (stage === 'river') {
          const stakes = new Map();
          for (const bet of bets.filter((bet) => hands[bet.hand].status === 'winner')) {
            const key = bet.stage + bet.hand;
            stakes.set(key, [(stakes.get(key)?.[0] ?? 0) + bet.stakeMinor, bet.price]);
          }
          for (const [stakeMinor, price] of stakes.values()) {
            balance += Math.floor((stakeMinor * Math.round(price * 100)) / 100);
            paid++;
          }
          bets = [];
        }
        for (const { price, percentWin, percentDraw } of hands.filter((hand) => hand.price)) {
          expect((price * (percentWin + percentDraw)) / 100).to.be.within(rtp - 0.01, rtp + 1e-9);
        }
        for (const { hand, stakeMinor, takeBack } of actions) {
          if (takeBack) {
            if (takeBack === 1) store.request('undo-bet');
            else store.request('cancel-bets');
            for (let left = takeBack; left && bets.at(-1)?.stage === stage; left--)
              balance += bets.pop().stakeMinor;
          } else if (store.request('place-bet', { hand, stakeMinor })) {
            bets.push({ stage, hand, stakeMinor, price: hands[hand].price });
            balance -= stakeMinor;
          }
          expect(store.snapshot.state.balanceMinor).to.equal(balance).and.be.at.least(0);
        }
        expect([store.snapshot.state.balanceMinor, store.snapshot.netMinor]).to.eql([
          balance,
          balance - start,
        ]);
      }
      expect(store.snapshot.state.roundId).to.equal(ROUNDS_A_RUN);
      expect(paid).to.be.above(20);
    });
  }
});
