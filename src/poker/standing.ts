import { bestHand, type BestHand } from './best-hand.js';
import { BOARD_SIZE, RANKS, SUITS } from './cards.js';
import { FLUSH, rankSets, readScore, scoreFlush, scoreRanks, STRAIGHT } from './score.js';

type Cards = readonly string[];

/** What a hand holds, and how that compares with the other hands. It exists from the flop on. */
export interface Standing {
  readonly best: BestHand;
  /**
   * The poker hands that one more card could complete. Such a draw must use at least one hole card.
   */
  readonly draws: readonly ('flush' | 'straight')[];
  /**
   * The river cards with which the hand wins or ties. It is set only at the turn, for a hand that
   * is currently losing.
   */
  readonly outs: Cards | null;
  /** The rank that decided between this hand and one with the same name, at the river. */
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

/** Returns the score of the best straight in these cards, or 0 if there is none. */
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

/** Lists, for each hand, the cards in the deck with which it wins or ties, highest first. */
function outsOf(hands: readonly Cards[], board: Cards): string[][] {
  const dealt = [...hands.flat(), ...board];
  const outs = hands.map((): string[] => []);
  const deck = [...RANKS].reverse().flatMap((rank) => [...SUITS].map((suit) => rank + suit));
  for (const card of deck) {
    if (dealt.includes(card)) continue;
    const scores = hands.map((hand) => scoreOf([...hand, ...board, card]));
    const top = Math.max(...scores);
    scores.forEach((score, hand) => {
      if (score === top) outs[hand]!.push(card);
    });
  }
  return outs;
}

/** Returns the highest kicker in `score` that differs from the rival's kicker in the same place. */
function kickerOver(score: number, rival: number | undefined): string | null {
  if (rival === undefined) return null;
  const theirs = readScore(rival).others;
  return readScore(score).others.find((rank, place) => rank !== theirs[place]) ?? null;
}

/** Returns a standing for each hand, or an empty list before the flop. No card can be face down. */
export function standingsOf(hands: readonly Cards[], board: Cards): Standing[] {
  if (!board.length) return [];
  const scores = hands.map((hand) => scoreOf([...hand, ...board]));
  const bests = hands.map((hand) => bestHand([...board, ...hand]));
  const names = bests.map(({ category, ranks }) => category + ranks.join());
  const top = Math.max(...scores);
  const outs = board.length === BOARD_SIZE - 1 ? outsOf(hands, board) : [];
  // A kicker matters only when a loser's hand has the same name as the winner's, such as "Pair of
  // aces". The winner is then compared with the best such loser, and each loser with the winner.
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
