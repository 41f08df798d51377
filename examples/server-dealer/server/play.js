import { randomUUID } from 'node:crypto';
import { HedgeError, localDealer } from 'hedge-elements/game';
import { addProof, readTable, saveStage } from './players.js';

/** @import { Advance, Table } from 'hedge-elements/game' */
/** @import { Services } from './start.js' */

/**
 * Returns the player's stored table, with the current house limits applied.
 * @param {Services} services
 * @param {string} playerId
 * @returns {Promise<Table>}
 */
export async function load(services, playerId) {
  const { database, houseRules } = services;
  const { table: stored } = await readTable(database, playerId);
  if (houseRules.secret && !stored.proof) {
    // The table is older than the secret. Store its first commitment before the player sees it.
    await addProof(database, playerId, (await localDealer(houseRules).load()).proof);
    return load(services, playerId);
  }
  const table = await localDealer({ ...houseRules, resume: stored }).load();
  return { ...table, netMinor: stored.netMinor };
}

/**
 * Pays any cash out, takes the stakes, deals the next stage and pays any win. All of that is saved
 * together, or not at all.
 * @param {Services} services
 * @param {string} playerId
 * @param {Advance} from The request body, which is not trusted. The dealer validates all of it.
 * @returns {Promise<Table>}
 */
export async function advance(services, playerId, from) {
  const { database, houseRules } = services;
  const before = await readTable(database, playerId);
  const dealer = localDealer({ ...houseRules, resume: before.table, newRoundId: randomUUID });
  const after = await dealer.advance(from);
  if (after.stage === 'idle') throw new HedgeError('refused', 'That table has closed.');
  // A repeated or late request names an earlier stage. It deals nothing, so nothing is saved.
  if (after.stage === before.table.stage) return { ...after, netMinor: before.table.netMinor };
  const saved = await saveStage(database, playerId, before, after);
  // If another request has changed the table or the wallet in the meantime, start again.
  return saved ?? advance(services, playerId, from);
}
