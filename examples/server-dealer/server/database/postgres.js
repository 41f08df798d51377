import pg from 'pg';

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
    statement_timeout: 10_000,
    // A process that hangs must not keep a player's row locked.
    idle_in_transaction_session_timeout: 5000,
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
        await client.query('begin');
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
