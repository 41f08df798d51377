import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findFolderOf, makePrivateFolder, startServer } from './database-process.js';
import { freePort } from './free-port.js';
import { installDebianPackages } from './set-up.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folders = versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin'));
  return findFolderOf(['initdb', 'postgres'], folders);
}

/** @returns {string | undefined} The folder of PostgreSQL's programs, if they are or can be installed. */
export function installPostgres() {
  if (!findPrograms()) installDebianPackages(['postgresql']);
  return findPrograms();
}

/**
 * Starts a private PostgreSQL server in a temporary folder. It listens only on loopback.
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function startPostgres() {
  const programs = installPostgres();
  if (!programs) throw new Error('PostgreSQL is missing: install it, with initdb on the PATH.');
  const folder = makePrivateFolder();

  const password = randomUUID();
  writeFileSync(join(folder.cwd, 'password'), password);
  const init = '-D data -U hedge -E UTF8 --pwfile password --auth scram-sha-256 --no-sync';
  const made = spawnSync(join(programs, 'initdb'), init.split(' '), folder);
  if (made.status !== 0) throw new Error(`initdb failed: ${made.error ?? made.stderr}`);

  const port = await freePort();
  const settings = `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories=`.split(' ');
  const program = join(programs, 'postgres');
  const stop = await startServer(program, settings, folder, 'ready to accept connections');
  return { url: `postgres://hedge:${password}@127.0.0.1:${port}/postgres`, stop };
}
