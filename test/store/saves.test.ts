import { expect } from '@open-wc/testing';
import { DEAL, nextTask, openStore, tabStorage } from './support.js';

const KEY = 'hedge:table:lobby';

describe('the store and its save', () => {
  let storage;
  const open = (options = {}) => openStore({ persist: 'lobby', ...options }, storage);
  beforeEach(() => (storage = tabStorage()));

  async function pageLeftAtTheTurn() {
    const page = open({ local: DEAL });
    await page.store.request('run');
    page.store.request('place-bet', { hand: 0, stakeMinor: 100 });
    await page.playTo('turn');
    return page;
  }

  for (const [how, act] of Object.entries({
    'restored from the cache': (store) => store.pageShown({ fromCache: true }),
    'asked to run': (store) => store.request('run'),
    'asked for a bet': (store) => store.request('place-bet', { hand: 0, stakeMinor: 100 }),
    'asked to refresh': (store) => store.request('refresh'),
  })) {
    it(`DE-3 a page ${how} takes up the newer save`, async () => {
      const page = await pageLeftAtTheTurn();
      const next = open({ local: DEAL });
      await next.store.request('run');
      await act(page.store);
      expect(page.state).to.eql(next.state).and.include({ stage: 'river', balanceMinor: 10_176 });
      expect(open().state).to.eql(next.state);
    });
  }

  it('DE-3 a save that could not be replaced is never resumed, by a reload or by Back', async () => {
    const earlier = await pageLeftAtTheTurn();
    const page = open({ local: DEAL });
    storage.isFull = true;
    await page.store.request('run');
    expect([page.state.stage, storage.getItem(KEY), open().state.stage]).to.eql([
      'river',
      null,
      'idle',
    ]);
    earlier.store.pageShown({ fromCache: true });
    expect(earlier.state.stage).to.equal('idle');
    storage.isFull = false;
    await page.store.request('run');
    expect(open().state).to.eql(page.state);
  });

  it('DE-3 a pending bet is resumed under limits that a script sets a moment late', async () => {
    const local = { ...DEAL, startingBalance: 900, maxBet: 500 };
    const first = open({ local });
    await first.store.request('run');
    first.store.request('place-bet', { hand: 0, stakeMinor: 20_000 });
    const page = open();
    page.set({ local });
    expect(page.state).to.eql(first.state);
  });

  it('DE-3 min-round-duration outlives a reload, and removing it ends the wait', async () => {
    await open({ minRoundMs: 30_000 }).playTo('river');
    const page = open({ minRoundMs: 30_000 });
    const running = page.store.request('run');
    await nextTask();
    expect([page.store.snapshot.activity, page.state.roundId]).to.eql(['pausing', 1]);
    page.set({ minRoundMs: 0 });
    await running;
    expect(page.state).to.include({ roundId: 2, stage: 'hole' });
  });

  it('DE-3 a deal longer ago than min-round-duration holds nothing up', async () => {
    storage.setItem('hedge:dealt-at:lobby', String(Date.now() - 30_001));
    const page = open({ minRoundMs: 30_000 });
    void page.store.request('run');
    await nextTask();
    expect(page.state.stage).to.equal('hole');
  });
});
