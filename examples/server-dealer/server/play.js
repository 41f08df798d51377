import { randomUUID } from 'node:crypto';
import { HedgeError, localDealer } from 'hedge-elements/game';
import { lockTable, readTable, saveStage } from './players.js';

/** @import { Advance } from 'hedge-elements/game' */
/** @import { Services } from './start.js' */

/**
 * The player's table, under today's limits.
 * @param {Services} services
 * @param {string} playerId
 */
export async function load({ database, houseRules }, playerId) {
  const stored = await readTable(database, playerId);
  const table = await localDealer({ ...houseRules, resume: stored }).load();
  return { ...table, netMinor: stored.netMinor };
}

/**
 * Takes the stakes, deals and pays, or does nothing at all.
 * @param {Services} services
 * @param {string} playerId
 * @param {Advance} from As the page sent it. The dealer checks every field, bet and price.
 */
export function advance({ database, houseRules }, playerId, from) {
  return database.transaction(async (sql) => {
    const before = await lockTable(sql, playerId);
    const dealer = localDealer({ ...houseRules, resume: before, newRoundId: randomUUID });
    const after = await dealer.advance(from);
    if (after.stage === 'idle') throw new HedgeError('refused', 'That table has closed.');
    // A repeated or late request names a stage that has been left, and so deals nothing.
    if (after.stage === before.stage) return { ...after, netMinor: before.netMinor };
    return saveStage(sql, playerId, before, after);
  });
}
