// Records docs/race.webp, the README's animation of one round. It needs ImageMagick's `convert`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from './browsers/launch-options.js';
import { fromRoot } from './root.js';
import { startStopMotion } from './stop-motion.js';

/** The lead changes twice, and the third hand comes from behind to win. */
const DEAL = { 'fixed-hands': 'AcKd QsJs 8h7c', 'fixed-board': 'Qh 6s 9s Kc 5d' };
const FRAME_MS = 70;
const REST_MS = 1300;

const folder = mkdtempSync(join(tmpdir(), 'hedge-race-'));
const browser = await puppeteer.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 880, height: 480 });
  await page.setContent('<!doctype html><html lang="en"><body style="margin: 0">');
  await page.addScriptTag({ path: fromRoot('dist/hedge-elements.iife.js') });
  const film = await page.evaluateHandle(startStopMotion, { ...DEAL, fit: 'contain' });

  /** @type {string[]} Each frame's arguments for `convert`, which counts hundredths of a second. */
  const frames = [];
  /** @param {number} ms */
  async function shoot(ms) {
    const path = /** @type {const} */ (`${join(folder, String(frames.length))}.png`);
    await page.screenshot({ path, optimizeForSpeed: true });
    frames.push('-delay', String(ms / 10), path);
  }

  // The animation starts after the deal, with a bet on the third hand.
  await film.evaluate(async ({ game, startStage, step }) => {
    await startStage();
    while (await step(10_000));
    game.bet(2, 500);
    while (await step(10_000));
  });
  for (let stage = 0; stage < 3; stage++) {
    await shoot(REST_MS);
    await film.evaluate(({ startStage }) => startStage());
    while (await film.evaluate(({ step }, ms) => step(ms), FRAME_MS)) await shoot(FRAME_MS);
  }
  await shoot(2 * REST_MS);
  execFileSync('convert', [...frames, '-loop', '0', '-quality', '55', fromRoot('docs/race.webp')]);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
