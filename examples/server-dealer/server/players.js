// This file reads and changes wallets, tables and rounds. The two SQL functions that it calls are
// in database/migrations/3-play-functions.sql.

/** @import { Table } from 'hedge-elements/game' */
/** @import { Sql } from './database/open.js' */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {Table} table The stored table, with the wallet's amounts.
 * @property {string} version The version of the player's row when it was read.
 */

const ROUNDS_LISTED = 50;

/**
 * Removes the balance from a table before it is stored. The balance is kept only in the wallet's
 * columns, so that two copies can never disagree.
 * @param {Table} table
 */
const toStored = (table) => ({ ...table, balanceMinor: undefined, netMinor: undefined });

/**
 * @param {Table} table
 * @param {{ balance_minor: string, net_minor: string }} wallet
 * @returns {Table}
 */
const toTable = (table, wallet) => ({
  ...table,
  balanceMinor: Number(wallet.balance_minor),
  netMinor: Number(wallet.net_minor),
});

/**
 * Creates a player with an empty wallet. The balance in `table` is ignored.
 * @param {Sql} sql
 * @param {Table} table
 * @returns {Promise<string>} The player's id.
 */
export async function createPlayer(sql, table) {
  const { rows } = await sql.query('insert into players (game_table) values ($1) returning id', [
    toStored(table),
  ]);
  return rows[0].id;
}

/** PostgreSQL changes the column `xmin` whenever anything updates the row. */
const SELECT_PLAYER = 'select id, game_table, balance_minor, net_minor, xmin::text from players';

/**
 * @param {any} row
 * @returns {Player}
 */
const toPlayer = (row) => ({ id: row.id, table: toTable(row.game_table, row), version: row.xmin });

/**
 * @param {Sql} sql
 * @param {string} playerId
 */
export async function readPlayer(sql, playerId) {
  const { rows } = await sql.query(`${SELECT_PLAYER} where id = $1`, [playerId]);
  return toPlayer(rows[0]);
}

/**
 * @param {Sql} sql
 * @param {string} hash The hash of a token.
 * @param {string} scope
 * @returns {Promise<Player | undefined>} The token's player, if the token is valid.
 */
export async function findPlayerByToken(sql, hash, scope) {
  const { rows } = await sql.query(
    `${SELECT_PLAYER} where id = (select player_with_token($1, $2))`,
    [hash, scope],
  );
  return rows[0] && toPlayer(rows[0]);
}

/**
 * Gives a table its first proof, unless another request has just done so.
 * @param {Sql} sql
 * @param {string} playerId
 * @param {Table['proof']} proof
 */
export async function addProof(sql, playerId, proof) {
  await sql.query(
    `update players set game_table = jsonb_set(game_table, '{proof}', $2)
     where id = $1 and game_table->'proof' is null`,
    [playerId, proof],
  );
}

/**
 * Lists the money that moved between one stage and the next: a cash out, the stakes and a win.
 * @param {Table} before
 * @param {Table} after
 */
function ledgerEntries(before, { roundId, stage, bets, sideBets, winMinor, cashedOutMinor = 0 }) {
  if (stage === 'hole') return [];
  const prefix = `${roundId}/${before.stage}`;
  const stakes = [...bets, ...(sideBets ?? [])]
    .filter((bet) => bet.stage === before.stage)
    .map((bet) => ({
      kind: 'stake',
      amountMinor: bet.stakeMinor,
      reference: `${prefix}/${'hand' in bet ? bet.hand : bet.category}`,
    }));
  const cashOutMinor = cashedOutMinor - (before.cashedOutMinor ?? 0);
  // `winMinor` includes the round's cash outs, which are in the ledger already.
  const paidAtRiverMinor = stage === 'river' ? winMinor - cashedOutMinor : 0;
  return [
    { kind: 'cash-out', amountMinor: cashOutMinor, reference: prefix },
    ...stakes,
    { kind: 'win', amountMinor: paidAtRiverMinor, reference: roundId },
  ].filter(({ amountMinor }) => amountMinor !== 0);
}

/**
 * Saves a stage: the table, the wallet, the ledger and, at the river, the finished round. This is one
 * statement, so it is also one transaction. It saves nothing if the player's row has changed since
 * it was read.
 * @param {Sql} sql
 * @param {Player} player
 * @param {Table} after
 * @returns {Promise<Table | undefined>} The table, if it was saved.
 */
export async function saveStage(sql, player, after) {
  const entries = ledgerEntries(player.table, after);
  const changeMinor = entries.reduce(
    (sum, { kind, amountMinor }) => sum + (kind === 'stake' ? -amountMinor : amountMinor),
    0,
  );
  const finished = after.stage === 'river' ? after : null;
  const { rows } = await sql.query('select * from save_stage($1, $2, $3, $4, $5, $6)', [
    player.id,
    player.version,
    toStored(after),
    changeMinor,
    JSON.stringify(entries),
    finished,
  ]);
  return rows[0] && toTable(after, rows[0]);
}

/**
 * Adds money to a wallet. Each `depositId` counts only once, so a request is safe to repeat.
 * @param {Sql} sql A transaction.
 * @param {string} playerId
 * @param {{ depositId: string, amountMinor: number }} deposit
 */
export async function saveDeposit(sql, playerId, { depositId, amountMinor }) {
  // Lock the row first. A stage also takes the row before the ledger, so the two cannot deadlock.
  await sql.query('select from players where id = $1 for update', [playerId]);
  await sql.query(
    `with entry as (
       insert into ledger (player_id, kind, amount_minor, reference) values ($1, 'deposit', $2, $3)
       on conflict do nothing returning amount_minor
     )
     update players set balance_minor = balance_minor + entry.amount_minor from entry where id = $1`,
    [playerId, amountMinor, depositId],
  );
  return (await readPlayer(sql, playerId)).table;
}

/**
 * @param {Sql} sql
 * @param {string} playerId
 * @returns {Promise<{ finishedAt: Date, table: Table }[]>} The newest round comes first.
 */
export async function listRounds(sql, playerId) {
  const { rows } = await sql.query(
    `select finished_at, final_table from rounds
     where player_id = $1 order by finished_at desc limit $2`,
    [playerId, ROUNDS_LISTED],
  );
  return rows.map((row) => ({ finishedAt: row.finished_at, table: row.final_table }));
}
