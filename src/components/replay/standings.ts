import type { Outcome } from '../../game/outcome.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { standingsOf, type Standing } from '../../poker/standing.js';
import { winnersOf } from '../../race/race.js';
import type { Position } from './positions.js';

const standings = new WeakMap<Position, (Standing | undefined)[]>();

/** What a known hand holds against those still in. One that folded early is not shown what it missed. */
export function standingAt(position: Position, lane: number): Standing | undefined {
  if (!standings.has(position)) {
    const { hands, board } = position.race;
    const isKnown = (cards: readonly string[]): boolean => !cards.includes(FACE_DOWN);
    const staying = hands.filter((cards, at) => isKnown(cards) && !position.folded[at]);
    const contested = staying.length ? standingsOf(staying, board) : [];
    const each = hands.map((cards, at) =>
      position.folded[at] === 'river'
        ? standingsOf([cards], board)[0]
        : contested[staying.indexOf(cards)],
    );
    standings.set(position, each);
  }
  return standings.get(position)?.[lane];
}

/** A showdown's winning cards, for the race to mark. */
export function outcomeAt(position: Position): Pick<Outcome, 'cards'> | null {
  if (position.ending !== 'showdown') return null;
  return {
    cards: winnersOf(position.race).flatMap((lane) => standingAt(position, lane)?.best.cards ?? []),
  };
}
