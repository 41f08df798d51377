import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { localDealer } from '../../src/entry-points/game.js';
import { leaving } from '../game/support.js';
import { DISHONEST_DEALERS, SECRET as secret } from '../support/dishonest-dealers.js';
import { nextTask, openStore, tabStorage } from './support.js';

/** Opens a tab. Tabs that get the same `browser` share their `localStorage`. */
async function openTab(server, browser = tabStorage()) {
  const dealer = { load: server.load, advance: server.advance };
  const page = openStore({ dealer, isExternal: true }, tabStorage(), browser);
  await nextTask();
  return Object.assign(page, {
    dealer,
    run: () => page.store.request('run').catch(() => {}),
    statuses: () => page.store.snapshot.dealChecks.map((check) => check?.status ?? null),
    alarms: () =>
      page
        .of('failed')
        .filter(({ error }) => error.code === 'bad-proof')
        .map(({ error }) => error.message),
  });
}

/** Makes the tab's next advance fail, either before or after the server has played it. */
function failOnce({ dealer }, isPlayed) {
  const { advance } = dealer;
  dealer.advance = async (from) => {
    dealer.advance = advance;
    if (isPlayed) await advance(from);
    throw new Error('The connection broke.');
  };
}

describe('a page with a dishonest dealer', () => {
  for (const [name, { open, stage, problem }] of Object.entries(DISHONEST_DEALERS)) {
    it(`FA-4 reports a dealer that ${name}, once and as soon as it can`, async () => {
      const tab = await openTab(open());
      await tab.playTo('river');
      expect([tab.statuses(), tab.alarms()]).to.eql([['verified'], []]);

      do {
        expect(tab.alarms()).to.eql([]);
        await tab.run();
      } while (tab.state.stage !== stage);
      expect(tab.store.snapshot.notice).to.eql({ kind: 'bad-proof' });
      if (stage !== 'river') await tab.playTo('river');
      expect(tab.store.snapshot.notice).to.eql({ kind: 'bad-proof' });
      await tab.store.request('refresh');
      expect(tab.alarms()).to.have.length(1);
      expect(tab.alarms()[0]).to.match(problem);
      expect(tab.statuses()).to.eql(['failed', 'verified']);
      expect(tab.store.snapshot.dealMark).to.equal('failed');
    });
  }

  it('FA-4 reports a swapped card after a reload too', async () => {
    const server = DISHONEST_DEALERS['swaps the river card'].open();
    const first = await openTab(server);
    await first.playTo('river');
    await first.playTo('flop');
    const reloaded = await openTab(server);
    await reloaded.playTo('river');
    expect([reloaded.statuses(), reloaded.alarms().length]).to.eql([['failed'], 1]);
  });

  it('FA-4 reports a dealer that drops the round, and keeps the mark after a good round', async () => {
    const tab = await openTab(localDealer({ secret }));
    await tab.playTo('flop');
    Object.assign(tab.dealer, localDealer({ secret }));
    await tab.run();
    expect(tab.alarms().join()).to.match(/dropped the round/);
    await tab.playTo('river');
    expect(tab.store.snapshot).to.include({ notice: null, dealMark: 'failed' });
    expect([tab.statuses(), tab.alarms().length]).to.eql([['verified'], 1]);
  });

  it('FA-4 reports a dealer that fails a deal to learn the seed, and then commits anew', async () => {
    const tab = await openTab(localDealer({ secret }));
    failOnce(tab, false);
    await tab.run();
    Object.assign(tab.dealer, localDealer({ secret }));
    await tab.run();
    expect(tab.alarms().join()).to.match(/changed its commitment/);
  });
});

describe('a page with an honest dealer', () => {
  it('FA-4 verifies each round with a new seed, and keeps its seeds', async () => {
    const server = localDealer({ secret });
    const tab = await openTab(server);
    await tab.playTo('river');
    await tab.playTo('turn');
    await tab.run();
    const { commitment, serverSeed, clientSeed } = (await server.load()).proof;
    const [last, first] = tab.store.snapshot.dealChecks;
    expect(last).to.eql({ status: 'verified', commitment, serverSeed, clientSeed });
    expect(clientSeed).to.match(/^[\da-f]{32}$/);
    expect(first.clientSeed).not.to.equal(clientSeed);
    expect(tab.store.snapshot).to.include({ notice: null, dealMark: 'verified' });
  });

  for (const isPlayed of [false, true]) {
    it(`FA-2 sends the same seed again after a lost ${isPlayed ? 'answer' : 'request'}`, async () => {
      const tab = await openTab(localDealer({ secret }));
      const seeds = [];
      for (let attempt = 0; attempt < 2; attempt++) {
        if (!attempt) failOnce(tab, isPlayed);
        const { advance } = tab.dealer;
        tab.dealer.advance = (from) => (seeds.push(from.clientSeed), advance(from));
        await tab.run();
      }
      await tab.playTo('river');
      expect(seeds).to.eql([seeds[0], seeds[0], undefined, undefined, undefined]);
      expect([tab.statuses(), tab.alarms()]).to.eql([['verified'], []]);
    });
  }

  it('FA-4 a round from before a reload is not checked, and the next one is', async () => {
    const server = localDealer({ secret });
    await (await openTab(server)).playTo('flop');
    const tab = await openTab(server);
    await tab.playTo('river');
    expect(tab.store.snapshot.dealMark).to.equal(null);
    await tab.playTo('river');
    expect([tab.statuses(), tab.alarms()]).to.eql([['verified', 'unchecked'], []]);
  });

  it('FA-4 a round that another device dealt first is not checked', async () => {
    const server = localDealer({ secret });
    const tab = await openTab(server);
    await server.advance({ ...leaving(await server.load()), clientSeed: 'from a phone' });
    await tab.playTo('river');
    expect([tab.statuses(), tab.alarms()]).to.eql([['unchecked'], []]);
  });

  it('FA-4 of two tabs that deal at the same moment, one verifies and neither warns', async () => {
    const [server, browser] = [localDealer({ secret }), tabStorage()];
    const tabs = [await openTab(server, browser), await openTab(server, browser)];
    await Promise.all(tabs.map((tab) => tab.playTo('river')));
    expect(tabs.flatMap((tab) => tab.statuses())).to.have.members(['verified', 'unchecked']);
    expect(tabs.flatMap((tab) => tab.alarms())).to.eql([]);
  });

  it('FA-4 a new dealer object keeps the round, and another table is no alarm', async () => {
    const server = localDealer({ secret });
    const tab = await openTab(server);
    await tab.playTo('flop');
    tab.set({ dealer: { ...server } });
    await tab.playTo('river');
    expect(tab.statuses()).to.eql(['verified']);
    await tab.playTo('flop');
    tab.set({ dealer: localDealer({ secret }) });
    await tab.playTo('river');
    expect([tab.statuses(), tab.alarms()]).to.eql([['verified'], []]);
  });

  it('FA-4 no mix of tabs, devices, reloads and lost messages raises an alarm', async () => {
    const action = fc.constantFrom('run', 'run', 'run', 'race', 'lose', 'drop', 'load', 'reload');
    const steps = fc.array(fc.tuple(action, fc.nat(2)), { minLength: 30, maxLength: 30 });
    const seen = new Set();
    const property = fc.asyncProperty(steps, async (script) => {
      const server = localDealer({ secret });
      const laptop = tabStorage();
      const browsers = [laptop, laptop, tabStorage()];
      const tabs = await Promise.all(browsers.map((browser) => openTab(server, browser)));
      for (const [name, index] of script) {
        const tab = tabs[index];
        if (name === 'lose' || name === 'drop') failOnce(tab, name === 'lose');
        if (name === 'race') await Promise.all([tabs[0].run(), tabs[1].run()]);
        else if (name === 'load') await tab.store.request('refresh');
        else if (name === 'reload') tabs[index] = await openTab(server, browsers[index]);
        else await tab.run();
        expect(tabs.flatMap((each) => each.alarms())).to.eql([]);
        for (const status of tab.statuses()) seen.add(status);
      }
    });
    await fc.assert(property, { seed: 24, numRuns: 40 });
    expect([...seen]).to.have.members(['verified', 'unchecked']);
  });

  it('FA-4 a dealer with no proof gets no seed and no extra request, and nothing is stored', async () => {
    const [server, browser] = [localDealer(), tabStorage()];
    const tab = await openTab(server, browser);
    tab.dealer.load = () => expect.fail('The table was loaded again.');
    tab.dealer.advance = (from) => {
      expect(from).not.to.have.property('clientSeed');
      return server.advance(from);
    };
    await tab.playTo('river');
    expect([tab.statuses(), browser.items.size]).to.eql([[null], 0]);
  });
});
