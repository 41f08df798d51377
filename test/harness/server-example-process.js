import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installServerExample, SERVER_EXAMPLE } from '../../scripts/server-example.js';

installServerExample();

/** Imports one of the example's server modules. A static import would run before the install. */
export const importExample = (path) =>
  import(pathToFileURL(join(SERVER_EXAMPLE, 'server', path)).href);

export const newDataFolder = () => mkdtempSync(join(tmpdir(), 'hedge-example-'));

/**
 * Runs `server.js` with these settings and no others, on free ports unless they say otherwise. If
 * it does not start, the error's `output` and `status` say how it ended.
 */
export async function startProcess(settings) {
  const child = spawn(process.execPath, [join(SERVER_EXAMPLE, 'server.js')], {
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
