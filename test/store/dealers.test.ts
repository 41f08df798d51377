import { expect } from '@open-wc/testing';
import { HedgeError, localDealer } from '../../src/entry-points/game.js';
import { DEAL, nextTask, openHosted, openStore } from './support.js';

const never = () => new Promise(() => {});
const moneyOf = ({ store: { snapshot } }) => [snapshot.state.balanceMinor, snapshot.netMinor];

describe('the store and its dealer', () => {
  it('GA-8 keeps bets press by press, and sends those on a hand as one', async () => {
    const { page, dealer, server } = await openHosted();
    await page.store.request('run');
    for (const hand of [0, 1, 0]) page.store.request('place-bet', { hand, stakeMinor: 10 });
    expect([page.state.bets.length, page.state.pendingMinor]).to.eql([3, 30]);
    let sent;
    dealer.advance = (from) => server.advance((sent = from));
    await page.store.request('run');
    expect(sent.bets.map(({ stakeMinor }) => stakeMinor)).to.eql([20, 10]);
  });

  it('GA-13 state has the currency, and the stakes that the dealer has not taken', async () => {
    const page = openStore({ local: { ...DEAL, currency: 'EUR' } });
    await page.store.request('run');
    page.store.request('place-bet', { hand: 0, stakeMinor: 250 });
    expect(page.state).to.include({ currency: 'EUR', pendingMinor: 250, balanceMinor: 9750 });
    await page.store.request('run');
    expect(page.state).to.include({ pendingMinor: 0, balanceMinor: 9750 });
  });

  it('GA-14 gives each refusal its reason', async () => {
    const server = localDealer({ ...DEAL, startingBalance: 50, maxBet: 60, maxWin: 100 });
    const { page, dealer } = await openHosted(server);
    const { store } = page;
    store.request('place-bet', { hand: 0, stakeMinor: 100 });
    const running = store.request('run');
    store.request('place-bet', { hand: 0, stakeMinor: 100 });
    await running;
    for (const [hand, stakeMinor] of [
      [3, 100],
      [0, 0.5],
      [0, 9],
      [0, 6001],
      [0, 5001],
      [0, 4000],
    ])
      store.request('place-bet', { hand, stakeMinor });
    page.set({ disabled: true });
    store.request('place-bet', { hand: 0, stakeMinor: 100 });
    page.set({ disabled: false });
    store.request('place-bet', { hand: 0, stakeMinor: 100 });
    dealer.advance = () => Promise.reject(new Error('Lost'));
    await store.request('run').catch(() => {});
    store.request('place-bet', { hand: 0, stakeMinor: 100 });
    dealer.advance = () => Promise.reject(new HedgeError('refused', 'Daily limit.'));
    await store.request('run');
    expect(
      page
        .refusals()
        .map(([reason]) => reason)
        .join(' '),
    ).to.equal(
      'closed busy no-such-hand bad-stake below-min above-max above-balance above-max-win disabled frozen dealer',
    );
  });

  it('GA-14 reports a pending bet that a new price, wallet or dealer takes away', async () => {
    const page = openStore({ local: DEAL });
    for (const changes of [{ local: { ...DEAL, currency: 'EUR' } }, { isExternal: true }]) {
      await page.store.request('run');
      page.store.request('place-bet', { hand: 0, stakeMinor: 100 });
      page.set(changes);
    }
    expect(page.refusals()).to.eql([
      ['moved-on', 100],
      ['moved-on', 100],
    ]);

    const { page: hosted, dealer, server } = await openHosted();
    await hosted.store.request('run');
    hosted.store.request('place-bet', { hand: 0, stakeMinor: 300 });
    const table = await server.load();
    table.hands[0].price = 2;
    dealer.load = async () => table;
    await hosted.store.request('refresh');
    expect([hosted.refusals(), hosted.state.bets]).to.eql([[['moved-on', 300]], []]);
  });

  it('DE-6 a bet sent after another tab has played on is reported, and play goes on', async () => {
    const { page: first, server } = await openHosted();
    await first.playTo('turn');
    const { page } = await openHosted(server);
    await first.store.request('run');
    expect(page.store.request('place-bet', { hand: 0, stakeMinor: 2500 })).to.equal(true);
    await page.store.request('run');
    expect(page.refusals()).to.eql([['moved-on', 2500]]);
    expect(page.state).to.deep.include({ stage: 'river', bets: [], balanceMinor: 10_000 });
    expect(page.store.snapshot.notice).to.include({ reason: 'moved-on' });
  });

  for (const stage of ['hole', 'turn']) {
    it(`DE-6 a round id used again, at the ${stage}, shows the dealer’s table`, async () => {
      const { page, dealer } = await openHosted();
      await page.store.request('run');
      page.store.request('place-bet', { hand: 0, stakeMinor: 500 });
      await page.playTo('turn');
      const { page: other, server } = await openHosted(localDealer({ seed: 1 }));
      await other.playTo(stage === 'hole' ? 'hole' : 'river');
      const table = await server.load();
      dealer.advance = async () => (stage === 'hole' ? table : other.of('stage-ended')[2].table);
      await page.store.request('run');
      expect(page.state).to.deep.include({ roundId: 1, stage, balanceMinor: 10_000, bets: [] });
      expect(page.state.hands[0].cards).to.eql(table.hands[0].cards);
      expect([page.refusals(), page.of('failed'), moneyOf(page)]).to.eql([
        [['moved-on', 500]],
        [],
        [10_000, 0],
      ]);
    });
  }

  it('DE-6 a tab that comes back into view loads, unless a bet is pending, and is silent if that fails', async () => {
    const { page, dealer, server } = await openHosted();
    await page.store.request('run');
    await (await openHosted(server)).page.store.request('run');
    const stageAfterLooking = async () => {
      page.store.pageShown();
      await nextTask();
      return [page.state.stage, page.store.snapshot.activity];
    };
    page.store.request('place-bet', { hand: 0, stakeMinor: 100 });
    expect(await stageAfterLooking()).to.eql(['hole', 'ready']);
    page.store.request('undo-bet');
    dealer.load = () => Promise.reject(new Error('Offline'));
    expect([await stageAfterLooking(), page.of('failed')]).to.eql([['hole', 'ready'], []]);
    dealer.load = server.load;
    expect(await stageAfterLooking()).to.eql(['flop', 'ready']);
    dealer.load = never;
    page.store.pageShown();
    await page.store.request('run');
    expect(page.state.stage).to.equal('turn');
  });

  it('DE-7 a new dealer starts clean, and takes no bet until it has loaded', async () => {
    const { page } = await openHosted();
    await page.store.request('run');
    page.store.request('place-bet', { hand: 1, stakeMinor: 5000 });
    await page.playTo('flop');
    let answer;
    page.set({
      dealer: { ...localDealer(), load: () => new Promise((resolve) => (answer = resolve)) },
    });
    expect([moneyOf(page), page.state.bets, page.store.snapshot.hasTable]).to.eql([
      [0, 0],
      [],
      false,
    ]);
    expect(page.store.request('place-bet', { hand: 0, stakeMinor: 100 })).to.equal(false);
    answer(await localDealer({ startingBalance: 20 }).load());
    await nextTask();
    expect(moneyOf(page)).to.eql([2000, 0]);
    expect(page.store.snapshot.notice).to.include({ reason: 'moved-on', isNewTable: true });
  });

  it('DE-7 a fresh object for the same dealer at every change keeps bets and Net, and comes to rest', async () => {
    const { page, server } = await openHosted();
    page.onEvent(({ type }) => type === 'state-changed' && page.set({ dealer: { ...server } }));
    for (const stake of [500, 100]) {
      await page.store.request('run');
      await nextTask();
      expect(page.store.request('place-bet', { hand: 1, stakeMinor: stake })).to.equal(true);
      await nextTask();
    }
    expect([moneyOf(page), page.state.pendingMinor, page.refusals()]).to.eql([
      [9400, -600],
      100,
      [],
    ]);
    expect(page.of('state-changed').map(({ state }) => state.balanceMinor)).not.to.include(0);
  });

  it('DE-7 Net agrees with the balance after a restart, and a deposit is no win', async () => {
    const { page, dealer, server } = await openHosted();
    await page.store.request('run');
    page.store.request('place-bet', { hand: 1, stakeMinor: 500 });
    await page.playTo('hole');
    page.store.request('place-bet', { hand: 0, stakeMinor: 2500 });
    await page.store.request('run');
    expect(moneyOf(page)).to.eql([7000, -3000]);
    Object.assign(dealer, localDealer());
    await page.store.request('run');
    expect([moneyOf(page), page.refusals()]).to.eql([[10_000, 0], [['moved-on', 2500]]]);
    dealer.load = async () => ({ ...(await localDealer().load()), balanceMinor: 20_000 });
    await page.store.request('refresh');
    expect([moneyOf(page), (await server.load()).stage]).to.eql([[20_000, 0], 'flop']);
  });

  it('DE-7 Net is the table’s if it has one, and leaves out a round that ended before the page came', async () => {
    const { page: first, server } = await openHosted();
    await first.store.request('run');
    first.store.request('place-bet', { hand: 1, stakeMinor: 500 });
    await first.playTo('river');
    const { page, dealer } = await openHosted(server);
    expect(moneyOf(page)).to.eql([9500, 0]);
    dealer.advance = async (from) => ({ ...(await server.advance(from)), netMinor: -1234 });
    await page.store.request('run');
    expect(moneyOf(page)).to.eql([9500, -1234]);
    page.store.request('place-bet', { hand: 0, stakeMinor: 100 });
    expect(moneyOf(page)).to.eql([9400, -1334]);
  });

  it('GU-6 off the page, run() ends in a hanging request; back on it, the game learns the answer', async () => {
    const { page, dealer, server } = await openHosted();
    await page.store.request('run');
    page.store.request('place-bet', { hand: 0, stakeMinor: 100 });
    let signal;
    dealer.advance = (from, options) => (({ signal } = options), server.advance(from).then(never));
    const running = page.store.request('run');
    await nextTask();
    page.store.setOnPage(false);
    await running;
    expect([signal.aborted, page.of('failed'), page.store.snapshot.blockedBy]).to.eql([
      true,
      [],
      'frozen',
    ]);
    page.store.setOnPage(true);
    await nextTask();
    expect(page.state).to.include({ stage: 'flop', balanceMinor: 9900, pendingMinor: 0 });
  });

  it('GA-17 cancels one hand’s bets, and keeps the last ten rounds', async () => {
    const page = openStore({ local: DEAL });
    await page.store.request('run');
    for (const hand of [0, 1, 0]) page.store.request('place-bet', { hand, stakeMinor: 100 });
    page.store.request('cancel-bets', { hand: 0 });
    expect([page.state.bets.map(({ hand }) => hand), page.state.balanceMinor]).to.eql([[1], 9900]);
    for (let round = 0; round < 12; round++) await page.playTo('river');
    await page.store.request('refresh');
    const ids = page.store.snapshot.pastRounds.map(({ roundId }) => roundId);
    expect(ids).to.eql([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  });

  for (const step of ['prepare', 'gather', 'play']) {
    it(`DE-4 a new dealer and a refresh wait for a stage that is in the presenter’s ${step}()`, async () => {
      const { page } = await openHosted();
      await page.playTo('river');
      const original = page.presenter[step];
      let resume;
      const resumed = new Promise((resolve) => (resume = resolve));
      page.presenter[step] = (...args) => resumed.then(() => original(...args));
      const running = page.store.request('run');
      await nextTask();

      const next = localDealer({ startingBalance: 20 });
      const seenAtLoad = [];
      const load = () => {
        seenAtLoad.push(page.of('stage-ended').at(-1).table.roundId);
        return next.load();
      };
      page.set({ dealer: { ...next, load } });
      const refreshed = page.store.request('refresh');
      await nextTask();
      expect([seenAtLoad, page.state.balanceMinor]).to.eql([[], 10_000]);
      resume();
      await Promise.all([running, refreshed]);
      expect([seenAtLoad, page.state.balanceMinor]).to.eql([[2, 2], 2000]);
    });
  }
});
