import { webkitInput } from '../browsers/webkit-input.js';
import { openWebKit } from '../browsers/webkit-session.js';

/** Runs test files in WebKitGTK, one at a time. A `BrowserLauncher` for @web/test-runner. */
export class WebKitLauncher {
  name = 'WebKit';
  // The runner picks its input commands by this type. Its `webdriver` commands cannot hold a key down.
  type = 'puppeteer';
  concurrency = 1;

  /** @type {import('../browsers/webdriver.js').Session | undefined} */
  #session;
  /** @type {string | undefined} */
  #activeId;

  get #browser() {
    if (!this.#session) throw new Error('WebKit is not running.');
    return this.#session;
  }

  /**
   * @param {string} id
   * @param {string} url
   */
  async startSession(id, url) {
    this.#session ??= await openWebKit();
    this.#activeId = id;
    await this.#browser.send('POST', '/url', { url });
  }

  async stopSession() {
    this.#activeId = undefined;
    await this.#browser.send('DELETE', '/actions');
    await this.#browser.send('POST', '/url', { url: 'about:blank' });
    return {};
  }

  /** @param {string} id */
  isActive(id) {
    return id === this.#activeId;
  }

  getBrowserUrl() {
    return this.#browser.send('GET', '/url');
  }

  getPage() {
    return webkitInput(this.#browser);
  }

  async startDebugSession() {
    throw new Error('WebKit runs on a virtual display. Debug in Chromium or Firefox.');
  }

  async stop() {
    await this.#session?.close();
    this.#session = undefined;
  }
}
