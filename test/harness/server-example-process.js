import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installServerExample, SERVER_EXAMPLE } from '../../scripts/server-example.js';
import { scratchFolder } from './scratch.js';

installServerExample();

/** Imports one of the example's server modules. A static import would run before the install. */
export const importExample = (path) =>
  import(pathToFileURL(join(SERVER_EXAMPLE, 'server', path)).href);

export const newDataFolder = () => mkdtempSync(join(tmpdir(), 'hedge-example-'));

/**
 * Copies a release's own example, ready to run on that release's build. It borrows the database
 * drivers of the present example.
 * @param {string} release A folder from `buildRelease`.
 * @returns {string} A folder for `startProcess`.
 */
export function releasedExample(release) {
  const folder = scratchFolder();
  cpSync(join(release, 'examples/server-dealer'), folder, { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(release, join(folder, 'node_modules/hedge-elements'));
  for (const name of ['pg', '@electric-sql']) {
    symlinkSync(join(SERVER_EXAMPLE, 'node_modules', name), join(folder, 'node_modules', name));
  }
  return folder;
}

/**
 * Runs `server.js` with these settings and no others, on free ports unless they say otherwise. If
 * it does not start, the error's `output` and `status` say how it ended.
 */
export async function startProcess(settings, folder = SERVER_EXAMPLE) {
  const child = spawn(process.execPath, [join(folder, 'server.js')], {
    env: { PORT: '0', ...settings },
  });
  const closed = once(child, 'close');
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  const [lobbyOrigin, dealerOrigin] = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const origins = (output += text).match(/http:\/\/[\w.]+:\d+(?=\/)/g);
      if (origins?.length === 2) resolve(origins);
    });
    closed.then(([status]) => reject(Object.assign(new Error(output), { output, status })));
  });
  return {
    lobbyOrigin,
    dealerOrigin,
    output: () => output,
    /** @returns {Promise<number | null>} The exit status. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
