import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { chosenEngines } from '../../scripts/browsers/find.js';
import { chromiumOptions, firefoxOptions } from '../../scripts/browsers/launch-options.js';
import { FLUSH } from '../hosts/support/markup.js';
import { fromRoot, serve } from './support/index.js';

// WebKit's driver can neither hide a tab nor collect garbage. test/hosts has stand-ins for it.
const OPTIONS = { chromium: chromiumOptions, firefox: firefoxOptions };

let site;
before(async () => {
  site = await serve({ '/': fromRoot('test/hosts'), '/dist/': fromRoot('dist') });
});
after(() => site?.close());

/** A tab in which `game`, `provider` and `log`, of stages ended and winners, are globals. */
async function openTab(context) {
  const tab = await context.newPage();
  await tab.goto(`${site.url}csp/module.html`);
  await tab.evaluate(() => {
    const [provider, game] = document.querySelectorAll('hedge-provider, hedge-game');
    const log = [];
    game.addEventListener('hedge-stage-end', ({ detail }) => log.push(detail.stage));
    game.addEventListener('hedge-round-end', ({ detail }) => log.push(detail.winners));
    Object.assign(window, { provider, game, log });
  });
  return tab;
}

/** By a timer, because a hidden tab gets no frames. */
const until = (tab, condition) => tab.waitForFunction(condition, { polling: 50 });

/** Starts a deal that would take an hour, so only being hidden can end it. */
async function startLongDeal(tab) {
  await tab.evaluate(`game.style.setProperty('--hedge-duration-stagger', '600s'); void game.run()`);
  await until(tab, `game.shadowRoot.querySelector('hedge-table').getAnimations().length`);
}

async function finishRoundHidden(tab) {
  assert.equal(await tab.evaluate('document.hidden'), true);
  await tab.evaluate(`(async () => { while (game.state.stage !== 'river') await game.run(); })()`);
  assert.deepEqual(await tab.evaluate('log'), ['hole', 'flop', 'turn', 'river', [FLUSH.winner]]);
  assert.deepEqual(await tab.evaluate('problems'), []);
}

for (const engine of chosenEngines().filter((name) => name in OPTIONS)) {
  describe(`real tabs in ${engine}`, () => {
    let browser;
    before(async () => (browser = await puppeteer.launch(OPTIONS[engine]())));
    after(() => browser?.close());

    async function openWindow(t) {
      const context = await browser.createBrowserContext();
      t.after(() => context.close());
      return context;
    }

    async function hide(tab) {
      await (await tab.browserContext().newPage()).bringToFront();
      await until(tab, 'document.hidden');
    }

    it('DU-2 a tab hidden in mid-deal ends the deal, and plays on unseen', async (t) => {
      const tab = await openTab(await openWindow(t));
      await startLongDeal(tab);
      await hide(tab);
      await until(tab, `game.state.stage === 'hole' && !game.state.busy`);
      await finishRoundHidden(tab);
    });

    it('DU-2 a paused deal stays frozen in a hidden tab, and ends when the pause does', async (t) => {
      const tab = await openTab(await openWindow(t));
      await startLongDeal(tab);
      await tab.evaluate('provider.paused = true');
      await hide(tab);
      assert.deepEqual(await tab.evaluate('[game.state.stage, game.state.busy]'), ['idle', true]);
      await tab.evaluate('provider.paused = false');
      await finishRoundHidden(tab);
    });

    it('GS-4 two tabs on one profile stay in step, and neither undoes the other', async (t) => {
      const context = await openWindow(t);
      const [first, second] = [await openTab(context), await openTab(context)];
      await second.evaluate('provider.updateSettings({ gameSpeed: 60 })');
      await until(first, 'provider.resolved.gameSpeedScalar === 0.6');
      await first.evaluate('provider.updateSettings({ fastPlay: true })');
      await until(second, 'provider.resolved.playSpeed === 0.5');

      const third = await openTab(context);
      for (const tab of [first, second, third]) {
        assert.equal(await tab.evaluate('provider.resolved.timeScale'), 0.5 / 0.6);
      }
      await hide(third);
      for (const tab of [first, second]) await finishRoundHidden(tab);
    });

    if (engine !== 'chromium') return;

    it('GU-6 of 100 games removed in mid-deal, none stays in memory', async (t) => {
      const tab = await openTab(await openWindow(t));
      await tab.evaluate(async () => {
        const nextTask = () => new Promise((resolve) => setTimeout(resolve));
        window.mounted = [new WeakRef(window.game)];
        for (let mount = 0; mount < 100; mount++) {
          const game = window.provider.appendChild(window.game.cloneNode());
          window.mounted.push(new WeakRef(game));
          game.run();
          await nextTask();
          game.remove();
        }
      });
      // Lit's templates share one tree walker, and the browser keeps its last layout: renew both.
      await tab.evaluate(`provider.motion = 'none'; game.run()`);
      await tab.evaluate(
        'new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))',
      );
      await (await tab.createCDPSession()).send('HeapProfiler.collectGarbage');
      const kept = await tab.evaluate('mounted.flatMap((ref, at) => (ref.deref() ? [at] : []))');
      assert.deepEqual(kept, [0], 'only the game still on the page');
      await hide(tab);
      await finishRoundHidden(tab);
    });
  });
}
