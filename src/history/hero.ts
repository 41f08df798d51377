import type { HandRecord } from './hand-record.js';

/**
 * Returns the index of the hero, who is the player whose history this is. PHH has no field for the
 * hero, so a player named "Hero" counts too.
 */
export function heroOf({ hero, players }: Pick<HandRecord, 'hero' | 'players'>): number | null {
  const named = players.findIndex(({ name }) => name === 'Hero');
  return hero ?? (named < 0 ? null : named);
}
