import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { HedgeError, localDealer } from '../../src/entry-points/game.js';
import { HAND_CATEGORIES } from '../../src/poker/categories.js';
import { nextTask, openStore, tabStorage } from './support.js';

const sum = (bets) => bets.reduce((total, bet) => total + bet.stakeMinor, 0);
const betsOf = ({ bets, sideBets = [] }) => [...bets, ...sideBets];
const keyOf = (table, { stage, hand, category }) =>
  `${roundOf(table)} ${stage} ${hand ?? category}`;
const placeOf = ({ roundId, stage, board, hands }) => ({ roundId, stage, board, hands });
const roundOf = ({ roundId, hands }) => `${roundId} ${hands.map(({ cards }) => cards)}`;

const offerOf = (table, minor = table.cashOutMinor) => `${roundOf(table)} ${table.stage} ${minor}`;

const ALL_ON = { cashOut: true, sideBets: true };

const selection = fc.oneof(
  { weight: 2, arbitrary: fc.nat(3).map((hand) => ({ hand })) },
  { weight: 1, arbitrary: fc.constantFrom(...HAND_CATEGORIES).map((category) => ({ category })) },
);
const bet = fc.record({ do: fc.constant('bet'), selection, stake: fc.nat(4000) });
/** Half of the scripts start with this, because random steps seldom reach an offer. */
const TO_AN_OFFER = [
  { do: 'run' },
  ...[0, 1].map((hand) => ({ do: 'bet', selection: { hand }, stake: 777 })),
  { do: 'run' },
].map((step) => ({ tab: 0, isRushed: false, step }));
const steps = (...names) =>
  fc.tuple(fc.constantFrom([], TO_AN_OFFER), randomSteps(names)).map((parts) => parts.flat());
const randomSteps = (names) =>
  fc.array(
    fc.record({
      tab: fc.nat(1),
      /** Whether the next step comes before this one's answer. */
      isRushed: fc.boolean(),
      step: fc.oneof(
        { weight: 5, arbitrary: bet },
        { weight: 2, arbitrary: fc.constant({ do: 'cash-out' }) },
        { weight: 4, arbitrary: fc.constant({ do: 'run' }) },
        { weight: 4, arbitrary: fc.record({ do: fc.constantFrom('undo', 'cancel', ...names) }) },
      ),
    }),
    { minLength: 20, maxLength: 60 },
  );

/** What a finished or unfinished round has paid, worked out from its bets alone. */
function paidIn(table) {
  const hasWon = ({ hand, category, cashedOut }) =>
    category
      ? table.sideOdds.find((odds) => odds.category === category).percent === 100
      : !cashedOut && table.hands[hand].status === 'winner';
  const winners = table.stage === 'river' ? betsOf(table).filter(hasWon) : [];
  const payouts = winners.map((bet) =>
    Math.floor((bet.stakeMinor * Math.round(100 * bet.price)) / 100),
  );
  return payouts.reduce((all, payout) => all + payout, table.cashedOutMinor);
}

/** The start, less the stakes, plus what was paid. `tables` are in the order of play. */
function balanceAfter(startMinor, tables) {
  const rounds = new Map(tables.map((table) => [table.roundId, table]));
  return [...rounds.values()].reduce(
    (all, table) => all - sum(betsOf(table)) + paidIn(table),
    startMinor,
  );
}

/** A server that can restart, and a line to it that can lose a request or its answer. */
function flakyServer() {
  let restarts = 0;
  const server = {
    wallet: localDealer({ ...ALL_ON, seed: 0 }),
    fault: '',
    /** Every table that it has ever answered with. */
    tables: [],
    /** The tables since the last restart. */
    history: [],
    /** The offers that a player has accepted, and the offers that it has paid. */
    accepted: new Set(),
    paid: [],
    restart() {
      server.wallet = localDealer({ ...ALL_ON, seed: ++restarts });
      server.history = [];
    },
    connect: () => ({ load: () => ask('load'), advance: (from) => ask('advance', from) }),
  };
  async function ask(method, from?) {
    const { fault, wallet, history } = server;
    server.fault = '';
    if (fault === 'lose-request') throw new Error('Lost');
    if (fault === 'refuse') throw new HedgeError('refused', 'Not now.');
    const table = await wallet[method](from);
    const last = history.at(-1);
    if (table.cashedOutMinor > last?.cashedOutMinor) {
      server.paid.push(offerOf(last, table.cashedOutMinor - last.cashedOutMinor));
    }
    history.push(table);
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
      const key = keyOf(page.state, event.bet);
      accepted.set(key, (accepted.get(key) ?? 0) + event.bet.stakeMinor);
    }
    if (event.type === 'bets-returned') seen.accountedMinor += event.stakeMinor;
    if (event.type === 'refused') seen.accountedMinor += event.refusal.droppedMinor ?? 0;
  });
  return seen;
}

function act(seen, step) {
  const { store } = seen.page;
  const end = () => seen.runs--;
  if (step.do === 'bet') store.request('place-bet', { ...step.selection, stakeMinor: step.stake });
  if (step.do === 'undo') store.request('undo-bet');
  if (step.do === 'cancel') store.request('cancel-bets', { hand: 0 });
  if (step.do === 'look') store.pageShown({ fromCache: true });
  if (['run', 'cash-out', 'refresh'].includes(step.do)) {
    seen.runs++;
    store.request(step.do).then(end, (error) => (expect(error.name).to.equal('HedgeError'), end()));
  }
}

/** A bet is settled at the river, or when it is cashed out. */
const settledPartOf = (table) =>
  table.stage === 'river'
    ? table
    : { ...table, bets: table.bets.filter((bet) => bet.cashedOut), sideBets: [] };

/** Accepted stakes that the page's table does not hold, and that the dealer has not settled. */
function unplacedMinor({ page, accepted }, finished) {
  const placed = new Map();
  const tables = new Map([...finished, page.state].map((table) => [roundOf(table), table]));
  for (const table of tables.values()) {
    for (const bet of betsOf(table)) {
      const key = keyOf(table, bet);
      placed.set(key, (placed.get(key) ?? 0) + bet.stakeMinor);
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
    let cashOuts = 0;
    const play = async (script) => {
      const server = flakyServer();
      const open = () => watch(openStore({ dealer: server.connect(), isExternal: true }));
      const tabs = [open(), open()];
      const check = async () => {
        await nextTask();
        const finished = server.tables.map(settledPartOf);
        expect((await server.wallet.load()).balanceMinor).to.equal(
          balanceAfter(10_000, server.history),
        );
        expect([...server.accepted], 'it pays only accepted offers').to.include.members(
          server.paid,
        );
        for (const seen of tabs) {
          expect([seen.runs, seen.page.state.busy]).to.eql([0, false]);
          if (!seen.page.store.snapshot.hasTable) continue;
          expect(unplacedMinor(seen, finished)).to.be.at.most(seen.accountedMinor);
          for (const [reason, dropped] of seen.page.refusals()) if (dropped) reasons.add(reason);
        }
      };
      for (const { tab, step, isRushed } of script) {
        const { page } = tabs[tab];
        if (step.do === 'cash-out') server.accepted.add(offerOf(page.state));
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
        const { balanceMinor, pendingMinor } = page.state;
        expect(placeOf(page.state)).to.eql(placeOf(table));
        expect([balanceMinor + pendingMinor, sum(betsOf(page.state)) - pendingMinor]).to.eql([
          table.balanceMinor,
          sum(betsOf(table)),
        ]);
      }
      cashOuts += server.paid.length;
      await check();
    };
    await fc.assert(fc.asyncProperty(steps(...names), play), { seed: 9, numRuns: 150 });
    expect([...reasons]).to.include.members(['moved-on', 'dealer']);
    expect(cashOuts).to.be.above(20);
  });

  it('DE-3 with reloads, Back and new limits, no stage is played twice and the money adds up', async () => {
    let [mostStages, cashOuts, sideBets] = [0, 0, 0];
    const play = async (script) => {
      const storage = tabStorage();
      const played = [];
      const open = () => {
        const page = openStore(
          { persist: 'tab', local: { ...ALL_ON, startingBalance: 1000 } },
          storage,
        );
        page.onEvent((event) => event.type === 'stage-ended' && played.push(event.table));
        return watch(page);
      };
      // One tab shows one page at a time: these are its last two.
      const pages = [open(), open()];
      for (const { tab, step, isRushed } of script) {
        act(pages[tab], step);
        await nextTask();
        const local = { ...ALL_ON, startingBalance: 1000, maxBet: isRushed ? 20 : 100 };
        if (step.do === 'limits') pages[tab].page.set({ local });
        if (step.do === 'reload') pages[tab] = open();
        const { state, netMinor } = pages[tab].page.store.snapshot;
        expect([pages[tab].runs, state.balanceMinor]).to.eql([0, 100_000 + netMinor]);
      }
      const stages = played.map(({ roundId, stage }) => `${roundId} ${stage}`);
      expect(new Set(stages).size).to.equal(stages.length);
      const { balanceMinor, pendingMinor } = open().page.state;
      expect(balanceMinor + pendingMinor).to.equal(balanceAfter(100_000, played));
      cashOuts += played.filter((table) => table.cashedOutMinor).length;
      sideBets += played.filter((table) => table.sideBets.length).length;
      mostStages = Math.max(mostStages, stages.length);
    };
    const script = steps('reload', 'look', 'limits', 'refresh');
    await fc.assert(fc.asyncProperty(script, play), { seed: 3, numRuns: 100 });
    expect(mostStages).to.be.above(8);
    expect(Math.min(cashOuts, sideBets)).to.be.above(20);
  });
});
