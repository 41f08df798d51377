import type { Outcome } from '../../game/outcome.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { standingsOf, type Standing } from '../../poker/standing.js';
import { winnersOf } from '../../race/race.js';
import type { HandSnapshot } from './hand-snapshots.js';

/** Standings are cached for each snapshot, because every render asks for them. */
const standings = new WeakMap<HandSnapshot, (Standing | undefined)[]>();

/**
 * Returns the poker hand that a runner holds, compared with the hands that have not folded. It
 * returns `undefined` if a card of the runner or the board is unknown, or if it folded before the
 * river.
 */
export function standingAt(snapshot: HandSnapshot, lane: number): Standing | undefined {
  if (!standings.has(snapshot)) {
    const { hands, board } = snapshot.race;
    if (board.includes(FACE_DOWN)) return undefined;
    const isKnown = (cards: readonly string[]): boolean => !cards.includes(FACE_DOWN);
    const staying = hands.filter((cards, at) => isKnown(cards) && !snapshot.folded[at]);
    const contested = staying.length ? standingsOf(staying, board) : [];
    const each = hands.map((cards, at) =>
      snapshot.folded[at] === 'river' && isKnown(cards)
        ? standingsOf([cards], board)[0]
        : contested[staying.indexOf(cards)],
    );
    standings.set(snapshot, each);
  }
  return standings.get(snapshot)?.[lane];
}

/** Returns the cards that win a showdown, so that the race can highlight them. */
export function outcomeAt(snapshot: HandSnapshot): Pick<Outcome, 'cards'> | null {
  if (snapshot.ending !== 'showdown') return null;
  const cards = winnersOf(snapshot.race).flatMap(
    (lane) => standingAt(snapshot, lane)?.best.cards ?? [],
  );
  return cards.length ? { cards } : null;
}
