import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { chances } from '../../src/poker/chances.js';
import { KEY_LIMIT, listDraws } from '../../src/poker/draws.js';
import * as poker from '../../src/poker/index.js';
import { bruteForceEquity } from './brute-force.js';
import {
  DECK,
  boardOf,
  distinctCards,
  expectRefusal,
  pairsOf,
  recordedGamesOrSkip,
  winnersOf,
} from './support.js';

const { equity } = poker;

/** Decks that make flushes, straight flushes, full houses and ties far more common. */
const TWO_SUITS = DECK.filter((card) => /[hs]/.test(card));
const LOW_RANKS = DECK.filter((card) => /[A2-6]/.test(card));

function expectBruteForce(cards: string[], boardLength: number) {
  const [board, hands] = [cards.slice(0, boardLength), pairsOf(cards.slice(boardLength))];
  expect(equity(hands, board), `${hands} on ${board}`).to.eql(bruteForceEquity(hands, board));
}

describe('equity', () => {
  it('GA-5 is exported with parseCards and the error, and nothing else', () => {
    expect(Object.keys(poker)).to.have.members(['equity', 'parseCards', 'HedgeError']);
  });

  it('GA-5 counts outs as a player would', () => {
    // Nine hearts are left, but the three and the nine fill the aces' full house.
    expect(equity(['AcAd', 'KhQh'], 'Ah 3s 9d 2h')).to.eql({
      boards: 44,
      hands: [
        { wins: 37, ties: 0 },
        { wins: 7, ties: 0 },
      ],
    });
    expect(chances('2c3d 4c5d', 'Ts Js Qs Ks As')).to.eql([
      { percentWin: 0, percentDraw: 100 },
      { percentWin: 0, percentDraw: 100 },
    ]);
  });

  for (let handCount = 2; handCount <= 6; handCount++) {
    it(`GA-5 equals a brute-force count of ${handCount} hands before the flop`, function () {
      this.timeout(60_000);
      const deck = [DECK, TWO_SUITS, DECK, LOW_RANKS, DECK][handCount - 2];
      const size = 2 * handCount;
      const [cards] = fc.sample(distinctCards(size, size, deck), { seed: handCount, numRuns: 1 });
      expectBruteForce(cards, 0);
    });

    it(`GA-5 equals a brute-force count of ${handCount} hands at the flop, turn and river`, () => {
      for (const boardLength of [3, 4, 5]) {
        const size = 2 * handCount + boardLength;
        const deals = [DECK, TWO_SUITS, LOW_RANKS].map((deck) => distinctCards(size, size, deck));
        fc.assert(
          fc.property(fc.oneof(...deals), (cards) => expectBruteForce(cards, boardLength)),
          { seed: size, numRuns: 100 },
        );
      }
    });
  }

  it('GA-5 gives every draw of five ranks a key of its own, and its share of the deck', () => {
    const draws = listDraws(5, new Array(13).fill(4));
    const keys = draws.map((draw) => draw.key);
    expect(draws).to.have.length(6175);
    expect(new Set(keys).size).to.equal(6175);
    expect(Math.max(...keys)).to.be.below(KEY_LIMIT);
    expect(draws.reduce((sum, draw) => sum + draw.ways, 0)).to.equal(2_598_960);
  });

  it('GA-5 matches every figure and winner of the recorded games', async function () {
    const { games } = JSON.parse(await recordedGamesOrSkip(this));
    expect(games).to.have.length(100);
    for (const game of games) {
      const computed = [0, 3, 4].flatMap((seen) =>
        chances(game.hands, boardOf(game).slice(0, seen)),
      );
      computed.forEach(({ percentWin, percentDraw }, index) => {
        // The records hold fractions to four decimals.
        const recorded = game.handStageInfoList[index];
        expect(percentWin, game.gameId).to.be.closeTo(100 * recorded.percentWin, 0.005001);
        expect(percentDraw, game.gameId).to.be.closeTo(100 * recorded.percentDraw, 0.005001);
      });
      const winners = equity(game.hands, boardOf(game)).hands.map((h) => h.wins + h.ties === 1);
      expect(winners, game.gameId).to.eql(winnersOf(game));
    }
  });

  it('IN-1 gives the same count however the cards are written', () => {
    expect(equity('A♣️ K♦️, q♠ 10S', ['AH', '🂣', '9d'])).to.eql(
      equity(['AcKd', 'QsTs'], 'Ah 3s 9d'),
    );
    expect(equity('AcKd QsJs').boards).to.equal(1_712_304);
  });

  it('IN-3 refuses deals that cannot be counted', () => {
    expectRefusal(() => equity([]), 'bad-hands');
    expectRefusal(() => equity('AcKd'), 'bad-hands');
    expectRefusal(() => equity('AcKd QsJs', 'Ah 3s'), 'bad-board');
    expectRefusal(() => equity('AcKd QsJs', 'Ah 3s Kd'), 'repeated-card', 'Kd');
    expectRefusal(() => equity('AcKd ????'), 'bad-card', 'face down');
    expectRefusal(() => equity('AcKd QsJs', 'Ah 3s ??'), 'bad-card', 'face down');
  });
});
