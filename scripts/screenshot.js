// Retakes docs/screenshot.png: the default game, paused on one frame of the flop.
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from './browsers/launch-options.js';
import { fromRoot } from './root.js';

const SEED = '113';
const MS_AFTER_RUN = 1960;

/**
 * Runs in the page. Deals, bets, then starts the flop paused and seeks.
 * @param {string} seed
 * @param {number} time
 */
async function holdMidRace(seed, time) {
  /** @type {any} */
  const provider = Object.assign(document.createElement('hedge-provider'), {
    storage: 'none',
    motion: 'none',
  });
  /** @type {any} */
  const game = Object.assign(document.createElement('hedge-game'), { seed });
  document.body.appendChild(provider).append(game);
  await game.run();
  game.bet(0, 500);
  game.bet(2, 100);

  Object.assign(provider, { motion: 'full', paused: true });
  await provider.updateComplete;
  const started = new Promise((resolve) => game.addEventListener('hedge-stage-start', resolve));
  game.run();
  await started;
  await new Promise(requestAnimationFrame);
  const track = game.shadowRoot.querySelector('hedge-fence-track');
  track.timeline.sequence.seek(time);
  await new Promise(requestAnimationFrame);
}

const browser = await puppeteer.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 800, deviceScaleFactor: 1.5 });
  await page.setContent('<!doctype html><html lang="en"><body style="font-family: sans-serif">');
  await page.addScriptTag({ path: fromRoot('dist/hedge-elements.iife.js') });
  await page.evaluate(holdMidRace, SEED, MS_AFTER_RUN);
  const game = await page.$('hedge-game');
  await game?.screenshot({ path: fromRoot('docs/screenshot.png'), omitBackground: true });
} finally {
  await browser.close();
}
