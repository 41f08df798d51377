import { DECK } from './support.js';

/*
 * A slow, simple evaluator that the tests compare the real odds with. It follows the rules of poker
 * directly, and shares no code with `src`.
 */

/** Counts the cards that a player holds by rank (2 to 14), by suit, and by both. */
class Holding {
  ofRank = new Uint8Array(15);
  ofSuit = new Uint8Array(4);
  ofCard = [0, 1, 2, 3].map(() => new Uint8Array(15));

  constructor(cards: string[]) {
    for (const card of cards) this.change(DECK.indexOf(card), 1);
  }

  change(card: number, by: number) {
    const rank = (card >> 2) + 2;
    this.ofRank[rank] += by;
    this.ofSuit[card % 4] += by;
    this.ofCard[card % 4][rank] += by;
  }
}

function straightTop(counts: Uint8Array) {
  for (let rank = 14, run = 0; rank >= 1; rank--) {
    run = counts[rank === 1 ? 14 : rank] ? run + 1 : 0;
    if (run === 5) return rank + 4;
  }
  return 0;
}

function highestHeld(counts: Uint8Array, times: number, except = 0) {
  for (let rank = 14; rank >= 2; rank--) if (counts[rank] >= times && rank !== except) return rank;
  return 0;
}

/** Returns the highest ranks other than those already used, as the digits of a hex number. */
function kickers(counts: Uint8Array, wanted: number, used = 0, alsoUsed = 0) {
  let digits = 0;
  for (let rank = 14; rank >= 2 && wanted; rank--) {
    if (!counts[rank] || rank === used || rank === alsoUsed) continue;
    digits = digits * 16 + rank;
    wanted--;
  }
  return digits;
}

const value = (category: number, first: number, second = 0, rest = 0) =>
  category * 16 ** 7 + first * 16 ** 6 + second * 16 ** 5 + rest;

function strength({ ofRank, ofSuit, ofCard }: Holding) {
  let flush;
  for (let suit = 0; suit < 4; suit++) if (ofSuit[suit] >= 5) flush = ofCard[suit];
  if (flush && straightTop(flush)) return value(8, straightTop(flush));
  const pair = highestHeld(ofRank, 2);
  const three = pair && highestHeld(ofRank, 3);
  const four = three && highestHeld(ofRank, 4);
  const otherPair = pair && highestHeld(ofRank, 2, three || pair);
  if (four) return value(7, four, 0, kickers(ofRank, 1, four));
  if (three && otherPair) return value(6, three, otherPair);
  if (flush) return value(5, 0, 0, kickers(flush, 5));
  const straight = straightTop(ofRank);
  if (straight) return value(4, straight);
  if (three) return value(3, three, 0, kickers(ofRank, 2, three));
  if (otherPair) return value(2, pair, otherPair, kickers(ofRank, 1, pair, otherPair));
  if (pair) return value(1, pair, 0, kickers(ofRank, 3, pair));
  return value(0, 0, 0, kickers(ofRank, 5));
}

/** Scores five to seven cards. A better hand has a higher score. */
export const strengthOf = (cards: string[]) => strength(new Holding(cards));

/** Returns the category, from 0 for a high card to 8 for a straight flush. */
export const categoryOf = (cards: string[]) => Math.floor(strengthOf(cards) / value(1, 0));

/** Deals every possible board, and counts each hand's wins, ties and share of the pot. */
export function bruteForce(hands: string[][], board: string[], dead: string[] = []) {
  const dealt = [...hands.flat(), ...board, ...dead];
  const deck = [...DECK.keys()].filter((card) => !dealt.includes(DECK[card]));
  const holdings = hands.map((hand) => new Holding([...hand, ...board]));
  const result = { boards: 0, hands: hands.map(() => ({ wins: 0, ties: 0 })) };
  const pots = hands.map(() => 0);
  /** How often each category wins, from a high card to a straight flush. */
  const categories = Array(9).fill(0);

  function showdown() {
    const strengths = holdings.map(strength);
    const best = Math.max(...strengths);
    const winners = strengths.filter((other) => other === best).length;
    result.boards++;
    categories[Math.floor(best / value(1, 0))]++;
    result.hands.forEach((count, hand) => {
      if (strengths[hand] !== best) return;
      pots[hand] += 1 / winners;
      if (winners > 1) count.ties++;
      else count.wins++;
    });
  }

  function deal(toCome: number, from: number) {
    if (!toCome) return showdown();
    for (let index = from; index < deck.length; index++) {
      for (const holding of holdings) holding.change(deck[index], 1);
      deal(toCome - 1, index + 1);
      for (const holding of holdings) holding.change(deck[index], -1);
    }
  }

  deal(5 - board.length, 0);
  return { equity: result, categories, shares: pots.map((won) => (100 * won) / result.boards) };
}
