import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findFolderOf, makePrivateFolder, startServer } from './database-process.js';
import { freePort } from './free-port.js';
import { installDebianPackages } from './set-up.js';

const findFolder = () => findFolderOf(['pgbouncer'], ['/usr/sbin']);

/** @returns {string | undefined} The folder of PgBouncer's program, if it is or can be installed. */
export function installPgBouncer() {
  if (!findFolder()) installDebianPackages(['pgbouncer']);
  return findFolder();
}

/**
 * Starts a private PgBouncer in transaction mode. It listens only on loopback. Its pool is smaller
 * than that of the example, so each transaction can run on a different connection.
 * @param {string} postgresUrl A server from `startPostgres`.
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function startPgBouncer(postgresUrl) {
  const programs = installPgBouncer();
  if (!programs) throw new Error('PgBouncer is missing: install it, with pgbouncer on the PATH.');
  const folder = makePrivateFolder();
  const url = new URL(postgresUrl);
  const port = await freePort();
  writeFileSync(join(folder.cwd, 'users.txt'), `"${url.username}" "${url.password}"\n`);
  writeFileSync(
    join(folder.cwd, 'pgbouncer.ini'),
    [
      '[databases]',
      `* = host=${url.hostname} port=${url.port}`,
      '[pgbouncer]',
      'pool_mode = transaction',
      'default_pool_size = 6',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = scram-sha-256',
      'auth_file = users.txt',
      '',
    ].join('\n'),
  );
  const program = join(programs, 'pgbouncer');
  const stop = await startServer(program, ['pgbouncer.ini'], folder, 'process up');
  url.port = String(port);
  return { url: url.href, stop };
}
