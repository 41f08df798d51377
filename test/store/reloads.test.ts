import { expect } from '@open-wc/testing';
import { HedgeError } from '../../src/entry-points/game.js';
import { DEAL, nextTask, openHosted, openStore, tabStorage } from './support.js';

describe('what a reload keeps', () => {
  it('DE-3 the chosen chip and the past rounds, for that persist name only', async () => {
    const storage = tabStorage();
    const open = (persist, chips = null) => openStore({ persist, chips, local: DEAL }, storage);
    const first = open('tab');
    await first.playTo('river');
    await first.playTo('river');
    first.store.request('choose-chip', { chipMinor: 500 });
    const { pastRounds } = first.store.snapshot;
    expect(pastRounds).to.have.length(2);
    expect(open('tab').store.snapshot).to.deep.include({ chipMinor: 500, pastRounds });
    for (const persist of ['other', null]) {
      expect(open(persist).store.snapshot).to.deep.include({ chipMinor: 100, pastRounds: [] });
    }
    expect(open('tab', [1, 2, 3]).store.snapshot.chipMinor, 'no longer offered').to.equal(200);
  });

  it('DE-3 without persist, choosing a chip stores nothing', () => {
    const storage = tabStorage();
    openStore({}, storage).store.request('choose-chip', { chipMinor: 500 });
    expect(storage.items.size).to.equal(0);
  });
});

describe('a refusal whose cause has gone', () => {
  async function withWallet() {
    const { page, dealer, server } = await openHosted();
    await page.playTo('hole');
    const setBalance = (balanceMinor) =>
      (dealer.load = async () => ({ ...(await server.load()), balanceMinor }));
    return { page, dealer, setBalance };
  }

  it('GA-14 a low balance is no longer shown after a deposit has loaded', async () => {
    const { page, setBalance } = await withWallet();
    setBalance(50);
    await page.store.request('refresh');
    page.store.request('place-bet', { hand: 0, stakeMinor: 100 });
    await page.store.request('refresh');
    expect(page.store.snapshot.notice, 'with no deposit').to.include({ reason: 'above-balance' });
    setBalance(5000);
    await page.store.request('refresh');
    expect(page.store.snapshot.notice).to.equal(null);
  });

  it('GA-14 a dealer’s refusal outlasts the load that follows it, but not a deposit', async () => {
    const { page, dealer, setBalance } = await withWallet();
    page.store.request('place-bet', { hand: 0, stakeMinor: 100 });
    setBalance(50);
    dealer.advance = () => Promise.reject(new HedgeError('refused', 'Too little money.'));
    await page.store.request('run');
    expect(page.store.snapshot.notice).to.include({ reason: 'dealer' });
    setBalance(5000);
    page.store.pageShown();
    await nextTask();
    expect(page.store.snapshot.notice).to.equal(null);
  });

  it('GA-14 a limit is no longer shown after it has been raised', async () => {
    const page = openStore({ local: { ...DEAL, maxBet: 1 } });
    await page.playTo('hole');
    page.store.request('place-bet', { hand: 0, stakeMinor: 500 });
    expect(page.store.snapshot.notice).to.include({ reason: 'above-max' });
    page.set({ local: { ...DEAL, maxBet: 10 } });
    expect(page.store.snapshot.notice).to.equal(null);
  });
});
