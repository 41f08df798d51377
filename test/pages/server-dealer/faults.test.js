import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { load, newPlayer } from '../../harness/server-example-client.js';
import { launchChromium, waitInShadow } from '../support/index.js';
import { gameIn, openLobby } from './support/lobby.js';
import { DEAL, openSites } from './support/sites.js';

const STAGES = ['idle', 'hole', 'flop', 'turn', 'river'];
const UNSEEN = { idle: 5, hole: 5, flop: 2, turn: 1, river: 0 };
/** 100 on the winner and 50 on a loser at each stage; the winner's prices are 4.99, 3.66 and 5.82. */
const STAKE = 150;
const WINS = { hole: 499, flop: 366, turn: 582 };

let browser, sites, player, page, frame;
/** Stands between the next advance and the server. */
let nextFault;
/** Every table that the server has sent, as text. */
let replies;

/** Lets the server do its work, and hands over its reply unsent. */
function commit(dealer, request, response) {
  return new Promise((resolve) => {
    const end = response.end.bind(response);
    response.end = (body) => {
      // A fault may send a body of another length.
      response.removeHeader('Content-Length');
      resolve({ body: String(body), end });
    };
    dealer(request, response);
  });
}

function intercept(dealer, request, response) {
  if (!request.url.startsWith('/api/')) return dealer(request, response);
  const end = response.end.bind(response);
  response.end = (body) => {
    replies.push(String(body));
    return end(body);
  };
  if (request.method !== 'POST' || !nextFault) return dealer(request, response);
  const fault = nextFault;
  nextFault = undefined;
  fault(dealer, request, response);
}

/** Resolves with whatever `fault` gives, once it has met the next advance. */
const onNextAdvance = (fault) =>
  new Promise((resolve) => (nextFault = (...exchange) => resolve(fault(...exchange))));

const inGame = (action, ...values) => frame.$eval('hedge-game', action, ...values);
const shown = () => inGame((game) => game.state);
const held = () => load(sites, player);
const canBet = () => inGame((game) => game.bet(1, 10));
const run = () =>
  inGame((game) =>
    game
      .run()
      .then(() => 'ran')
      .catch((error) => error.code),
  );
const runButton = (label) => frame.locator(`::-p-aria(${label}[role="button"])`);

const untilSaid = (words) => waitInShadow(frame, `hedge-game >>> ::-p-text(${words})`);

/** Waits for the table to load, and has every sequence end at once. */
async function sitDown() {
  frame = await gameIn(page);
  await inGame((game) => {
    window.errors = [];
    game.addEventListener('hedge-error', ({ detail }) => window.errors.push(detail.code));
  });
}

async function reload() {
  await page.reload();
  await sitDown();
}

async function placeBets(stage) {
  if (!WINS[stage]) return;
  assert.deepEqual(await inGame((game) => [game.bet(1, 100), game.bet(0, 50)]), [true, true]);
}

/** The run fails and freezes the table, and the player's retry gets through. */
async function failThenRetry(code) {
  const before = await shown();
  assert.equal(await run(), code);
  assert.deepEqual(await frame.evaluate(() => window.errors), [code]);
  assert.equal(await canBet(), false);
  await inGame((game) => game.cancelBets());
  assert.deepEqual(await shown(), before);
  await runButton('Try again').click();
  await frame.waitForFunction(
    (stage, { state } = document.querySelector('hedge-game')) =>
      state.stage !== stage && !state.busy,
    {},
    before.stage,
  );
}

/** Each leaves the game one stage on. The stage’s bets have been placed. */
const FAULTS = {
  async 'a slow reply'(stage) {
    const committed = onNextAdvance(commit);
    const running = run();
    const { body, end } = await committed;
    await runButton('Waiting…').wait();
    assert.equal((await shown()).stage, stage);
    assert.equal(await canBet(), false);
    end(body);
    assert.equal(await running, 'ran');
  },

  async 'a 500'() {
    onNextAdvance((_dealer, _request, response) =>
      response.writeHead(500).end('Down for a moment'),
    );
    await failThenRetry('dealer-failed');
  },

  async 'a reply lost after the server committed'() {
    // Cut short rather than never begun, or the browser would send the request again by itself.
    onNextAdvance(async (dealer, request, response) => {
      await commit(dealer, request, response);
      response.write('{', () => response.destroy());
    });
    await failThenRetry('dealer-failed');
  },

  async 'malformed JSON'() {
    onNextAdvance(async (dealer, request, response) => {
      const { body, end } = await commit(dealer, request, response);
      end(body.slice(0, -20));
    });
    await failThenRetry('dealer-failed');
  },

  async 'JSON that is no table'() {
    onNextAdvance(async (dealer, request, response) =>
      (await commit(dealer, request, response)).end('{"ok":1}'),
    );
    await failThenRetry('bad-table');
  },

  async 'a repeated request'() {
    await inGame((game) => {
      const { dealer } = game;
      const { advance } = dealer;
      dealer.advance = async (...request) => {
        dealer.advance = advance;
        await Promise.all([advance(...request), advance(...request)]);
        return advance(...request);
      };
    });
    assert.equal(await run(), 'ran');
  },

  async 'a refusal'(stage) {
    // The page slips in a bet at a price of its own, which the server must catch.
    await inGame((game) => {
      const { dealer } = game;
      const { advance } = dealer;
      dealer.advance = (from, options) => {
        dealer.advance = advance;
        const forged = { stage: from.stage, hand: 1, stakeMinor: 100, price: 50 };
        return advance({ ...from, bets: [...from.bets, forged] }, options);
      };
    });
    const before = await held();
    await run();
    const reason = WINS[stage]
      ? 'price of that hand has changed'
      : 'Betting on that hand is closed';
    await untilSaid(reason);
    assert.deepEqual(await held(), before);
    await expectAgreement();
    await placeBets(stage);
    assert.equal(await run(), 'ran');
  },

  async 'a reload before Run'(stage) {
    await reload();
    await expectAgreement();
    await placeBets(stage);
    assert.equal(await run(), 'ran');
  },

  async 'a reload after the server committed'() {
    const committed = onNextAdvance(commit);
    await inGame((game) => void game.run().catch(() => {}));
    await committed;
    await reload();
  },
};

async function expectAgreement() {
  const { busy, pendingMinor, ...position } = await shown();
  const table = await held();
  assert.deepEqual({ busy, pendingMinor }, { busy: false, pendingMinor: 0 });
  assert.deepEqual({ ...table, ...position }, table);
  return table;
}

function expectNoLaterCard(stage) {
  const unseen = DEAL.fixedBoard.split(' ').slice(5 - UNSEEN[stage]);
  assert.ok(replies.length);
  // A round's id is hexadecimal, and may spell a card by chance.
  for (const reply of replies.splice(0).map((text) => text.replace(/"[\da-f-]{36}"/, ''))) {
    for (const card of unseen) assert.ok(!reply.includes(card), `${card} at ${stage}: ${reply}`);
  }
}

describe("the server example's game, when things go wrong", () => {
  before(async () => {
    browser = await launchChromium();
    sites = await openSites(intercept);
  });

  after(async () => {
    await browser?.close();
    await sites?.close();
  });

  beforeEach(async () => {
    nextFault = undefined;
    replies = [];
    player = await newPlayer(sites, 10_000);
    ({ page } = await openLobby(browser, sites, player));
    await sitDown();
  });

  afterEach(() => page.close());

  for (const [name, fault] of Object.entries(FAULTS)) {
    for (const faultyStage of STAGES) {
      it(`DE-5 ${name} at ${faultyStage} costs nothing and pays once`, async () => {
        let balanceMinor = 10_000;
        const roundIds = [];
        for (const [index, stage] of STAGES.entries()) {
          await placeBets(stage);
          expectNoLaterCard(stage);
          if (stage === faultyStage) await fault(stage);
          else assert.equal(await run(), 'ran');

          if (WINS[stage]) balanceMinor -= STAKE;
          if (stage === 'turn') balanceMinor += WINS.hole + WINS.flop + WINS.turn;
          const table = await expectAgreement();
          assert.equal(table.stage, STAGES[index + 1] ?? 'hole');
          roundIds.push(table.roundId);
          assert.equal(table.balanceMinor, balanceMinor);
          assert.equal(table.netMinor, balanceMinor - 10_000);
        }
        assert.deepEqual(
          roundIds.map((id) => roundIds.indexOf(id)),
          [0, 0, 0, 0, 4],
        );
      });
    }
  }

  it('DE-5 starts afresh when the server has forgotten the table', async () => {
    const idle = await held();
    await run();
    await placeBets('hole');
    await sites.database.query('update players set game_table = $1', [idle]);
    await run();
    await untilSaid('That table has closed');
    assert.equal((await expectAgreement()).stage, 'idle');
  });
});
