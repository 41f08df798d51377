import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { createHandler } from '../../examples/server-dealer/handler.js';
import { launchChromium, openPage, playRound } from './support/index.js';

/** The server knows the whole board from the start, so it has something to leak. Hand 1 wins. */
const DEAL = { fixedHands: 'AcAd KhQh 7c2d', fixedBoard: 'Ah 3s 9h 4d 5h' };
const STAGES = ['idle', 'hole', 'flop', 'turn', 'river'];
const UNSEEN = { idle: 5, hole: 5, flop: 2, turn: 1, river: 0 };
/** 100 on the winner and 50 on a loser at each stage; the winner's prices are 4.99, 3.66 and 5.82. */
const STAKE = 150;
const WINS = { hole: 499, flop: 366, turn: 582 };

let browser, server, url, handler, page, problems;
/** Stands between the next advance and the server. */
let nextFault;
/** Every table that the server has sent, as text. */
let replies;

/** Lets the server do its work, and hands over its reply unsent. */
function commit(request, response) {
  return new Promise((resolve) => {
    const end = response.end.bind(response);
    response.end = (body) => resolve({ body, end });
    handler(request, response);
  });
}

function listen(request, response) {
  if (!request.url.startsWith('/api/')) return handler(request, response);
  const end = response.end.bind(response);
  response.end = (body) => {
    replies.push(String(body));
    return end(body);
  };
  if (request.url !== '/api/advance' || !nextFault) return handler(request, response);
  const fault = nextFault;
  nextFault = undefined;
  fault(request, response);
}

/** Resolves with whatever `fault` gives, once it has met the next advance. */
const onNextAdvance = (fault) =>
  new Promise((resolve) => (nextFault = (...exchange) => resolve(fault(...exchange))));

const inGame = (action, ...values) => page.$eval('hedge-game', action, ...values);
const shown = () => inGame((game) => game.state);
const held = () => page.evaluate(() => fetch('api/table').then((response) => response.json()));
const canBet = () => inGame((game) => game.bet(1, 10));
const run = () =>
  inGame((game) =>
    game
      .run()
      .then(() => 'ran')
      .catch((error) => error.code),
  );
const runButton = (label) => page.locator(`::-p-aria(${label}[role="button"])`);

/** Waits for the table to load, and has every sequence end at once. */
async function sitDown() {
  await page.waitForFunction(() => document.querySelector('hedge-game').state?.balanceMinor);
  await inGame((game) => {
    const provider = document.createElement('hedge-provider');
    provider.motion = 'none';
    game.replaceWith(provider);
    provider.append(game);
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
  assert.deepEqual(await page.evaluate(() => window.errors), [code]);
  assert.equal(await canBet(), false);
  await inGame((game) => game.cancelBets());
  assert.deepEqual(await shown(), before);
  await runButton('Try again').click();
  await page.waitForFunction(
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
    onNextAdvance((_, response) => response.writeHead(500).end('Down for a moment'));
    await failThenRetry('dealer-failed');
  },

  async 'a reply lost after the server committed'() {
    // Cut short rather than never begun, or the browser would send the request again by itself.
    onNextAdvance(async (request, response) => {
      await commit(request, response);
      response.write('{', () => response.destroy());
    });
    await failThenRetry('dealer-failed');
  },

  async 'malformed JSON'() {
    onNextAdvance(async (request, response) => {
      const { body, end } = await commit(request, response);
      end(body.slice(0, -20));
    });
    await failThenRetry('dealer-failed');
  },

  async 'JSON that is no table'() {
    onNextAdvance(async (request, response) => (await commit(request, response)).end('{"ok":1}'));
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
    await page.waitForSelector(`hedge-game >>> .message::-p-text(${reason})`);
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
  const { busy, ...position } = await shown();
  const table = await held();
  assert.equal(busy, false);
  assert.deepEqual({ ...table, ...position }, table);
  return table;
}

function expectNoLaterCard(stage) {
  const unseen = DEAL.fixedBoard.split(' ').slice(5 - UNSEEN[stage]);
  assert.ok(replies.length);
  for (const reply of replies.splice(0)) {
    for (const card of unseen) assert.ok(!reply.includes(card), `${card} at ${stage}: ${reply}`);
  }
}

describe('the server dealer example', () => {
  before(async () => {
    browser = await launchChromium();
    server = createServer(listen);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    url = `http://127.0.0.1:${server.address().port}/`;
  });

  after(async () => {
    await browser.close();
    server.close();
    server.closeAllConnections();
  });

  beforeEach(async () => {
    handler = createHandler(DEAL);
    nextFault = undefined;
    replies = [];
    ({ page, problems } = await openPage(browser, url));
    await sitDown();
  });

  afterEach(() => page.close());

  it('DE-4 plays a shuffled round with the mouse, under a strict policy', async () => {
    handler = createHandler();
    await reload();
    await playRound(page);
    await expectAgreement();
    assert.deepEqual(problems, []);
  });

  for (const [name, fault] of Object.entries(FAULTS)) {
    for (const faultyStage of STAGES) {
      it(`DE-5 ${name} at ${faultyStage} costs nothing and pays once`, async () => {
        let balanceMinor = 10_000;
        for (const [index, stage] of STAGES.entries()) {
          await placeBets(stage);
          expectNoLaterCard(stage);
          if (stage === faultyStage) await fault(stage);
          else assert.equal(await run(), 'ran');

          if (WINS[stage]) balanceMinor -= STAKE;
          if (stage === 'turn') balanceMinor += WINS.hole + WINS.flop + WINS.turn;
          const table = await expectAgreement();
          assert.equal(table.stage, STAGES[index + 1] ?? 'hole');
          assert.equal(table.roundId, stage === 'river' ? 2 : 1);
          assert.equal(table.balanceMinor, balanceMinor);
        }
      });
    }
  }

  it('DE-5 starts afresh when the server has forgotten the table', async () => {
    await run();
    await placeBets('hole');
    handler = createHandler(DEAL);
    await run();
    await page.waitForSelector('hedge-game >>> .message::-p-text(That table has closed)');
    assert.equal((await expectAgreement()).stage, 'idle');
  });

  it('DE-4 shows a wallet that the server has refilled', async () => {
    await run();
    assert.equal(await inGame((game) => game.bet(0, 10_000)), true);
    for (let stage = 0; stage < 3; stage++) await run();
    assert.equal((await shown()).balanceMinor, 0);
    await page.click('#refill');
    await page.waitForFunction(() => document.querySelector('hedge-game').state.balanceMinor);
    assert.equal((await expectAgreement()).balanceMinor, 10_000);
  });

  it('DE-4 keeps visitors apart, and turns away requests that it cannot read', async () => {
    await run();
    assert.equal((await (await fetch(`${url}api/table`)).json()).stage, 'idle');
    for (const [type, body, status] of [
      ['text/plain', '{"roundId":0,"stage":"idle","bets":[],"handCount":3}', 400],
      ['application/json', '{"roundId":', 400],
      ['application/json', 'null', 400],
      ['application/json', ' '.repeat(300_000), 413],
    ]) {
      const headers = { 'Content-Type': type };
      const response = await fetch(`${url}api/advance`, { method: 'POST', headers, body });
      assert.equal(response.status, status, await response.text());
    }
  });
});
