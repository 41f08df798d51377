import { createHash, randomBytes } from 'node:crypto';
import { HttpError } from './http.js';
import { findPlayerByToken } from './players.js';

/** @import { Sql } from './database/open.js' */

/** A lobby token identifies a signed-in player. A game token only allows playing the game. */
const LIFETIMES = { lobby: '1 year', game: '12 hours' };

/** @param {string} token */
const hashOf = (token) => createHash('sha256').update(token).digest('hex');

/**
 * @param {Sql} sql
 * @param {string} playerId
 * @param {keyof LIFETIMES} scope
 */
export async function issueToken(sql, playerId, scope) {
  const token = randomBytes(32).toString('base64url');
  await sql.query('delete from tokens where player_id = $1 and expires_at < now()', [playerId]);
  await sql.query(
    `insert into tokens (hash, player_id, scope, expires_at)
     values ($1, $2, $3, now() + $4::interval)`,
    [hashOf(token), playerId, scope, LIFETIMES[scope]],
  );
  return token;
}

/**
 * Returns the player whose bearer token is in the request. The token is the only thing
 * that identifies a player. It is not a cookie, because browsers may block cookies in a frame from
 * another site.
 * @param {Sql} sql
 * @param {import('node:http').IncomingMessage} request
 * @param {keyof LIFETIMES} scope
 */
export async function authenticate(sql, request, scope) {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const player = token && (await findPlayerByToken(sql, hashOf(token), scope));
  if (player) return player;
  const message = 'Your session has ended. Try again, or reload the page.';
  throw new HttpError(401, 'unauthorized', message, { 'WWW-Authenticate': 'Bearer' });
}
