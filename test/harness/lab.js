import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { fromRoot } from '../../scripts/root.js';
import { serve } from '../../scripts/static-server.js';
import { launchChromium, openPage } from './browser.js';

/** Opening a window keeps Chromium's own processes busy for a while. That would slow the page. */
async function untilIdle(browser) {
  const session = await browser.target().createCDPSession();
  let before = NaN;
  for (let look = 0; look < 25; look++) {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const seconds = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    if (Math.abs(seconds - before) < 0.025) break;
    before = seconds;
    await wait(200);
  }
  await session.detach();
}

/**
 * Serves an empty page that loads the game from `/dist/`.
 * @param {Record<string, string>} [folders] More folders by URL prefix, or another `/dist/`.
 */
export const serveBuild = (folders) =>
  serve({ '/': fromRoot('test/harness/empty-page'), '/dist/': fromRoot('dist'), ...folders });

/**
 * Starts Chromium and a server for taking measurements.
 * @param {Record<string, string>} [folders] Passed to `serveBuild`.
 */
export async function openLab(folders) {
  const browser = await launchChromium();
  const server = await serveBuild(folders);
  return {
    browser,
    url: server.url,

    /**
     * Calls `use` with a page in a new process, so nothing is cached or compiled yet. A console
     * error or an uncaught exception fails the measurement.
     */
    async withPage(use, { url = server.url, viewport } = {}) {
      const context = await browser.createBrowserContext();
      try {
        const { page, problems } = await openPage(context, url, viewport);
        await untilIdle(browser);
        const result = await use(page);
        assert.deepEqual(problems, []);
        return result;
      } finally {
        await context.close();
      }
    },

    async close() {
      await browser.close();
      await server.close();
    },
  };
}

/** Puts the markup on the page, and resolves when its games are ready and painted. */
export const mount = (page, markup) =>
  page.evaluate(async (html) => {
    document.body.innerHTML = html;
    await Promise.all([...document.querySelectorAll('hedge-game')].map((g) => g.updateComplete));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }, markup);
