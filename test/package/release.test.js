import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { buildRelease, RELEASES, withoutRelease } from '../harness/releases.js';
import { scratchFolder } from '../harness/scratch.js';
import { fromRoot, launchChromium, openPage, playRound, serve } from '../pages/support/index.js';

const DEAL = 'fixed-hands="AcKd QsJs 8h7c" fixed-board="Ah 3s 9s Td 2s"';
const CHOICES = {
  fastPlay: true,
  gameSpeed: 75,
  sound: true,
  fourHands: true,
  potentialWins: false,
  fourColour: true,
  keyboard: true,
};
const BOTH_ORDERS = [
  ['released', 'ours'],
  ['ours', 'released'],
];

/** The pages in each release's `examples` that hold a game. They stand for partners' pages. */
const GAME_PAGES = {
  '5a31371': ['demo', 'html'],
  fa35f95: ['demo', 'html', 'themes/casino.html'],
};
const HAS_REPLAY = ['fa35f95'];
const HAS_WATCH_SPEED = ['fa35f95'];

/** Loads a build's game, and keeps its exports in a global with the build's name. */
const script = (build) => `<script src="/${build}/hedge-elements.iife.js"></script>
  <script>window.${build} = HedgeElements</script>`;

/** Runs in the page. The net result is not part of `state`, so it is read from the screen. */
async function moneyOf(game) {
  await game.updateComplete;
  await new Promise(requestAnimationFrame);
  const { roundId, stage, board, bets, balanceMinor, winMinor } = game.state;
  const figures = game.shadowRoot.querySelector('hedge-balance').shadowRoot.querySelectorAll('dd');
  const net = [...figures].at(-1).textContent.trim();
  return { roundId, stage, board, bets, balanceMinor, winMinor, net };
}

/** Runs in the page. Seeks a replay to its end, and returns the stage that it shows. */
async function seekToEnd(replay) {
  await replay.updateComplete;
  replay.currentTime = replay.duration;
  await replay.updateComplete;
  return replay.stage;
}

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

for (const commit of RELEASES) {
  describe(`beside release ${commit}`, { skip: withoutRelease(commit) }, () => {
    const pages = scratchFolder();
    let site;
    before(async () => {
      const release = buildRelease(commit);
      // The release's examples are copied as they are, and get our build in place of theirs.
      cpSync(join(release, 'examples'), join(pages, 'examples'), { recursive: true });
      const classicScript = 'hedge-elements.iife.js';
      cpSync(fromRoot('dist', classicScript), join(pages, 'examples/html', classicScript));
      site = await serve({
        '/': pages,
        '/as-released/': release,
        '/dist/': fromRoot('dist'),
        '/examples/demo/dist/': fromRoot('dist'),
        '/examples/demo/examples/': join(pages, 'examples'),
        '/ours/': fromRoot('dist'),
        '/released/': join(release, 'dist'),
      });
    });
    after(() => site?.close());

    /** Opens a tab with its own storage. `show` loads markup in it as a new page. */
    async function openTab(t, path) {
      const context = await browser.createBrowserContext();
      t.after(() => context.close());
      const { page, problems } = await openPage(context, path ? site.url + path : 'about:blank');
      let count = 0;
      async function show(markup) {
        writeFileSync(join(pages, `${++count}.html`), `<!doctype html><html lang="en">${markup}`);
        await page.goto(`${site.url}${count}.html`);
      }
      return { page, problems, show };
    }

    for (const name of GAME_PAGES[commit]) {
      it(`its page examples/${name} plays a round on our build`, async (t) => {
        const path = name.endsWith('.html') ? name : `${name}/`;
        const { page, problems } = await openTab(t, `examples/${path}`);
        await playRound(page);
        assert.deepEqual(problems, []);
      });
    }

    if (HAS_REPLAY.includes(commit)) {
      it('its article shows the same replays on our build', async (t) => {
        async function finalStages(path) {
          const { page, problems } = await openTab(t, path);
          const stages = [];
          for (const replay of await page.$$('hedge-replay')) {
            await replay.scrollIntoView();
            await page.waitForFunction(({ duration }) => duration > 0, {}, replay);
            stages.push(await replay.evaluate(seekToEnd));
          }
          assert.deepEqual(problems, []);
          return stages;
        }
        const released = await finalStages('as-released/examples/article/');
        assert.ok(released.includes('river'));
        assert.deepEqual(await finalStages('examples/article/'), released);
      });
    }

    it('DE-3 a table that it saved opens in ours, and pays the same', async (t) => {
      const { page, problems, show } = await openTab(t);
      const game = `<hedge-provider motion="none"><hedge-game persist ${DEAL}></hedge-game></hedge-provider>`;
      const money = () => page.$eval('hedge-game', moneyOf);
      const run = (times) =>
        page.$eval(
          'hedge-game',
          async (game, times) => {
            while (times--) await game.run();
          },
          times,
        );
      const bet = (...args) => page.$eval('hedge-game', (game, args) => game.bet(...args), args);

      // Lose one round. In the next, place one bet that the dealer accepts and one that is pending.
      await show(script('released') + game);
      await run(1);
      await bet(0, 300);
      await run(4);
      await bet(1, 500);
      await run(1);
      await bet(1, 100);
      const saved = await money();
      assert.deepEqual(
        [saved.stage, saved.bets.length, saved.balanceMinor, saved.net],
        ['flop', 2, 9100, '-£9.00'],
      );
      const storage = await page.evaluate(() => ({ ...sessionStorage }));
      await run(2);
      const paid = await money();
      assert.ok(paid.winMinor > 600);

      await show('');
      await page.evaluate((storage) => void Object.assign(sessionStorage, storage), storage);
      await show(script('ours') + game);
      assert.deepEqual(await money(), saved);
      await run(2);
      assert.deepEqual(await money(), paid);
      assert.deepEqual(problems, []);
    });

    for (const [writer, reader] of BOTH_ORDERS) {
      it(`GS-4 settings saved by ${writer} open in ${reader}`, async (t) => {
        const { page, problems, show } = await openTab(t);
        await show(`${script(writer)}<hedge-provider></hedge-provider>`);
        await page.$eval(
          'hedge-provider',
          (node, choices) => node.updateSettings(choices),
          CHOICES,
        );
        await show(`${script(reader)}<hedge-provider></hedge-provider>`);
        const settings = await page.$eval('hedge-provider', (provider) => provider.settings);
        assert.deepEqual(settings, { ...settings, ...CHOICES });
        assert.deepEqual(problems, []);
      });
    }

    for (const [first, second] of BOTH_ORDERS) {
      it(`GU-2 ${first} then ${second} on one page play a round, with the second's dealer`, async (t) => {
        const { page, problems, show } = await openTab(t);
        await show(`${script(first)}${script(second)}
          <hedge-provider fast-play><hedge-game dealer="external"></hedge-game></hedge-provider>
          <script>document.querySelector('hedge-game').dealer = ${second}.localDealer({ seed: 7, cashOut: true, sideBets: true })</script>`);
        assert.ok(await page.evaluate(`customElements.get('hedge-game') === ${first}.HedgeGame`));
        assert.deepEqual((await playRound(page)).winners, [0]);
        assert.deepEqual(problems, []);
      });
    }

    // The game and the replay both define <hedge-card>, so one of them uses the other's.
    for (const [game, replay] of BOTH_ORDERS) {
      if (replay === 'released' && !HAS_REPLAY.includes(commit)) continue;
      const scripts = {
        game: script(game),
        replay: `<script src="/${replay}/hedge-replay.iife.js"></script>`,
      };
      for (const order of [
        ['game', 'replay'],
        ['replay', 'game'],
      ]) {
        // A known limit, listed in the changelog: this release's table calls `flipMoves` on its
        // cards. No later <hedge-card> has that method, so its game must load before the replay.
        if (commit === '5a31371' && order[0] === 'replay') continue;
        it(`GU-2 a game from ${game} works beside a replay from ${replay}, ${order[0]} first`, async (t) => {
          const { page, problems, show } = await openTab(t);
          await show(`${order.map((name) => scripts[name]).join('')}
            <hedge-replay hands="AcKd QsJs" board="Ah 3s 9s Td 2s"></hedge-replay>
            <hedge-provider fast-play><hedge-game ${DEAL}></hedge-game></hedge-provider>`);
          assert.equal(await page.$eval('hedge-replay', seekToEnd), 'river');
          assert.deepEqual((await playRound(page)).winners, [1]);
          assert.deepEqual(problems, []);
        });
      }
    }

    for (const [provider, watcher] of BOTH_ORDERS) {
      if (watcher === 'released' && !HAS_WATCH_SPEED.includes(commit)) continue;
      it(`SP-8 watchSpeed from ${watcher} follows a provider from ${provider}`, async (t) => {
        const { page, problems, show } = await openTab(t);
        await show(`${script(provider)}${script(watcher)}
          <hedge-provider game-speed="50"><p></p></hedge-provider>`);
        const speeds = await page.$eval(
          'hedge-provider',
          async (provider, watcher) => {
            const speeds = [];
            window[watcher].watchSpeed(provider.firstChild, (speed) => speeds.push(speed));
            provider.paused = true;
            await provider.updateComplete;
            return [speeds[0], speeds.at(-1)].map(({ timeScale, paused }) => [timeScale, paused]);
          },
          watcher,
        );
        assert.deepEqual(speeds, [
          [2, false],
          [2, true],
        ]);
        assert.deepEqual(problems, []);
      });
    }
  });
}
