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

/**
 * Creates the tables if they do not exist. The lock makes this safe when several processes start
 * together. In your own server, use your usual migration tool instead.
 * @param {Database} database
 */
async function createTables(database) {
  const schema = await readFile(new URL('schema.sql', import.meta.url), 'utf8');
  await database.exec(`
    select pg_advisory_xact_lock(hashtext('hedge-elements schema'));
    do $$ begin
      if to_regclass('players') is null then ${schema} end if;
    end $$`);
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
    await createTables(database);
    return database;
  } catch (cause) {
    await database.close();
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (cause);
    throw new Error(`The database is not ready: ${message || code}`, { cause });
  }
}
