import { randomBytes } from 'node:crypto';

/** @import { Config } from './config.js' */
/** @import { Sql } from './database/open.js' */

/**
 * Returns the secret in the database. The first process to start creates it, and all others read it.
 * @param {Sql} sql
 * @returns {Promise<string>}
 */
async function readDefaultSecret(sql) {
  await sql.query('insert into default_secret (secret) values ($1) on conflict do nothing', [
    randomBytes(32).toString('hex'),
  ]);
  return (await sql.query('select secret from default_secret')).rows[0].secret;
}

/**
 * Returns the dealer's options for committed deals. The default secret always stays as a fallback,
 * so an operator can set DEALER_SECRET later without breaking a round.
 * @param {Sql} sql
 * @param {Config} config
 */
export async function readSecrets(sql, { secret, fallbackSecrets }) {
  const defaultSecret = await readDefaultSecret(sql);
  return { secret: secret ?? defaultSecret, fallbackSecrets: [...fallbackSecrets, defaultSecret] };
}
