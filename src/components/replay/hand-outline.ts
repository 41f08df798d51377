// Decides how far a hand goes, who runs in its race, and who wins.

import type { Pot } from '../../history/chip-counts.js';
import { streetOf, STREETS, type Street } from '../../history/hand-record.js';
import { BOARD_SIZE, FACE_DOWN } from '../../poker/cards.js';
import { potShares } from '../../poker/equity.js';
import type { ReplayedHand, ReplayedPlayer } from './replayed-hand.js';

export interface Result {
  readonly ending: 'folds' | 'showdown' | 'unfinished';
  /** Indexes of players. */
  readonly winners: readonly number[];
}

export const playersWho = (
  { players }: ReplayedHand,
  test: (player: ReplayedPlayer, index: number) => unknown,
): number[] => players.flatMap((player, index) => (test(player, index) ? index : []));

const isWonByFolds = (hand: ReplayedHand): boolean =>
  playersWho(hand, ({ folded }) => !folded).length === 1;

/** Lists the streets that are played. If everyone else folds, any later board cards are left out. */
export function streetsOf(hand: ReplayedHand): Street[] {
  const ends = isWonByFolds(hand)
    ? hand.players.flatMap(({ folded }) => folded ?? [])
    : [streetOf(hand.board)!];
  return STREETS.slice(0, Math.max(...ends.map((street) => STREETS.indexOf(street))) + 1);
}

/**
 * Returns the winners that the record itself decides: those who collect from a pot, or else the
 * only player who neither folds nor mucks. The list is empty if the cards have to decide.
 */
export function recordedWinnersOf(hand: ReplayedHand): number[] {
  const staying = playersWho(hand, ({ folded, hasMucked }) => !folded && !hasMucked);
  return staying.length === 1 ? staying : staying.filter((player) => hand.players[player]!.won);
}

/** Returns the index of the player in each lane. Everyone who sees the flop has a horse. */
export function runnersOf(hand: ReplayedHand): number[] {
  const { actions } = hand;
  const stays = ({ folded }: ReplayedPlayer): boolean => folded !== 'hole';
  // Without the betting, the race is the only place that can show a known hand.
  if (!actions.length) return playersWho(hand, (player) => stays(player) || player.cards);
  if (streetsOf(hand).length > 1) return playersWho(hand, stays);
  // If there is no flop, the runners are the players who stay in, call, bet or raise. If that is
  // only one player, the last player to fold also gets a horse.
  const contenders = playersWho(
    hand,
    (player, index) =>
      stays(player) ||
      actions.some((each) => each.player === index && ['call', 'bet', 'raise'].includes(each.type)),
  );
  if (contenders.length > 1) return contenders;
  const lastToFold = actions.findLast(({ type }) => type === 'fold')?.player;
  return playersWho(hand, (player, index) => stays(player) || index === lastToFold);
}

/** Among the players who can win a pot, returns those who hold the best known cards. */
function bestOf({ players, board }: ReplayedHand, { players: eligible }: Pot): number[] {
  const staying = eligible.filter((at) => !players[at]!.folded && !players[at]!.hasMucked);
  const known = staying.length > 1 ? staying.filter((at) => players[at]!.cards) : staying;
  if (known.length < 2) return known;
  const shares = potShares(
    known.map((at) => players[at]!.cards!),
    board,
  );
  return known.filter((_, index) => shares[index]);
}

/** Returns the record's own result. If it has none, the best known cards win each pot. */
export function resultOf(hand: ReplayedHand, pots: readonly Pot[]): Result {
  const recorded = recordedWinnersOf(hand);
  if (recorded.length) {
    return { ending: isWonByFolds(hand) ? 'folds' : 'showdown', winners: recorded };
  }
  const { board, stopsEarly } = hand;
  const isShowdown = !stopsEarly && board.length === BOARD_SIZE && !board.includes(FACE_DOWN);
  const winners = isShowdown ? [...new Set(pots.flatMap((pot) => bestOf(hand, pot)))] : [];
  return { ending: winners.length ? 'showdown' : 'unfinished', winners };
}
