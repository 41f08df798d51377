import { randomUUID } from 'node:crypto';
import { HedgeError, localDealer } from 'hedge-elements/game';
import { lockTable, readTable, saveStage } from './players.js';

/** @import { Advance } from 'hedge-elements/game' */
/** @import { Services } from './start.js' */

/**
 * Returns the player's stored table, with the current house limits applied.
 * @param {Services} services
 * @param {string} playerId
 */
export async function load({ database, houseRules }, playerId) {
  const stored = await readTable(database, playerId);
  const table = await localDealer({ ...houseRules, resume: stored }).load();
  return { ...table, netMinor: stored.netMinor };
}

/**
 * Takes the stakes, deals the next stage and pays any win, in one transaction. If any step fails,
 * nothing changes.
 * @param {Services} services
 * @param {string} playerId
 * @param {Advance} from The request body, which is not trusted. The dealer validates all of it.
 */
export function advance({ database, houseRules }, playerId, from) {
  return database.transaction(async (sql) => {
    const before = await lockTable(sql, playerId);
    const dealer = localDealer({ ...houseRules, resume: before, newRoundId: randomUUID });
    const after = await dealer.advance(from);
    if (after.stage === 'idle') throw new HedgeError('refused', 'That table has closed.');
    // A repeated or late request names an earlier stage. It deals nothing, so nothing is saved.
    if (after.stage === before.stage) return { ...after, netMinor: before.netMinor };
    return saveStage(sql, playerId, before, after);
  });
}
