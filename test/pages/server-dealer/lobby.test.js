import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { load, newPlayer, playTo } from '../../harness/server-example-client.js';
import { newDataFolder, startProcess } from '../../harness/server-example-process.js';
import { fromRoot, launchChromium, openPage, playRound, serve } from '../support/index.js';
import { gameIn, openLobby, untilText } from './support/lobby.js';
import { DEAL, HOUSE_RULES, openSites } from './support/sites.js';

let browser, sites, page, problems, frame;

const inGame = (action, ...values) => frame.$eval('hedge-game', action, ...values);
const run = () => inGame((game) => game.run());
const press = (where, name) => where.locator(`::-p-aria(${name}[role="button"])`).click();

async function enter(player, { site = sites, viewport, motion } = {}) {
  ({ page, problems } = await openLobby(browser, site, player, viewport));
  frame = await gameIn(page, motion);
}

async function depositHundred() {
  await page.locator('#open-cashier').click();
  await press(page, 'Add to my balance');
}

/** Moves the frame's clock on, as if this long had been played. */
const playFor = (minutes) =>
  frame.evaluate((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, minutes * 60_000);

describe("the server example's lobby", () => {
  before(async () => {
    browser = await launchChromium();
    sites = await openSites();
  });

  after(async () => {
    await browser?.close();
    await sites?.close();
  });

  afterEach(async () => {
    sites.houseRules = { ...HOUSE_RULES, ...DEAL };
    await page.close();
  });

  it('DE-4 a newcomer deposits and plays in a frame on another site, with no cookie', async () => {
    sites.houseRules = HOUSE_RULES;
    await enter();
    await untilText(page, '#balance', '£0.00');
    await untilText(page, '#notice-text', /balance is empty/);
    await depositHundred();
    await untilText(page, '#balance', '£100.00');
    await untilText(page, '#notice-text', '');
    await playRound(frame);
    await page.waitForSelector('#rounds li');
    assert.notEqual(new URL(frame.url()).hostname, new URL(page.url()).hostname);
    assert.deepEqual(await browser.cookies(), []);
    assert.deepEqual(problems, []);
  });

  it('DE-4 shows a deposit to an emptied wallet, and to one with money left', async () => {
    await enter(await newPlayer(sites, 10_000));
    await run();
    assert.equal(await inGame((game) => game.bet(0, 10_000)), true);
    for (let stage = 0; stage < 3; stage++) await run();
    await untilText(page, '#balance', '£0.00');
    for (const total of ['£100.00', '£200.00']) {
      await depositHundred();
      await untilText(page, '#balance', total);
    }
    assert.equal(await inGame((game) => game.state.balanceMinor), 20_000);
  });

  it('GA-14 hears a refusal, and offers a deposit if that would help', async () => {
    await enter(await newPlayer(sites, 500));
    await run();
    assert.equal(await inGame((game) => game.bet(0, 600)), false);
    await untilText(page, '#notice-text', /balance is too low/);
    await untilText(page, '#notice-action', 'Deposit');
  });

  it('GA-2 a deposit during the race gives away no win', async () => {
    const player = await newPlayer(sites, 1000);
    await playTo(sites, player, 'turn');
    await enter(player, { motion: 'full' });
    await inGame(async (game) => {
      game.bet(1, 100);
      game.closest('hedge-provider').paused = true;
      game.run();
      await new Promise((started) => game.addEventListener('hedge-stage-start', started));
    });
    await depositHundred();
    await page.waitForSelector('#cashier:not([open])');
    await untilText(page, '#balance', '£9.00');
    assert.equal(await page.$('#rounds li'), null);
    await frame.$eval('hedge-provider', (provider) => (provider.paused = false));
    await untilText(page, '#balance', '£114.82');
    await untilText(page, '#rounds .result', '+£4.82');
  });

  it('RE-4 opens a past round in the replay', async () => {
    const player = await newPlayer(sites, 1000);
    const { board } = await playTo(sites, player, 'river', 100);
    await enter(player);
    await untilText(page, '#rounds .board', 'A♥3♠9♥4♦5♥');
    await page.click('#rounds button');
    await page.waitForSelector('#replay[open] hedge-replay:defined');
    await page.waitForFunction(() => document.querySelector('hedge-replay').stage === 'hole');
    assert.deepEqual(await page.$eval('hedge-replay', (replay) => replay.record.board), board);
    await press(page, 'Close');
    await page.waitForFunction(() => document.querySelector('hedge-replay').paused);
    assert.deepEqual(problems, []);
  });

  it('TH-3 shows the time played, and a reminder pauses the game until it is answered', async () => {
    await enter(await newPlayer(sites, 1000));
    await run();
    const isPaused = () => frame.$eval('hedge-provider', (provider) => provider.paused);
    assert.ok(await frame.$eval('.clock', (clock) => clock.assignedSlot && clock.offsetWidth));
    await page.select('#reminder-minutes', '15');
    await playFor(14);
    await untilText(frame, '#clock', /^14:\d\d$/);
    assert.equal(await isPaused(), false);

    await playFor(1);
    await untilText(frame, '#reminder-text', /playing for 15 minutes/);
    assert.equal(await isPaused(), true);
    assert.equal(await inGame((game) => game.bet(0, 100)), false);
    await press(frame, 'Keep playing');
    await frame.waitForFunction(() => !document.querySelector('hedge-provider').paused);
    assert.equal(await inGame((game) => game.bet(0, 100)), true);
    await run();

    await playFor(15);
    await press(frame, 'Leave the table');
    await press(page, 'Back to the table');
    frame = await gameIn(page);
    await untilText(frame, '#clock', /^0:\d\d$/);
    assert.equal(await inGame(({ state }) => `${state.stage} ${state.balanceMinor}`), 'flop 900');
  });

  for (const [width, height] of [
    [360, 640],
    [667, 375],
    [1280, 720],
  ]) {
    it(`LA-2 the whole game is in view at ${width} × ${height}`, async () => {
      await enter(await newPlayer(sites, 1000), { viewport: { width, height } });
      await run();
      const overflow = ({ scrollWidth, scrollHeight }) => [
        scrollWidth - innerWidth,
        scrollHeight - innerHeight,
      ];
      assert.deepEqual(await frame.$eval('html', overflow), [0, 0]);
      assert.equal((await page.$eval('html', overflow))[0], 0);
      assert.ok(
        await page.$eval('#game', (game) => game.getBoundingClientRect().bottom <= innerHeight),
      );
    });
  }

  it('GU-8 axe finds nothing in the lobby or its cashier', async () => {
    const player = await newPlayer(sites, 1000);
    await playTo(sites, player, 'river', 100);
    await enter(player);
    await page.waitForSelector('#rounds li');
    await page.evaluate(readFileSync(fromRoot('node_modules/axe-core/axe.min.js'), 'utf8'));
    const violations = () =>
      page.evaluate(async () =>
        (await window.axe.run({ iframes: false, preload: false })).violations.map(({ id }) => id),
      );
    assert.deepEqual(await violations(), []);
    await page.click('#open-cashier');
    assert.deepEqual(await violations(), []);
  });

  it('DE-4 the lobby and the game each heed the other alone', async () => {
    const player = await newPlayer(sites, 1000);
    await enter(player);
    await untilText(page, '#balance', '£10.00');
    /** Posts to its own window, and waits until every listener has had it. */
    const postToSelf = (message) =>
      new Promise((heard) => {
        addEventListener('message', ({ source }) => source === window && heard());
        postMessage(message, '*');
      });
    await page.evaluate(postToSelf, { type: 'balance', balanceMinor: 1 });
    assert.equal(await page.$eval('#balance', ({ textContent }) => textContent), '£10.00');
    await frame.evaluate(postToSelf, { type: 'start', token: (await newPlayer(sites)).gameToken });
    await inGame((game) => game.refresh());
    await run();
    assert.equal((await load(sites, player)).stage, 'hole');
  });

  it('DE-4 no other site may frame the game', async (test) => {
    const other = await serve(fromRoot('examples/server-dealer/public/lobby'));
    test.after(other.close);
    ({ page, problems } = await openPage(browser, `${other.url}icon.svg`));
    await page.evaluate((src) => {
      const inner = document.createElementNS('http://www.w3.org/1999/xhtml', 'iframe');
      document.documentElement.replaceWith(Object.assign(inner, { src }));
      return new Promise((loaded) => (inner.onload = () => loaded()));
    }, sites.dealerOrigin);
    assert.equal(await page.frames()[1].$('hedge-game'), null);
  });

  it('DE-5 says when the server is down, and plays on once it is back', async (test) => {
    const DATA_FOLDER = newDataFolder();
    let server = await startProcess({ DATA_FOLDER });
    test.after(async () => {
      await server.stop();
      rmSync(DATA_FOLDER, { recursive: true });
    });
    await enter(await newPlayer(server, 5000), { site: server });
    await run();
    await inGame((game) =>
      game.bet(
        game.state.hands.findIndex((hand) => hand.price),
        2500,
      ),
    );
    await server.stop();
    assert.equal(await inGame((game) => game.run().catch((error) => error.code)), 'dealer-failed');
    await depositHundred();
    await untilText(page, '#deposit-error', /cannot be reached/);

    const [PORT, DEALER_PORT] = [server.lobbyOrigin, server.dealerOrigin].map(
      (url) => new URL(url).port,
    );
    server = await startProcess({ DATA_FOLDER, PORT, DEALER_PORT });
    await press(page, 'Add to my balance');
    await page.waitForSelector('#cashier:not([open])');
    await press(frame, 'Try again');
    await frame.waitForFunction(() => document.querySelector('hedge-game').state.stage === 'flop');
    await untilText(page, '#balance', '£125.00');
    await page.click('#open-cashier');
    await untilText(page, '#deposit-error', '');
    await untilText(page, '#notice-text', '');
  });
});
