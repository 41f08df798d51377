// This file has all the SQL that reads or changes a wallet, a table or a round.

/** @import { Table } from 'hedge-elements/game' */
/** @import { Sql } from './database/open.js' */

const ROUNDS_LISTED = 50;

/**
 * Removes the balance from a table before it is stored. The balance is kept only in the wallet's
 * columns, so that two copies can never disagree.
 * @param {Table} table
 */
const toStored = (table) => ({ ...table, balanceMinor: undefined, netMinor: undefined });

/**
 * @param {{ game_table: Table, balance_minor: string, net_minor: string }} row
 * @returns {Table}
 */
const toTable = (row) => ({
  ...row.game_table,
  balanceMinor: Number(row.balance_minor),
  netMinor: Number(row.net_minor),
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

/**
 * @param {Sql} sql
 * @param {string} playerId
 */
export async function readTable(sql, playerId) {
  const { rows } = await sql.query('select * from players where id = $1', [playerId]);
  return toTable(rows[0]);
}

/**
 * Reads the table and locks its row. Any other change to it waits until this transaction ends.
 * @param {Sql} sql
 * @param {string} playerId
 */
export async function lockTable(sql, playerId) {
  const { rows } = await sql.query('select * from players where id = $1 for update', [playerId]);
  return toTable(rows[0]);
}

/**
 * Lists the stakes taken and the win paid between one stage and the next.
 * @param {Table} before
 * @param {Table} after
 */
function ledgerEntries(before, { roundId, bets, winMinor }) {
  const stakes = bets
    .filter(({ stage }) => stage === before.stage)
    .map(({ stage, hand, stakeMinor }) => ({
      kind: 'stake',
      amountMinor: stakeMinor,
      reference: `${roundId}/${stage}/${hand}`,
    }));
  return winMinor
    ? [...stakes, { kind: 'win', amountMinor: winMinor, reference: roundId }]
    : stakes;
}

/**
 * Saves a stage. It records the stakes and any win, and updates the wallet and the table. At the
 * river, it also stores the finished round.
 * @param {Sql} sql The transaction that locked the table.
 * @param {string} playerId
 * @param {Table} before
 * @param {Table} after
 */
export async function saveStage(sql, playerId, before, after) {
  let changeMinor = 0;
  for (const { kind, amountMinor, reference } of ledgerEntries(before, after)) {
    await sql.query(
      'insert into ledger (player_id, kind, amount_minor, reference) values ($1, $2, $3, $4)',
      [playerId, kind, amountMinor, reference],
    );
    changeMinor += kind === 'win' ? amountMinor : -amountMinor;
  }
  if (after.stage === 'river') {
    await sql.query('insert into rounds (id, player_id, final_table) values ($1, $2, $3)', [
      after.roundId,
      playerId,
      after,
    ]);
  }
  const { rows } = await sql.query(
    `update players
     set game_table = $2, balance_minor = balance_minor + $3, net_minor = net_minor + $3
     where id = $1 returning *`,
    [playerId, toStored(after), changeMinor],
  );
  return toTable(rows[0]);
}

/**
 * Adds money to a wallet. Each `depositId` counts only once, so a request is safe to repeat.
 * @param {Sql} sql A transaction.
 * @param {string} playerId
 * @param {{ depositId: string, amountMinor: number }} deposit
 */
export async function saveDeposit(sql, playerId, { depositId, amountMinor }) {
  await lockTable(sql, playerId);
  await sql.query(
    `with entry as (
       insert into ledger (player_id, kind, amount_minor, reference) values ($1, 'deposit', $2, $3)
       on conflict do nothing returning amount_minor
     )
     update players set balance_minor = balance_minor + entry.amount_minor from entry where id = $1`,
    [playerId, amountMinor, depositId],
  );
  return readTable(sql, playerId);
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
