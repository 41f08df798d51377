// What the picker says about each hand of a session. The records are not validated here, because
// that would be slow for 10,000 hands. A hand is validated when it is chosen.

import { isRecord } from '../../data/is-record.js';
import { readCurrencyCode, sum } from '../../history/amounts.js';
import type { HandRecord } from '../../history/hand-record.js';
import { heroOf } from '../../history/hero.js';
import type { TableFacts } from './recorded-play.js';

export interface HandSummary extends TableFacts {
  readonly heroCards: readonly string[];
  /** The final pot, or 0 if it is unknown. */
  readonly pot: number;
  /** Whether the hero saw the flop or, in a hand with no hero, whether anyone did. */
  readonly sawFlop: boolean;
  readonly hasShowdown: boolean;
}

export const FILTERS = ['all', 'played', 'showdowns', 'biggest'] as const;
export type Filter = (typeof FILTERS)[number];

const listOf = <Item>(value: readonly Item[] | null | undefined): readonly Item[] =>
  Array.isArray(value) ? (value as Item[]) : [];

/** Returns `undefined` for a hand that cannot be read. */
export function summarise(given: unknown): HandSummary | undefined {
  if (!isRecord(given) || !Array.isArray(given.players) || !given.players.every(isRecord)) return;
  const record = given as unknown as HandRecord;
  const { players, bigBlind } = record;
  const hero = players[heroOf(record) ?? -1];
  const boardLength = listOf(record.board).length;
  const amounts = listOf(record.actions).map((action) =>
    action?.type === 'return' ? -action.amount : action?.amount,
  );
  const staying = players.filter(({ folded }) => !folded);
  return {
    heroCards: listOf(hero?.cards).filter((card) => /^[2-9TJQKA][cdhs]$/.test(card)),
    pot: sum(amounts) || sum(players.map(({ won }) => won ?? 0)) || 0,
    sawFlop: boardLength > 0 && hero?.folded !== 'hole',
    hasShowdown: staying.length > 1 && boardLength === 5,
    currency: readCurrencyCode(record.currency),
    bigBlind,
  };
}

/** Returns the indexes of the hands to list, in order. */
export function listHands(records: readonly unknown[], filter: Filter): number[] {
  const all = [...records.keys()];
  if (filter === 'all') return all;
  const summaries = records.map(summarise);
  if (filter === 'played') return all.filter((index) => summaries[index]?.sawFlop);
  if (filter === 'showdowns') return all.filter((index) => summaries[index]?.hasShowdown);
  // A file can mix stakes, and a tournament's blinds rise, so pots are compared in big blinds.
  const sizes = summaries.map((hand) => (hand ? hand.pot / (hand.bigBlind || 1) : -1));
  return all.sort((a, b) => sizes[b]! - sizes[a]!);
}
