// Works out what the reader knows about each player at one point in a hand.

import type { ActionRecord, Street } from '../../history/hand-record.js';
import { MAX_HANDS, MIN_HANDS } from '../../input/hand-limits.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { potShares } from '../../poker/equity.js';
import type { Result } from './hand-outline.js';
import type { ReplayedHand } from './replayed-hand.js';

export type Reveal = 'all' | 'showdown';

export interface Seat {
  /** The lane of the player's horse, if the player has one. */
  readonly lane: number | undefined;
  /** The hole cards, or `null` while they are face down. */
  readonly cards: readonly string[] | null;
  /** The street on which the player folded, or `null` if the player has not folded yet. */
  readonly folded: Street | null;
  readonly hasMucked: boolean;
  readonly hasWon: boolean;
  /** The player's share of the pot, from 0 to 100, or `null` if none is shown. */
  readonly share: number | null;
}

interface Progress {
  readonly board: readonly string[];
  /** The actions so far. */
  readonly actions: readonly ActionRecord[];
  /** The result, once the hand has reached its end. */
  readonly result: Result | undefined;
  /** The index of the player in each lane. */
  readonly runners: readonly number[];
  readonly reveal: Reveal;
}

type KnownCards = Omit<Seat, 'share'>;

/** Most actions change no share, so the calculated shares are cached for each hand. */
const calculated = new WeakMap<ReplayedHand, Map<string, number[]>>();

/**
 * Calculates the share of each face-up hand that is still in. Face-up cards that were folded or
 * mucked cannot come on the board. Face-down cards are ignored, so the shares reveal nothing about
 * them.
 */
function sharesOf(
  hand: ReplayedHand,
  seats: readonly KnownCards[],
  { board, reveal }: Progress,
): (number | null)[] {
  const staying = seats.filter(({ folded, hasMucked }) => !folded && !hasMucked);
  const known = staying.filter(({ cards }) => cards);
  const isSecret = reveal === 'showdown' && known.length < staying.length;
  const isCountable = known.length >= MIN_HANDS && known.length <= MAX_HANDS;
  if (isSecret || !isCountable || board.includes(FACE_DOWN)) return seats.map(() => null);

  const hands = known.map(({ cards }) => cards!);
  const dead = seats.flatMap((seat) => (known.includes(seat) ? [] : (seat.cards ?? [])));
  const cache = calculated.get(hand) ?? new Map<string, number[]>();
  const key = [hands, board, dead].join('/');
  const shares = cache.get(key) ?? potShares(hands, board, { dead });
  calculated.set(hand, cache.set(key, shares));
  return seats.map((seat) => shares[known.indexOf(seat)] ?? null);
}

export function seatsAt(hand: ReplayedHand, progress: Progress): Seat[] {
  const { actions, result, runners, reveal } = progress;
  const seats = hand.players.map((player, index): KnownCards => {
    const find = (type: ActionRecord['type']): ActionRecord | undefined =>
      actions.find((action) => action.player === index && action.type === type);
    const folded = find('fold')?.street ?? null;
    const muck = find('muck');
    // Some records have a showdown, but no action for showing the cards.
    const isAtShowdown = result?.ending === 'showdown' && !folded && !muck;
    const isFaceUp = reveal === 'all' || index === hand.hero || !!find('show') || isAtShowdown;
    return {
      lane: runners.includes(index) ? runners.indexOf(index) : undefined,
      cards: isFaceUp ? player.cards : null,
      folded,
      hasMucked: !!player.hasMucked && !!muck,
      hasWon: !!result?.winners.includes(index),
    };
  });
  const shares = sharesOf(hand, seats, progress);
  return seats.map((seat, index) => {
    const share = shares[index]!;
    // A worse hand can win a side pot or a second board, so 0% would be wrong for it.
    return { ...seat, share: seat.hasWon && share === 0 ? null : share };
  });
}
