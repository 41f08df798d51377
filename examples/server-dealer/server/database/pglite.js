import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

/** @param {number} pid */
function isAnotherProcess(pid) {
  try {
    // Signal 0 does not affect the process. It only checks that the process exists.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Creates a lock file. PGlite does not lock its own folder, and a second process would corrupt it.
 * @param {string} file
 */
async function takeLock(file) {
  if (existsSync(file)) {
    const holder = Number(await readFile(file, 'utf8'));
    if (isAnotherProcess(holder)) {
      throw new Error(
        `Process ${holder} holds ${file}: stop it, or set DATABASE_URL to run more than one.`,
      );
    }
    await rm(file);
  }
  await writeFile(file, String(process.pid), { flag: 'wx' });
}

/**
 * Creates the database, which takes a few seconds. It is built in a temporary folder and then
 * renamed, so that Ctrl+C cannot leave an incomplete database behind.
 * @param {string} folder
 */
async function createDatabase(folder) {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/**
 * Starts PGlite, which is PostgreSQL running inside this process. It needs no installation, and it
 * runs one transaction at a time.
 * @param {string} dataFolder
 * @returns {Promise<import('./open.js').Database>}
 */
export async function openPglite(dataFolder) {
  const lockFile = join(dataFolder, 'server.pid');
  const folder = join(dataFolder, 'pglite');
  await mkdir(dataFolder, { recursive: true });
  await takeLock(lockFile);
  if (!existsSync(folder)) await createDatabase(folder);
  const pglite = await PGlite.create(folder);

  return {
    query: (text, values) => pglite.query(text, values),
    exec: (script) => pglite.exec(script),
    transaction: (work) => pglite.transaction(work),
    async close() {
      await pglite.close();
      await rm(lockFile, { force: true });
    },
  };
}
