import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { HedgeError, localDealer } from '../../src/entry-points/game.js';
import { nextTask, openStore, tabStorage } from './support.js';

const sum = (bets) => bets.reduce((total, bet) => total + bet.stakeMinor, 0);
const placeOf = ({ roundId, stage, board, hands }) => ({ roundId, stage, board, hands });
const roundOf = ({ roundId, hands }) => `${roundId} ${hands.map(({ cards }) => cards)}`;

const bet = fc.record({ do: fc.constant('bet'), hand: fc.nat(3), stake: fc.nat(4000) });
const steps = (...names) =>
  fc.array(
    fc.record({
      tab: fc.nat(1),
      /** Whether the next step comes before this one's answer. */
      isRushed: fc.boolean(),
      step: fc.oneof(
        { weight: 4, arbitrary: bet },
        { weight: 4, arbitrary: fc.constant({ do: 'run' }) },
        { weight: 4, arbitrary: fc.record({ do: fc.constantFrom('undo', 'cancel', ...names) }) },
      ),
    }),
    { minLength: 20, maxLength: 60 },
  );

/** A server that can restart, and a line to it that can lose a request or its answer. */
function flakyServer() {
  let restarts = 0;
  const server = {
    wallet: localDealer({ seed: 0 }),
    fault: '',
    /** Every table that it has ever answered with. */
    tables: [],
    restart: () => (server.wallet = localDealer({ seed: ++restarts })),
    connect: () => ({ load: () => ask('load'), advance: (from) => ask('advance', from) }),
  };
  async function ask(method, from?) {
    const { fault, wallet } = server;
    server.fault = '';
    if (fault === 'lose-request') throw new Error('Lost');
    if (fault === 'refuse') throw new HedgeError('refused', 'Not now.');
    const table = await wallet[method](from);
    server.tables.push(table);
    if (fault === 'lose-answer') throw new Error('Lost');
    return table;
  }
  return server;
}

/** Follows a page from outside: what it accepted, gave back and reported. */
function watch(page) {
  const accepted = new Map();
  const seen = { page, accepted, accountedMinor: 0, runs: 0 };
  page.onEvent((event) => {
    if (event.type === 'bet-placed') {
      const { stage, hand, stakeMinor } = event.bet;
      const key = `${roundOf(page.state)} ${stage} ${hand}`;
      accepted.set(key, (accepted.get(key) ?? 0) + stakeMinor);
    }
    if (event.type === 'bets-returned') seen.accountedMinor += event.stakeMinor;
    if (event.type === 'refused') seen.accountedMinor += event.refusal.droppedMinor ?? 0;
  });
  return seen;
}

function act(seen, step) {
  const { store } = seen.page;
  const end = () => seen.runs--;
  if (step.do === 'bet') store.request('place-bet', { hand: step.hand, stakeMinor: step.stake });
  if (step.do === 'undo') store.request('undo-bet');
  if (step.do === 'cancel') store.request('cancel-bets', { hand: 0 });
  if (step.do === 'look') store.pageShown({ fromCache: true });
  if (step.do === 'run' || step.do === 'refresh') {
    seen.runs++;
    store.request(step.do).then(end, (error) => (expect(error.name).to.equal('HedgeError'), end()));
  }
}

/** Accepted stakes that the page's table does not hold, and no finished round of its own paid on. */
function unplacedMinor({ page, accepted }, finished) {
  const placed = new Map();
  const tables = new Map([...finished, page.state].map((table) => [roundOf(table), table]));
  for (const table of tables.values()) {
    for (const { stage, hand, stakeMinor } of table.bets) {
      const key = `${roundOf(table)} ${stage} ${hand}`;
      placed.set(key, (placed.get(key) ?? 0) + stakeMinor);
    }
  }
  return [...accepted].reduce(
    (all, [key, stake]) => all + Math.max(0, stake - (placed.get(key) ?? 0)),
    0,
  );
}

describe('the store, under random play', function () {
  this.timeout(60_000);

  it('DE-6 with two tabs, swaps, restarts and lost answers, it ends on the dealer’s table and loses no bet in silence', async () => {
    const faults = ['lose-request', 'lose-answer', 'refuse'];
    const names = [...faults, 'refresh', 'look', 'reload', 'swap', 'restart', 'leave'];
    const reasons = new Set();
    const play = async (script) => {
      const server = flakyServer();
      const open = () => watch(openStore({ dealer: server.connect(), isExternal: true }));
      const tabs = [open(), open()];
      const check = async () => {
        await nextTask();
        const finished = server.tables.filter(({ stage }) => stage === 'river');
        for (const seen of tabs) {
          expect([seen.runs, seen.page.state.busy]).to.eql([0, false]);
          if (!seen.page.store.snapshot.hasTable) continue;
          expect(unplacedMinor(seen, finished)).to.be.at.most(seen.accountedMinor);
          for (const [reason, dropped] of seen.page.refusals()) if (dropped) reasons.add(reason);
        }
      };
      for (const { tab, step, isRushed } of script) {
        const { page } = tabs[tab];
        act(tabs[tab], step);
        if (faults.includes(step.do)) server.fault = step.do;
        if (step.do === 'reload') tabs[tab] = open();
        if (step.do === 'swap') page.set({ dealer: server.connect() });
        if (step.do === 'restart') server.restart();
        if (step.do === 'leave') [false, true].forEach((isOn) => page.store.setOnPage(isOn));
        if (!isRushed) await check();
      }
      await check();
      server.fault = '';
      const table = await server.wallet.load();
      for (const { page } of tabs) {
        await page.store.request('refresh');
        const { balanceMinor, pendingMinor, bets } = page.state;
        expect(placeOf(page.state)).to.eql(placeOf(table));
        expect([balanceMinor + pendingMinor, sum(bets) - pendingMinor]).to.eql([
          table.balanceMinor,
          sum(table.bets),
        ]);
      }
      await check();
    };
    await fc.assert(fc.asyncProperty(steps(...names), play), { seed: 9, numRuns: 150 });
    expect([...reasons]).to.include.members(['moved-on', 'dealer']);
  });

  it('DE-3 with reloads, Back and new limits, no stage is played twice and the money adds up', async () => {
    let mostStages = 0;
    const play = async (script) => {
      const storage = tabStorage();
      const played = [];
      const open = () => {
        const page = openStore({ persist: 'tab', local: { startingBalance: 1000 } }, storage);
        page.onEvent((event) => event.type === 'stage-ended' && played.push(event.table));
        return watch(page);
      };
      // One tab shows one page at a time: these are its last two.
      const pages = [open(), open()];
      for (const { tab, step, isRushed } of script) {
        act(pages[tab], step);
        await nextTask();
        const local = { startingBalance: 1000, maxBet: isRushed ? 20 : 100 };
        if (step.do === 'limits') pages[tab].page.set({ local });
        if (step.do === 'reload') pages[tab] = open();
        const { state, netMinor } = pages[tab].page.store.snapshot;
        expect([pages[tab].runs, state.balanceMinor]).to.eql([0, 100_000 + netMinor]);
      }
      const stages = played.map(({ roundId, stage }) => `${roundId} ${stage}`);
      expect(new Set(stages).size).to.equal(stages.length);
      const rivers = played.filter(({ stage }) => stage === 'river');
      const { state } = open().page;
      const riding = state.stage === 'river' ? 0 : sum(state.bets);
      const net = rivers.reduce((all, { winMinor, bets }) => all + winMinor - sum(bets), 0);
      expect(state.balanceMinor).to.equal(100_000 + net - riding);
      mostStages = Math.max(mostStages, stages.length);
    };
    const script = steps('reload', 'look', 'limits', 'refresh');
    await fc.assert(fc.asyncProperty(script, play), { seed: 3, numRuns: 100 });
    expect(mostStages).to.be.above(8);
  });
});
