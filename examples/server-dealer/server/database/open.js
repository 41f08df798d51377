import { readFile } from 'node:fs/promises';

/**
 * @typedef {object} Sql
 * @property {(text: string, values?: unknown[]) => Promise<{ rows: any[] }>} query
 */

/**
 * @typedef {object} Database
 * @property {Sql['query']} query Runs one statement by itself.
 * @property {(script: string) => Promise<unknown>} exec Runs several statements as one transaction.
 * @property {<Result>(work: (sql: Sql) => Promise<Result>) => Promise<Result>} transaction
 *   Commits if `work` resolves, and rolls back if it throws.
 * @property {() => Promise<void>} close
 */

/** The migrations in order. Each runs only if the table or function that it creates is missing. */
const MIGRATIONS = [
  { file: '1-wallets.sql', creates: 'players' },
  { file: '2-cash-out-and-secret.sql', creates: 'default_secret' },
  { file: '3-play-functions.sql', creates: 'save_stage' },
];

/**
 * Brings a new or an older database up to date. The lock makes this safe when several processes
 * start together. In your own server, use your usual migration tool instead.
 * @param {Database} database
 */
async function migrate(database) {
  for (const { file, creates } of MIGRATIONS) {
    const script = await readFile(new URL(`migrations/${file}`, import.meta.url), 'utf8');
    await database.exec(`
      select pg_advisory_xact_lock(hashtext('hedge-elements schema'));
      do $migration$ begin
        if to_regclass('${creates}') is null and to_regproc('${creates}') is null then ${script} end if;
      end $migration$`);
  }
}

/**
 * Connects to a PostgreSQL server if there is a URL, or else starts PGlite. Both run the same SQL.
 * @param {{ databaseUrl?: string, dataFolder: string }} config
 * @returns {Promise<Database>}
 */
export async function openDatabase({ databaseUrl, dataFolder }) {
  const database = databaseUrl
    ? (await import('./postgres.js')).openPostgres(databaseUrl)
    : await (await import('./pglite.js')).openPglite(dataFolder);
  try {
    await migrate(database);
    return database;
  } catch (cause) {
    await database.close();
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (cause);
    throw new Error(`The database is not ready: ${message || code}`, { cause });
  }
}
