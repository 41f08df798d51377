import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/browsers/launch-options.js';

/** @returns {Promise<import('puppeteer-core').Browser>} */
export const launchChromium = () => puppeteer.launch(chromiumOptions());

/**
 * Collects what a clean page never shows: console errors and warnings, and uncaught exceptions.
 * Chromium reports failed requests and policy violations as console errors.
 * @param {import('puppeteer-core').Page} page
 * @returns {string[]} A list that grows as the page runs.
 */
export function collectProblems(page) {
  /** @type {string[]} */
  const problems = [];
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('console', (message) => {
    const { url = '' } = message.location();
    // The browser asks for the icon unprompted.
    if (!['error', 'warn'].includes(message.type()) || url.endsWith('/favicon.ico')) return;
    problems.push(
      message.text().startsWith('Failed to load') ? `${message.text()} ${url}` : message.text(),
    );
  });
  return problems;
}

/**
 * @param {import('puppeteer-core').Browser | import('puppeteer-core').BrowserContext} browser
 * @param {string} url
 * @param {import('puppeteer-core').Viewport} [viewport]
 */
export async function openPage(browser, url, viewport = { width: 1024, height: 900 }) {
  const page = await browser.newPage();
  const problems = collectProblems(page);
  await page.setViewport(viewport);
  await page.goto(url);
  return { page, problems };
}

/**
 * Left to itself, Puppeteer looks again only when the light DOM changes, and so misses whatever
 * comes late to a shadow root.
 * @param {import('puppeteer-core').Page | import('puppeteer-core').Frame} frame
 * @param {string} selector
 */
export function waitInShadow(frame, selector) {
  // It honours `polling` here, though its types leave that out.
  const options = { polling: 50, timeout: 30_000 };
  return frame.waitForSelector(selector, options);
}
