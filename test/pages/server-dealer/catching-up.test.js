import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { newPlayer, playTo } from '../../harness/server-example-client.js';
import { launchChromium, openPage, waitInShadow } from '../support/index.js';
import { gameIn, openLobby, untilText } from './support/lobby.js';
import { COMMITTED_RULES, openSites } from './support/sites.js';

let browser, context, sites;

const press = (where, name) => where.locator(`::-p-aria(${name}[role="button"])`).click();

/** Opens a tab. With no player, it uses whichever account the browser has. */
async function openTab(player) {
  const { page } = await (player
    ? openLobby(context, sites, player)
    : openPage(context, sites.lobbyOrigin));
  const frame = await gameIn(page);
  const inGame = (action) => frame.$eval('hedge-game', action);
  await inGame((game) => {
    window.errors = [];
    game.addEventListener('hedge-error', ({ detail }) => window.errors.push(detail.code));
  });
  return {
    page,
    frame,
    inGame,
    run: () => inGame((game) => game.run()),
    betThree: () =>
      inGame((game) =>
        game.bet(
          game.state.hands.findIndex((hand) => hand.price),
          300,
        ),
      ),
    async depositHundred() {
      await page.bringToFront();
      await page.locator('#open-cashier').click();
      await press(page, 'Add to my balance');
    },
  };
}

describe("the server example's lobby, when it falls behind the server", () => {
  before(async () => {
    browser = await launchChromium();
    sites = await openSites();
    sites.houseRules = COMMITTED_RULES;
  });

  after(async () => {
    await browser?.close();
    await sites?.close();
  });

  beforeEach(async () => (context = await browser.createBrowserContext()));
  afterEach(() => context.close());

  it('DE-4 shows the whole balance after the player leaves with a bet unsent', async () => {
    const tab = await openTab(await newPlayer(sites, 1000));
    await tab.run();
    await tab.betThree();
    await untilText(tab.page, '#balance', '£7.00');
    await tab.frame.$eval('#reminder', (reminder) => reminder.showModal());
    await press(tab.frame, 'Leave the table');
    await untilText(tab.page, '#balance', '£10.00');
  });

  it("DE-6 FA-4 follows a second tab's deposit and round, with no alarm", async () => {
    const first = await openTab(await newPlayer(sites, 1000));
    await first.run();
    await first.betThree();
    const second = await openTab();
    await second.depositHundred();
    await untilText(first.page, '#balance', '£107.00');
    for (let stage = 0; stage < 3; stage++) await second.run();
    await untilText(first.page, '#rounds .result', 'No bet');
    await untilText(first.page, '#balance', '£110.00');

    await Promise.all([first.run(), second.run()]);
    for (const tab of [first, second]) {
      await tab.page.bringToFront();
      while ((await tab.inGame((game) => game.state.stage)) !== 'river') await tab.run();
      assert.deepEqual(await tab.frame.evaluate(() => window.errors), []);
    }
    await first.page.bringToFront();
    await first.frame.locator('hedge-game >>> hedge-settings >>> button').click();
    await waitInShadow(
      first.frame,
      'hedge-game >>> hedge-settings >>> li >>> ::-p-text(Deal verified)',
    );
  });

  it('DE-4 shows a deposit whose answer was lost, and takes the next one as new', async () => {
    const tab = await openTab(await newPlayer(sites, 1000));
    await tab.page.evaluate(() => {
      const { fetch } = window;
      window.fetch = async (...request) => {
        const response = await fetch(...request);
        if (request[0] !== 'api/deposits') return response;
        window.fetch = fetch;
        throw new TypeError('Failed to fetch');
      };
    });
    await tab.depositHundred();
    await untilText(tab.page, '#deposit-error', /cannot be reached/);
    await press(tab.page, 'Close');
    await untilText(tab.page, '#balance', '£110.00');
    await tab.depositHundred();
    await untilText(tab.page, '#balance', '£210.00');
  });

  async function assertFirstTabsShareGuest(test, beforeLoad = () => {}) {
    // Opening an account takes long enough here for the other tab to start too.
    const { transaction } = sites.database;
    const tabs = await Promise.all([
      openPage(context, 'about:blank'),
      openPage(context, 'about:blank'),
    ]);
    const pages = tabs.map(({ page }) => page);
    for (const page of pages) await page.evaluateOnNewDocument(beforeLoad);
    const loaded = Promise.all(
      pages.map((page) =>
        page.goto(sites.lobbyOrigin).then(() =>
          page.waitForFunction(async () => (await navigator.locks.query()).pending.length, {
            polling: 50,
          }),
        ),
      ),
    );
    test.mock.method(sites.database, 'transaction', (work) => loaded.then(() => transaction(work)));
    const countPlayers = async () =>
      (await sites.database.query('select from players')).rows.length;
    const playersBefore = await countPlayers();
    await loaded;
    for (const page of pages) {
      await page.bringToFront();
      await gameIn(page);
      await page.locator('#open-cashier').click();
      await press(page, 'Add to my balance');
      await page.waitForSelector('#cashier:not([open])');
    }
    for (const page of pages) await untilText(page, '#balance', '£200.00');
    assert.equal(await countPlayers(), playersBefore + 1);
  }

  it('DE-4 two first tabs that open together share one guest', (test) =>
    assertFirstTabsShareGuest(test));

  it("DE-4 two first tabs share one guest before either can read the other's storage", (test) =>
    assertFirstTabsShareGuest(test, () => {
      // A browser passes a write on to its other tabs a moment later. Here it never arrives.
      Object.defineProperty(window, 'localStorage', { value: sessionStorage });
    }));

  it("DE-8 shows the server's words when the game's token has expired, and then plays on", async () => {
    const tab = await openTab(await newPlayer(sites, 1000));
    await tab.run();
    await tab.betThree();
    await sites.database.query("update tokens set expires_at = now() where scope = 'game'");
    await tab.frame.evaluate(() => {
      window.renewed = new Promise((resolve) =>
        addEventListener('message', ({ data }) => data.type === 'token' && resolve()),
      );
    });
    await assert.rejects(tab.run(), /401/);
    await waitInShadow(
      tab.frame,
      'hedge-game >>> hedge-message >>> ::-p-text(Your session has ended. Try again)',
    );
    await tab.frame.evaluate(() => window.renewed);
    await tab.run();
    assert.equal(
      await tab.inGame(({ state }) => `${state.stage} ${state.balanceMinor}`),
      'flop 700',
    );
  });

  it('RE-4 says in plain words that the replay did not load, and loads it on a retry', async () => {
    const player = await newPlayer(sites);
    await playTo(sites, player, 'river');
    const { page } = await openTab(player);
    await page.waitForSelector('#rounds button');
    await page.setOfflineMode(true);
    await page.locator('#rounds button').click();
    await untilText(page, '#notice-text', 'The replay could not be loaded. Try again shortly.');
    await page.setOfflineMode(false);
    await page.locator('#notice-action').click();
    await page.waitForSelector('#replay[open] hedge-replay:defined');
  });
});
