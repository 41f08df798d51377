import { BOARD_LENGTHS } from '../../game/table.js';
import { streetOf, STREETS, type Street } from '../../history/hand-record.js';
import { MIN_HANDS } from '../../input/hand-limits.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { potShares } from '../../poker/equity.js';
import { runnerState, type Race, type Runner } from '../../race/race.js';
import {
  lastPlayerOf,
  recordedWinnersOf,
  runnersOf,
  type ReplayedHand,
  type ReplayedPlayer,
} from './replayed-hand.js';

/**
 * The hand at one point where the replay can rest. Each stage has a snapshot for when its cards
 * have been dealt, and a second one if any runner then folds.
 */
export interface HandSnapshot {
  readonly stage: Street;
  /** The race to show. In a replay, a runner's `chance` is its share of the pot. */
  readonly race: Race;
  /** For each lane, the stage in which the runner folded, or `null` if it has not folded yet. */
  readonly folded: readonly (Street | null)[];
  /** The lanes of the runners who have folded since the previous snapshot. */
  readonly newFolds: readonly number[];
  /** How the hand ends. It is `null` in every snapshot but the last. */
  readonly ending: 'folds' | 'showdown' | 'unfinished' | null;
}

/** A player who never folds has the stage `null`, which counts as later than every stage. */
const stageIndex = (stage: Street | null): number => (stage ? STREETS.indexOf(stage) : Infinity);

/**
 * Calculates the share of the pot for each known hand that has not folded. The cards of folded
 * hands are left out of the deck, because they cannot appear on the board.
 */
function sharesOf(
  runners: readonly ReplayedPlayer[],
  board: readonly string[],
  isOut: (player: ReplayedPlayer) => boolean,
): Map<ReplayedPlayer, number> {
  const known = runners.filter((player) => player.cards && !isOut(player));
  if (known.length < MIN_HANDS || board.includes(FACE_DOWN)) return new Map();
  const dead = runners.filter(isOut).flatMap(({ cards }) => cards ?? []);
  const shares = potShares(
    known.map(({ cards }) => cards!),
    board,
    { dead },
  );
  return new Map(known.map((player, at) => [player, shares[at]!]));
}

function snapshotOf(
  hand: ReplayedHand,
  at: number,
  { isAfterBetting, isLast }: { isAfterBetting: boolean; isLast: boolean },
): HandSnapshot {
  const stage = STREETS[at]!;
  const board = hand.board.slice(0, BOARD_LENGTHS[stage]);
  const runners = runnersOf(hand.players);
  const isOut = ({ folded }: ReplayedPlayer): boolean =>
    isAfterBetting ? stageIndex(folded) <= at : stageIndex(folded) < at;
  const hasMucked = (player: ReplayedPlayer): boolean => isLast && !!player.hasMucked;
  const shares = sharesOf(runners, board, (player) => isOut(player) || hasMucked(player));
  const recordedWinners = recordedWinnersOf(hand.players);
  const ending = isLast ? findEnding() : null;

  function findEnding(): HandSnapshot['ending'] {
    if (lastPlayerOf(hand.players)) return 'folds';
    if (recordedWinners.length) return 'showdown';
    if (hand.stopsEarly || board.includes(FACE_DOWN)) return 'unfinished';
    const isShowdown =
      stage === 'river' && runners.some((player) => !isOut(player) && !hasMucked(player));
    return isShowdown ? 'showdown' : 'unfinished';
  }

  const isOver = ending === 'folds' || ending === 'showdown';
  function hasWon(player: ReplayedPlayer): boolean {
    if (recordedWinners.length) return recordedWinners.includes(player);
    return !hasMucked(player) && shares.get(player) !== 0;
  }
  const stateOf = (player: ReplayedPlayer): Runner['state'] =>
    runnerState({
      isOver,
      canWin: !isOver || hasWon(player),
      hasFolded: isOut(player),
      // There is no fence after the river, so a horse that folds there has already jumped the last.
      reachedLastFence: isOut(player) ? player.folded === 'river' : isOver,
    });

  return {
    stage,
    race: {
      hands: runners.map(({ cards }) => cards ?? [FACE_DOWN, FACE_DOWN]),
      board,
      runners: runners.map((player) => {
        const state = stateOf(player);
        const share = shares.get(player) ?? null;
        // A worse hand can win a side pot or a second board, so 0% would be wrong for it.
        return { state, chance: state === 'winner' && share === 0 ? null : share };
      }),
    },
    folded: runners.map((player) => (isOut(player) ? player.folded : null)),
    newFolds: runners.flatMap(({ folded }, lane) =>
      isAfterBetting && folded === stage ? lane : [],
    ),
    ending,
  };
}

/**
 * Sets a runner's state to `out` once it has no share of the pot left, as the game does. A runner
 * whose share comes back later, because other players fold, stays in the race.
 */
function dropRunnersWithNoShare(snapshots: readonly HandSnapshot[]): HandSnapshot[] {
  const isOutBy = (at: number, lane: number): boolean => {
    const runners = snapshots.map(({ race }) => race.runners[lane]!);
    const canStillWin = ({ state, chance }: Runner): boolean =>
      state === 'winner' || (state === 'running' && chance !== 0);
    const from = runners.map(canStillWin).lastIndexOf(true) + 1;
    return at >= from && runners[from]?.state === 'running';
  };
  return snapshots.map((snapshot, at) => {
    const runners = snapshot.race.runners.map((runner, lane): Runner =>
      isOutBy(at, lane) ? { ...runner, state: 'out' } : runner,
    );
    return { ...snapshot, race: { ...snapshot.race, runners } };
  });
}

/** Lists every snapshot of a hand, from the deal to the end. */
export function snapshotsOf(hand: ReplayedHand): HandSnapshot[] {
  const { board, players } = hand;
  const isWonByFolds = lastPlayerOf(players) !== undefined;
  // If everyone else folds, the replay ends there, even when the record has more board cards.
  const last = isWonByFolds
    ? Math.max(...players.flatMap(({ folded }) => (folded ? stageIndex(folded) : [])))
    : stageIndex(streetOf(board)!);
  const snapshots = STREETS.slice(0, last + 1).flatMap((stage, at) => {
    const isLast = at === last;
    if (stage === 'river') return snapshotOf(hand, at, { isAfterBetting: true, isLast: true });
    const hasFolds =
      runnersOf(players).some(({ folded }) => folded === stage) || (isLast && isWonByFolds);
    const dealt = snapshotOf(hand, at, { isAfterBetting: false, isLast: isLast && !hasFolds });
    return hasFolds ? [dealt, snapshotOf(hand, at, { isAfterBetting: true, isLast })] : dealt;
  });
  // In a hand that stops early, a runner with no share could still win by making the others fold.
  const shown = hand.stopsEarly ? snapshots : dropRunnersWithNoShare(snapshots);
  return shown.map((snapshot, at) => ({
    ...snapshot,
    race: { ...snapshot.race, earlier: shown[at - 1]?.race.runners },
  }));
}
