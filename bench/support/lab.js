import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { fromRoot, launchChromium, openPage, serve } from '../../test/pages/support/index.js';

/** A new window keeps Chromium's own processes busy for a while, which would slow the page's. */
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

/** Chromium, and a server on loopback for the built file and the pages. */
export async function openLab() {
  const browser = await launchChromium();
  const server = await serve({ '/': fromRoot('bench/pages'), '/dist/': fromRoot('dist') });
  return {
    browser,
    url: server.url,

    /**
     * Lends a page in a process of its own, with nothing cached or compiled. Any console error or
     * uncaught exception fails the measurement.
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

/** Resolves once the markup's games are ready and have been drawn. */
export const mount = (page, markup) =>
  page.evaluate(async (html) => {
    document.body.innerHTML = html;
    await Promise.all([...document.querySelectorAll('hedge-game')].map((g) => g.updateComplete));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }, markup);

/** What the page holds after collecting its garbage. Heaps are in bytes. */
export async function weigh(page) {
  const session = await page.createCDPSession();
  // Objects that script and DOM share take more than one collection to go.
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { script: usedSize, dom: embedderHeapUsedSize, nodes, listeners: jsEventListeners };
}
