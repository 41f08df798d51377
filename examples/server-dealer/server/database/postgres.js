import pg from 'pg';

/**
 * The time limits stop a process that hangs from keeping a player's row locked. They are set for
 * each transaction, because a pooler such as PgBouncer refuses settings for a whole connection.
 */
const BEGIN = `begin;
  set local statement_timeout = '10s';
  set local idle_in_transaction_session_timeout = '5s'`;

/** @param {Error} error */
const logLostConnection = (error) => console.error(`Lost a database connection: ${error.message}`);

/**
 * @param {string} connectionString
 * @returns {import('./open.js').Database}
 */
export function openPostgres(connectionString) {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 5000,
    // The client enforces this limit, so it also covers statements outside a transaction.
    query_timeout: 12_000,
  });
  // Without these listeners, a dropped connection would end the process. The pool reconnects.
  pool.on('connect', (client) => client.on('error', logLostConnection));
  pool.on('error', () => {});

  return {
    query: (text, values) => pool.query(text, values),
    exec: (script) => pool.query(script),
    close: () => pool.end(),

    async transaction(work) {
      const client = await pool.connect();
      let isBroken = false;
      try {
        await client.query(BEGIN);
        const result = await work(client);
        await client.query('commit');
        return result;
      } catch (error) {
        await client.query('rollback').catch(() => (isBroken = true));
        throw error;
      } finally {
        client.release(isBroken);
      }
    },
  };
}
