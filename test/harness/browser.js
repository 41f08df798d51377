import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/browsers/launch-options.js';

/** @returns {Promise<import('puppeteer-core').Browser>} */
export const launchChromium = () => puppeteer.launch(chromiumOptions());

/**
 * Collects a page's console errors, console warnings and uncaught exceptions.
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
    // The browser requests the icon even if the page does not link to one.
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
 * Waits for a selector by polling. By default Puppeteer checks again only when the light DOM
 * changes, so it misses an element that is added to a shadow root later.
 * @param {import('puppeteer-core').Page | import('puppeteer-core').Frame} frame
 * @param {string} selector
 */
export function waitInShadow(frame, selector) {
  // Puppeteer supports `polling` here, though its types do not list it.
  const options = { polling: 50, timeout: 30_000 };
  return frame.waitForSelector(selector, options);
}
