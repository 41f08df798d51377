import { range } from '../data/range.js';
import type { HandRecord } from './hand-record.js';

type Seating = Pick<HandRecord, 'players' | 'button' | 'bigBlind' | 'actions'>;

const LATE_POSITIONS = ['LJ', 'HJ', 'CO'];

/** Names the seats between the big blind and the button. */
function middlePositions(count: number): string[] {
  const lateCount = count < 2 ? count : Math.min(count - 1, LATE_POSITIONS.length);
  return [
    ...range(count - lateCount).map((seat) => (seat ? `UTG+${seat}` : 'UTG')),
    ...LATE_POSITIONS.slice(LATE_POSITIONS.length - lateCount),
  ];
}

/**
 * Returns each player's position, such as `BTN`, `SB` or `UTG+1`. The positions are empty if the
 * record has neither a button nor blinds.
 */
export function positionsOf({ players, button, bigBlind, actions = [] }: Seating): string[] {
  const count = players.length;
  const [first, second] = actions.filter(({ type }) => type === 'blind');
  // The small blind's seat is empty when that player has just left the table.
  const startsWithBigBlind =
    !!first &&
    first.amount === bigBlind &&
    (second?.player !== (first.player + 1) % count || second.amount > first.amount);
  const headsUpButton = first && (startsWithBigBlind ? 1 - first.player : first.player);
  const last = button ?? (count === 2 ? headsUpButton : first && first.player - 1);
  if (last === undefined) return players.map(() => '');

  const hasNoSmallBlind = startsWithBigBlind && first.player === (last + 1) % count;
  const blinds = count === 2 || hasNoSmallBlind ? ['BB'] : ['SB', 'BB'];
  const names = [...blinds, ...middlePositions(count - blinds.length - 1), 'BTN'];
  return players.map((_, player) => names[(player - last - 1 + count) % count]!);
}
