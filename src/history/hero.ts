import type { HandRecord } from './hand-record.js';

/** Returns the index of the hand's hero. PHH has no field for it, so a player named "Hero" counts too. */
export function heroOf({ hero, players }: Pick<HandRecord, 'hero' | 'players'>): number | null {
  const named = players.findIndex(({ name }) => name === 'Hero');
  return hero ?? (named < 0 ? null : named);
}
