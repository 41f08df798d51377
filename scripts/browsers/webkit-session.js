import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { freePort } from '../free-port.js';
import { requireBrowser } from './find.js';

/**
 * @typedef {object} WebKitSession
 * @property {(method: string, path: string, body?: object) => Promise<any>} send A W3C WebDriver
 *   command, with its path relative to the session.
 * @property {() => Promise<void>} close
 */

const COMMAND_LIMIT_MS = 60_000;
const START_LIMIT_MS = 20_000;

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 */
async function command(method, url, body) {
  const signal = AbortSignal.timeout(COMMAND_LIMIT_MS);
  const response = await fetch(url, { method, signal, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (response.ok) return value;
  throw new Error(`WebKit refused ${method} ${url}: ${value.error} ${value.message}`);
}

/** @param {string} origin */
async function untilListening(origin) {
  const deadline = Date.now() + START_LIMIT_MS;
  while (!(await command('GET', `${origin}/status`).catch(() => undefined))) {
    if (Date.now() > deadline) throw new Error('WebKitWebDriver did not start.');
    await delay(50);
  }
}

/**
 * Starts WebKitGTK on a virtual display of its own, with an empty profile.
 * @returns {Promise<WebKitSession>}
 */
export async function openWebKit() {
  const driver = requireBrowser('webkit');
  const profile = await mkdtemp(join(tmpdir(), 'hedge-webkit-'));
  /** @type {import('node:child_process').ChildProcess[]} */
  const started = [];
  const endProcesses = () => started.forEach((child) => child.kill());
  const cleanUp = async () => {
    process.off('exit', endProcesses);
    endProcesses();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', endProcesses);

  try {
    // Xvfb picks a free display and writes its number to the descriptor given.
    const screen = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'];
    const xvfb = spawn('Xvfb', screen, { stdio: ['ignore', 'pipe', 'ignore'] });
    started.push(xvfb);
    const signal = AbortSignal.timeout(START_LIMIT_MS);
    const [display] = await once(xvfb.stdout, 'data', { signal });

    const port = await freePort();
    const env = {
      ...process.env,
      DISPLAY: `:${parseInt(display)}`,
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      // With no GPU, drawing through an emulated one is slower.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      XDG_CACHE_HOME: profile,
      XDG_CONFIG_HOME: profile,
      XDG_DATA_HOME: profile,
    };
    started.push(spawn(driver, ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' }));
    const origin = `http://127.0.0.1:${port}`;
    await untilListening(origin);

    const { sessionId } = await command('POST', `${origin}/session`, { capabilities: {} });
    const session = `${origin}/session/${sessionId}`;
    return {
      send: (method, path, body) => command(method, session + path, body),
      close: () => command('DELETE', session).finally(cleanUp),
    };
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
