import { BOARD_LENGTHS } from '../../game/table.js';
import { streetOf, STREETS, type PlayerRecord, type Street } from '../../history/hand-record.js';
import { MIN_HANDS } from '../../input/hand-limits.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { potShares } from '../../poker/equity.js';
import type { Race, Runner } from '../../race/race.js';
import { lastPlayerOf, runnersOf, type ReplayedHand } from './replayed-hand.js';

/** The hand at rest: as a stage's cards have come, or after that stage's folds. */
export interface Position {
  readonly stage: Street;
  /** A runner's `chance` is its share of the pot. */
  readonly race: Race;
  /** By lane: the stage in which the runner has folded by now. */
  readonly folded: readonly (Street | null)[];
  /** The lanes of those who folded to bring this position about. */
  readonly newFolds: readonly number[];
  /** How the hand ends, if it does here. */
  readonly ending: 'folds' | 'showdown' | 'unfinished' | null;
}

const stageIndex = (stage: Street | null): number => (stage ? STREETS.indexOf(stage) : Infinity);

/** Each known hand's share among those still in. The folded hands' cards are dead. */
function sharesOf(
  runners: readonly PlayerRecord[],
  board: readonly string[],
  isOut: (player: PlayerRecord) => boolean,
): Map<PlayerRecord, number> {
  const known = runners.filter((player) => player.cards && !isOut(player));
  if (known.length < MIN_HANDS) return new Map();
  const dead = runners.filter(isOut).flatMap(({ cards }) => cards ?? []);
  const shares = potShares(
    known.map(({ cards }) => cards!),
    board,
    { dead },
  );
  return new Map(known.map((player, at) => [player, shares[at]!]));
}

function positionOf(
  hand: ReplayedHand,
  at: number,
  isAfterBetting: boolean,
  isLast: boolean,
): Position {
  const stage = STREETS[at]!;
  const board = hand.board.slice(0, BOARD_LENGTHS[stage]);
  const runners = runnersOf(hand.players);
  const isOut = ({ folded }: PlayerRecord): boolean =>
    stageIndex(folded) < at + Number(isAfterBetting);
  const shares = sharesOf(runners, board, isOut);
  const isShowdown = stage === 'river' && runners.some((player) => !isOut(player));
  const ending = !isLast
    ? null
    : lastPlayerOf(hand.players)
      ? 'folds'
      : isShowdown
        ? 'showdown'
        : 'unfinished';

  function stateOf(player: PlayerRecord): Runner['state'] {
    // No fence follows the river's betting, so one who folds there stops short of the line.
    if (isOut(player)) return player.folded === 'river' ? 'beaten' : 'folded';
    if (!ending || ending === 'unfinished') return 'running';
    return shares.get(player) === 0 ? 'beaten' : 'winner';
  }

  return {
    stage,
    race: {
      hands: runners.map(({ cards }) => cards ?? [FACE_DOWN, FACE_DOWN]),
      board,
      runners: runners.map((player) => ({
        state: stateOf(player),
        chance: shares.get(player) ?? null,
      })),
    },
    folded: runners.map((player) => (isOut(player) ? player.folded : null)),
    newFolds: runners.flatMap(({ folded }, lane) =>
      isAfterBetting && folded === stage ? lane : [],
    ),
    ending,
  };
}

/**
 * A hand with no share left falls out of the race, as in the game. One that will get a share back,
 * because the others fold, has to stay in sight.
 */
function dropTheHopeless(positions: readonly Position[]): Position[] {
  const isOutBy = (at: number, lane: number): boolean => {
    const runners = positions.map(({ race }) => race.runners[lane]!);
    const hasHope = ({ state, chance }: Runner): boolean =>
      state === 'winner' || (state === 'running' && chance !== 0);
    const from = runners.map(hasHope).lastIndexOf(true) + 1;
    return at >= from && runners[from]?.state === 'running';
  };
  return positions.map((position, at) => {
    const runners = position.race.runners.map((runner, lane): Runner =>
      isOutBy(at, lane) ? { ...runner, state: 'out' } : runner,
    );
    return { ...position, race: { ...position.race, runners } };
  });
}

/** Every position of a hand, in order. */
export function positionsOf(hand: ReplayedHand): Position[] {
  const { board, players } = hand;
  const isWonByFolds = !!lastPlayerOf(players);
  // Any cards dealt after the last fold played no part.
  const last = isWonByFolds
    ? Math.max(...players.flatMap(({ folded }) => (folded ? stageIndex(folded) : [])))
    : stageIndex(streetOf(board)!);
  const positions = STREETS.slice(0, last + 1).flatMap((stage, at) => {
    const isLast = at === last;
    if (stage === 'river') return positionOf(hand, at, true, true);
    const hasFolds =
      runnersOf(players).some(({ folded }) => folded === stage) || (isLast && isWonByFolds);
    const dealt = positionOf(hand, at, false, isLast && !hasFolds);
    return hasFolds ? [dealt, positionOf(hand, at, true, isLast)] : dealt;
  });
  return dropTheHopeless(positions);
}
