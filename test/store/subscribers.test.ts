import { expect } from '@open-wc/testing';
import { DEAL, openStore } from './support.js';

/** Records each call to a subscriber as the types of its events. */
function recordCalls({ store }) {
  const calls = [];
  store.subscribe((_, events) => calls.push(events.map(({ type }) => type)));
  return calls;
}

describe('the store and its subscribers', () => {
  it('calls a subscriber once for each request that changes something', async () => {
    const page = openStore({ local: DEAL });
    await page.store.request('run');
    const calls = recordCalls(page);
    page.store.request('choose-chip', { chipMinor: 500 });
    page.store.request('bet-chosen-chip', { hand: 0 });
    page.store.request('place-bet', { hand: 9, stakeMinor: 100 });
    page.store.request('undo-bet');
    expect(calls).to.eql([
      [],
      ['state-changed', 'bet-placed'],
      ['refused'],
      ['state-changed', 'bets-returned'],
    ]);
    expect(page.of('bet-placed')[0].bet.stakeMinor).to.equal(500);
  });

  it('calls nobody, and keeps its snapshot, when nothing changes', () => {
    const page = openStore({ local: DEAL });
    const { snapshot } = page.store;
    const calls = recordCalls(page);
    page.set({ local: { ...DEAL }, names: [] });
    page.store.request('undo-bet');
    page.store.request('refill');
    expect(calls).to.eql([]);
    expect(page.store.snapshot).to.equal(snapshot);
  });

  it('GA-3 freezes every part of the snapshot', async () => {
    const page = openStore({ local: DEAL });
    await page.store.request('run');
    const { snapshot } = page.store;
    expect(() => snapshot.chipsMinor.pop()).to.throw(TypeError);
    expect(() => snapshot.scene.hands[0].cards.pop()).to.throw(TypeError);
  });
});
