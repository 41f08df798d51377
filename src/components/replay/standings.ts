import type { Outcome } from '../../game/outcome.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { standingsOf, type Standing } from '../../poker/standing.js';
import type { HandSnapshot } from './hand-snapshots.js';

/** Standings are cached for each snapshot, because every render asks for them. */
const standings = new WeakMap<HandSnapshot, (Standing | undefined)[]>();

/**
 * Returns the poker hand that a player holds, compared with the hands that have not folded. It
 * returns `undefined` if a card of the player or the board is face down, or if the player folded
 * before the river.
 */
export function standingAt(snapshot: HandSnapshot, player: number): Standing | undefined {
  if (!standings.has(snapshot)) {
    const { seats, board } = snapshot;
    if (board.includes(FACE_DOWN)) return undefined;
    const staying = seats.filter(({ cards, folded }) => cards && !folded);
    const hands = staying.map(({ cards }) => cards!);
    const contested = hands.length ? standingsOf(hands, board) : [];
    const each = seats.map((seat) =>
      seat.folded === 'river' && seat.cards
        ? standingsOf([seat.cards], board)[0]
        : contested[staying.indexOf(seat)],
    );
    standings.set(snapshot, each);
  }
  return standings.get(snapshot)?.[player];
}

/** Returns the cards that win a showdown, so that the race can highlight them. */
export function outcomeAt(snapshot: HandSnapshot): Pick<Outcome, 'cards'> | null {
  if (snapshot.ending !== 'showdown') return null;
  const cards = snapshot.seats.flatMap(({ hasWon }, player) =>
    hasWon ? (standingAt(snapshot, player)?.best.cards ?? []) : [],
  );
  return cards.length ? { cards } : null;
}
