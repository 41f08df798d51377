import { randomUUID } from 'node:crypto';
import { HedgeError, localDealer } from 'hedge-elements/game';
import { addProof, readPlayer, saveStage } from './players.js';

/** @import { Advance, Table } from 'hedge-elements/game' */
/** @import { Player } from './players.js' */
/** @import { Services } from './start.js' */

/**
 * Returns the player's stored table, with the current house limits applied.
 * @param {Services} services
 * @param {Player} player
 * @returns {Promise<Table>}
 */
export async function load(services, player) {
  const { database, houseRules } = services;
  const stored = player.table;
  if (houseRules.secret && !stored.proof) {
    // The table is older than the secret. Store its first commitment before the player sees it.
    await addProof(database, player.id, (await localDealer(houseRules).load()).proof);
    return load(services, await readPlayer(database, player.id));
  }
  const table = await localDealer({ ...houseRules, resume: stored }).load();
  return { ...table, netMinor: stored.netMinor };
}

/**
 * Pays any cash out, takes the stakes, deals the next stage and pays any win. All of that is saved
 * together, or not at all.
 * @param {Services} services
 * @param {Player} player
 * @param {Advance} from The request body, which is not trusted. The dealer validates all of it.
 * @returns {Promise<Table>}
 */
export async function advance(services, player, from) {
  const { database, houseRules } = services;
  const before = player.table;
  const dealer = localDealer({ ...houseRules, resume: before, newRoundId: randomUUID });
  const after = await dealer.advance(from);
  if (after.stage === 'idle') throw new HedgeError('refused', 'That table has closed.');
  // A repeated or late request names an earlier stage. It deals nothing, so nothing is saved.
  if (after.stage === before.stage) return { ...after, netMinor: before.netMinor };
  const saved = await saveStage(database, player, after);
  // If another request has changed the table or the wallet in the meantime, start again.
  return saved ?? advance(services, await readPlayer(database, player.id), from);
}
