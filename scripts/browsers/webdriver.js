import { setTimeout as delay } from 'node:timers/promises';

/**
 * @typedef {object} Session
 * @property {(method: string, path: string, body?: object) => Promise<any>} send A W3C WebDriver
 *   command, with its path relative to the session.
 * @property {() => Promise<void>} close
 */

const COMMAND_LIMIT_MS = 60_000;
export const START_LIMIT_MS = 20_000;

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 */
async function command(method, url, body) {
  const signal = AbortSignal.timeout(COMMAND_LIMIT_MS);
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(url, { method, signal, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (response.ok) return value;
  throw new Error(`The browser refused ${method} ${url}: ${value.error} ${value.message}`);
}

/**
 * Opens a browser through a driver that is starting on loopback.
 * @param {number} port
 * @param {object} capabilities
 * @param {() => unknown} cleanUp Called once the session has closed.
 * @returns {Promise<Session>}
 */
export async function openSession(port, capabilities, cleanUp) {
  const origin = `http://127.0.0.1:${port}`;
  const deadline = Date.now() + START_LIMIT_MS;
  while (!(await command('GET', `${origin}/status`).catch(() => undefined))) {
    if (Date.now() > deadline) throw new Error('The browser’s driver did not start.');
    await delay(50);
  }
  const { sessionId } = await command('POST', `${origin}/session`, { capabilities });
  const session = `${origin}/session/${sessionId}`;
  return {
    send: (method, path, body) => command(method, session + path, body),
    close: () => command('DELETE', session).finally(cleanUp),
  };
}
