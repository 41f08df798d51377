import { expect } from '@open-wc/testing';
import { HedgeError, localDealer } from '../../src/entry-points/game.js';
import { DEAL, openHosted, openStore, tabStorage } from './support.js';

/** A pair wins this deal. */
const RULES = { ...DEAL, sideBets: true };

const bet = (page, on, stakeMinor) =>
  page.store.request('place-bet', {
    ...(typeof on === 'number' ? { hand: on } : { category: on }),
    stakeMinor,
  });
const slipOf = (page) =>
  page.store.snapshot.slip.map(
    ({ bet, status }) => `${bet.category ?? bet.hand} ${bet.stakeMinor} ${status}`,
  );

async function atHole(options = {}, storage = tabStorage()) {
  const page = openStore({ local: RULES, ...options }, storage);
  await page.playTo('hole');
  return page;
}

describe('side bets, in the store', () => {
  it('BE-6 a side bet leaves the balance at once, stays out of bets, and counts in the round', async () => {
    const page = await atHole();
    const { price } = page.state.sideOdds[1];
    expect(bet(page, 'pair', 100)).to.equal(true);
    const sideBets = [{ stage: 'hole', category: 'pair', stakeMinor: 100, price }];
    expect(page.state).to.deep.include({
      bets: [],
      sideBets,
      balanceMinor: 9900,
      pendingMinor: 100,
    });
    expect(page.store.snapshot).to.deep.include({ netMinor: -100, netIfWinsMinor: [] });
    bet(page, 1, 50);
    expect(page.store.snapshot.netIfWinsMinor[0], 'BE-1 leaves it out').to.equal(-50);
    await page.playTo('river');
    const winMinor = Math.round(100 * price);
    expect(page.store.snapshot.outcome).to.include({ stakeMinor: 150, winMinor, category: 'pair' });
    expect(page.store.snapshot.netMinor).to.equal(winMinor - 150);
    expect(slipOf(page)).to.eql(['1 50 lost', 'pair 100 won']);
    expect(page.of('bets-taken').map(({ taken }) => taken.sideBets)).to.eql([sideBets]);
  });

  it('BE-2 Undo takes back bets of both kinds in order, and Cancel takes one row or all', async () => {
    const page = await atHole();
    for (const on of ['pair', 0, 'flush', 'pair', 1, 'flush']) bet(page, on, 10);
    page.store.request('undo-bet');
    page.store.request('undo-bet');
    expect(slipOf(page)).to.eql(['pair 20 pending', '0 10 pending', 'flush 10 pending']);
    page.store.request('cancel-bets', { category: 'pair' });
    expect(slipOf(page)).to.eql(['0 10 pending', 'flush 10 pending']);
    page.store.request('cancel-bets');
    expect(page.state).to.deep.include({ bets: [], sideBets: [], balanceMinor: 10_000 });
  });

  it('BE-6 each refusal has its reason, and takes nothing', async () => {
    const { page } = await openHosted(localDealer({ ...RULES, maxBet: 80, maxWin: 500 }));
    bet(page, 'pair', 100);
    await page.playTo('hole');
    bet(page, 0, 5000);
    const tries = [
      ['royal-flush', 100, 'no-such-category'],
      [undefined, 100, 'no-such-category'],
      ['pair', 1.5, 'bad-stake'],
      ['pair', '100', 'bad-stake'],
      ['pair', -100, 'bad-stake'],
      ['pair', 9, 'below-min'],
      ['pair', 8001, 'above-max'],
      ['pair', 5001, 'above-balance'],
      ['straight-flush', 1000, 'above-max-win'],
    ];
    for (const [category, stakeMinor] of tries)
      expect(bet(page, category, stakeMinor)).to.equal(false);
    expect(page.refusals().map(([reason]) => reason)).to.eql([
      'closed',
      ...tries.map((each) => each[2]),
    ]);
    expect(page.state).to.deep.include({ sideBets: [], balanceMinor: 5000 });
  });

  it('BE-6 a dealer without side bets closes them', async () => {
    const { page } = await openHosted();
    await page.playTo('hole');
    expect([bet(page, 'pair', 100), page.refusals()[0][0]]).to.eql([false, 'closed']);
  });

  it('DE-5 a side bet that the dealer refuses or ignores is reported, and costs nothing', async () => {
    const { page, dealer, server } = await openHosted(localDealer(RULES));
    await page.playTo('hole');
    bet(page, 'pair', 100);
    dealer.advance = () => Promise.reject(new HedgeError('refused', 'Not now.'));
    await page.store.request('run');
    bet(page, 'pair', 200);
    dealer.advance = (from) => server.advance({ ...from, sideBets: undefined });
    await page.store.request('run');
    expect(page.refusals()).to.eql([
      ['dealer', 100],
      ['moved-on', 200],
    ]);
    expect(page.state.balanceMinor).to.equal(10_000);
  });

  it('DE-3 a reload keeps the side bets, and the order in which Undo takes them back', async () => {
    const storage = tabStorage();
    const first = await atHole({ persist: 'tab' }, storage);
    bet(first, 'flush', 30);
    await first.playTo('flop');
    bet(first, 'pair', 10);
    bet(first, 0, 20);
    const second = openStore({ persist: 'tab', local: RULES }, storage);
    expect(second.state).to.eql(first.state);
    second.store.request('undo-bet');
    expect(slipOf(second).slice(1)).to.eql(['pair 10 pending']);
  });

  it('BE-6 turning side bets off refunds the pending ones, and still pays the others', async () => {
    const page = await atHole();
    bet(page, 'pair', 100);
    await page.playTo('flop');
    bet(page, 'pair', 40);
    page.set({ local: DEAL });
    expect(page.refusals()).to.eql([['moved-on', 40]]);
    await page.playTo('river');
    expect(page.state.winMinor).to.equal(Math.round(100 * page.state.sideBets[0].price));
  });
});
