import { bestHand, type BestHand } from './best-hand.js';
import { BOARD_SIZE, RANKS, SUITS } from './cards.js';
import { FLUSH, rankSets, readScore, scoreFlush, scoreRanks, STRAIGHT } from './score.js';

type Cards = readonly string[];

/** Where one hand stands against the others, from the flop on. */
export interface Standing {
  readonly best: BestHand;
  /** What one more card could make of it, with the help of its own two. */
  readonly draws: readonly ('flush' | 'straight')[];
  /** At the turn, for a hand that is behind: the river cards with which it wins or ties. */
  readonly outs: Cards | null;
  /** At the river, the rank that parted it from a hand of the same name. */
  readonly kicker: string | null;
}

/** Scores five to seven cards. */
function scoreOf(cards: Cards): number {
  const byRank = scoreRanks(...rankSets(cards), cards.length - 5);
  const flush = [...SUITS]
    .map((suit) => cards.filter((card) => card[1] === suit))
    .find((suited) => suited.length >= 5);
  return flush ? Math.max(byRank, scoreFlush(rankSets(flush)[0], flush.length - 5)) : byRank;
}

/** The score of the best straight among these cards' ranks, or 0. */
function straightIn(cards: Cards): number {
  const score = scoreRanks(rankSets(cards)[0], 0, 0, 0, 0);
  return score < STRAIGHT ? 0 : score;
}

function drawsOf(hand: Cards, board: Cards, score: number): Standing['draws'] {
  if (board.length === BOARD_SIZE) return [];
  const cards = [...hand, ...board];
  const hasFourOfSuit = (own: string): boolean =>
    cards.filter((card) => card[1] === own[1]).length === 4;
  const makesOwnStraight = (rank: string): boolean =>
    straightIn([...cards, rank]) > straightIn([...board, rank]);
  return [
    ...(score < FLUSH && hand.some(hasFourOfSuit) ? (['flush'] as const) : []),
    ...(score < STRAIGHT && [...RANKS].some(makesOwnStraight) ? (['straight'] as const) : []),
  ];
}

/** For each hand, the cards still in the deck with which it wins or ties, highest first. */
function outsOf(hands: readonly Cards[], board: Cards): string[][] {
  const dealt = [...hands.flat(), ...board];
  const outs = hands.map((): string[] => []);
  const deck = [...RANKS].reverse().flatMap((rank) => [...SUITS].map((suit) => rank + suit));
  for (const card of deck) {
    if (dealt.includes(card)) continue;
    const scores = hands.map((hand) => scoreOf([...hand, ...board, card]));
    const top = Math.max(...scores);
    scores.forEach((score, hand) => score === top && outs[hand]!.push(card));
  }
  return outs;
}

/** The first of a score's lesser ranks that a rival's does not match. */
function kickerOver(score: number, rival: number | undefined): string | null {
  if (rival === undefined) return null;
  const theirs = readScore(rival).others;
  return readScore(score).others.find((rank, place) => rank !== theirs[place]) ?? null;
}

/** One for each hand, or none before the flop. All the cards must be face up. */
export function standingsOf(hands: readonly Cards[], board: Cards): Standing[] {
  if (!board.length) return [];
  const scores = hands.map((hand) => scoreOf([...hand, ...board]));
  const bests = hands.map((hand) => bestHand([...board, ...hand]));
  const names = bests.map(({ category, ranks }) => category + ranks.join());
  const top = Math.max(...scores);
  const outs = board.length === BOARD_SIZE - 1 ? outsOf(hands, board) : [];
  // The winner's name, where a loser shares it: each is then set against the best of the other side.
  const contenders = scores.filter((_, hand) => names[hand] === names[scores.indexOf(top)]);
  const runnerUp = contenders.filter((score) => score < top).sort((a, b) => b - a)[0];

  return scores.map((score, hand) => ({
    best: bests[hand]!,
    draws: drawsOf(hands[hand]!, board, score),
    outs: score < top ? (outs[hand] ?? null) : null,
    kicker:
      board.length === BOARD_SIZE && contenders.includes(score)
        ? kickerOver(score, score === top ? runnerUp : top)
        : null,
  }));
}
