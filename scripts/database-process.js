// What the tests' PostgreSQL and PgBouncer have in common.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

/** @typedef {{ cwd: string, env: NodeJS.ProcessEnv, uid?: number, gid?: number }} PrivateFolder */

/**
 * @param {string[]} programs
 * @param {string[]} otherFolders Where to look after the `PATH`.
 * @returns {string | undefined} The first folder that has all the programs.
 */
export const findFolderOf = (programs, otherFolders) =>
  [...(process.env.PATH ?? '').split(delimiter), ...otherFolders].find((folder) =>
    programs.every((name) => existsSync(join(folder, name))),
  );

/**
 * Makes a temporary folder. Both programs refuse to run as root, so root runs them as `nobody`.
 * @returns {PrivateFolder} The options with which to spawn a program in that folder.
 */
export function makePrivateFolder() {
  const options = { cwd: mkdtempSync(join(tmpdir(), 'hedge-database-')), env: { LC_ALL: 'C' } };
  if (process.getuid?.() !== 0) return options;
  const idOf = (/** @type {string} */ flag) => Number(spawnSync('id', [flag, 'nobody']).stdout);
  const [uid, gid] = [idOf('-u'), idOf('-g')];
  chownSync(options.cwd, uid, gid);
  return { ...options, uid, gid };
}

/**
 * Starts a server, and waits until it logs `readyText`. Its folder is removed when it stops.
 * @param {string} program
 * @param {string[]} args
 * @param {PrivateFolder} folder
 * @param {string} readyText
 * @returns {Promise<() => Promise<void>>} A function that stops the server.
 */
export async function startServer(program, args, folder, readyText) {
  const server = spawn(program, args, folder);
  const exited = once(server, 'exit').then(() => rmSync(folder.cwd, { recursive: true }));
  let log = '';
  await new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => {
      if ((log += text).includes(readyText)) resolve(undefined);
    });
    exited.then(() => reject(new Error(`${program} stopped: ${log}`)), reject);
  });
  server.stderr.removeAllListeners('data').resume();
  return async () => {
    server.kill('SIGINT');
    await exited;
  };
}
