import { cardCode } from 'phe';
import evaluate from 'phe/lib/evaluator7.js';

/** Computes `equity` before the flop by passing every possible board to phe's fastest evaluator. */
export function equity(hands) {
  const holes = hands.flat().map((card) => cardCode(card[0], card[1]));
  const deck = [...Array(52).keys()].filter((card) => !holes.includes(card));
  const tally = new Int32Array(1 << hands.length);

  function count(a, b, c, d, e) {
    let best = Infinity;
    let winners = 0;
    for (let hand = 0; hand < hands.length; hand++) {
      const rank = evaluate(a, b, c, d, e, holes[2 * hand], holes[2 * hand + 1]);
      if (rank > best) continue;
      winners = (rank === best ? winners : 0) | (1 << hand);
      best = rank;
    }
    tally[winners]++;
  }
  for (let a = 0; a < deck.length; a++)
    for (let b = 0; b < a; b++)
      for (let c = 0; c < b; c++)
        for (let d = 0; d < c; d++)
          for (let e = 0; e < d; e++) count(deck[a], deck[b], deck[c], deck[d], deck[e]);

  const boardsWith = (mask) =>
    tally.reduce((sum, boards, winners) => sum + (winners & mask ? boards : 0), 0);
  return {
    boards: boardsWith(-1),
    hands: hands.map((_, hand) => {
      const wins = tally[1 << hand];
      return { wins, ties: boardsWith(1 << hand) - wins };
    }),
  };
}
