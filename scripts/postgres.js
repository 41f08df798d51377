import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort } from './free-port.js';
import { installDebianPackages } from './set-up.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

/** @returns {string | undefined} The folder of PostgreSQL's programs, if they are or can be installed. */
export function installPostgres() {
  if (!findPrograms()) installDebianPackages(['postgresql']);
  return findPrograms();
}

/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (/** @type {string} */ flag) => Number(spawnSync('id', [flag, 'nobody']).stdout);
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/**
 * Starts a private PostgreSQL server in a temporary folder. It listens only on loopback.
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function startPostgres() {
  const programs = installPostgres();
  if (!programs) throw new Error('PostgreSQL is missing: install it, with initdb on the PATH.');
  const folder = mkdtempSync(join(tmpdir(), 'hedge-postgres-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };

  const password = randomUUID();
  writeFileSync(join(folder, 'password'), password);
  const init = '-D data -U hedge -E UTF8 --pwfile password --auth scram-sha-256 --no-sync';
  const made = spawnSync(join(programs, 'initdb'), init.split(' '), options);
  if (made.status !== 0) throw new Error(`initdb failed: ${made.error ?? made.stderr}`);

  const port = await freePort();
  const settings = `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories=`;
  const server = spawn(join(programs, 'postgres'), settings.split(' '), options);
  const exited = once(server, 'exit').then(() => rmSync(folder, { recursive: true }));
  let log = '';
  await new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => {
      if ((log += text).includes('ready to accept connections')) resolve(undefined);
    });
    exited.then(() => reject(new Error(`PostgreSQL stopped: ${log}`)));
  });
  server.stderr.removeAllListeners('data').resume();

  return {
    url: `postgres://hedge:${password}@127.0.0.1:${port}/postgres`,
    async stop() {
      server.kill('SIGINT');
      await exited;
    },
  };
}
