import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../free-port.js';
import { requireBrowser } from './find.js';
import { openSession, START_LIMIT_MS } from './webdriver.js';

/**
 * Starts WebKitGTK on a virtual display of its own, with an empty profile.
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
    // Xvfb picks a free display and writes its number to standard output.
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
      // With no GPU, drawing on the CPU is faster than emulating a GPU.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      XDG_CACHE_HOME: profile,
      XDG_CONFIG_HOME: profile,
      XDG_DATA_HOME: profile,
    };
    started.push(spawn(driver, ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' }));
    return await openSession(port, {}, cleanUp);
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
