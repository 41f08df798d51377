import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import * as poker from '../../src/entry-points/poker.js';
import { chances } from '../../src/poker/chances.js';
import { KEY_LIMIT, listDraws } from '../../src/poker/draws.js';
import { bruteForce } from './brute-force.js';
import { RECORDED_GAMES, boardOf, winnersOf } from './recorded-games.js';
import { DECK, distinctCards, expectRefusal, pairsOf } from './support.js';

const { equity, potShares, winningHands } = poker;

/** These smaller decks make flushes, straight flushes, full houses and ties far more common. */
const TWO_SUITS = DECK.filter((card) => /[hs]/.test(card));
const LOW_RANKS = DECK.filter((card) => /[A2-6]/.test(card));

const dealsOf = (size: number) =>
  fc.oneof(
    ...[DECK, TWO_SUITS, LOW_RANKS]
      .filter((deck) => deck.length >= size)
      .map((deck) => distinctCards(size, size, deck)),
  );

/** Compares the odds and the winning categories with a brute-force count. `cards` holds the board, dead cards and hands. */
function expectBruteForce(cards: string[], boardLength: number, deadLength = 0) {
  const board = cards.slice(0, boardLength);
  const dead = cards.slice(boardLength, boardLength + deadLength);
  const hands = pairsOf(cards.slice(boardLength + deadLength));
  const deal = `${hands} on ${board} without ${dead}`;
  const expected = bruteForce(hands, board, dead);
  expect(equity(hands, board, { dead }), deal).to.eql(expected.equity);
  const { boards, counts } = winningHands(hands, board, { dead });
  expect([boards, Object.values(counts)], deal).to.eql([
    expected.equity.boards,
    expected.categories,
  ]);
  const shares = potShares(hands, board, { dead });
  expect(shares).to.have.length(hands.length);
  shares.forEach((share, hand) => expect(share, deal).to.be.closeTo(expected.shares[hand], 1e-7));
  expect(shares.reduce((sum, share) => sum + share)).to.be.closeTo(100, 1e-9);
}

describe('equity', () => {
  it('GA-5 is exported with the other poker functions and the error, and nothing else', () => {
    expect(Object.keys(poker)).to.have.members([
      'equity',
      'potShares',
      'parseCards',
      'describeHand',
      'winningHands',
      'HedgeError',
    ]);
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

  for (let handCount = 2; handCount <= 10; handCount++) {
    const rule = handCount > 6 ? 'RE-1' : 'GA-5';

    it(`${rule} equals a brute-force count of ${handCount} hands before the flop`, function () {
      this.timeout(60_000);
      const deck = [DECK, TWO_SUITS, DECK, LOW_RANKS][(handCount - 2) % 4];
      const size = 2 * handCount;
      const [cards] = fc.sample(distinctCards(size, size, deck), { seed: handCount, numRuns: 1 });
      expectBruteForce(cards, 0);
    });

    it(`${rule} equals a brute-force count of ${handCount} hands at the flop, turn and river`, () => {
      for (const boardLength of [3, 4, 5]) {
        const size = 2 * handCount + boardLength;
        fc.assert(
          fc.property(dealsOf(size), (cards) => expectBruteForce(cards, boardLength)),
          { seed: size, numRuns: 100 },
        );
      }
    });

    it(`RE-2 equals a brute-force count of ${handCount} hands with dead cards, at each stage`, () => {
      // Before the flop, the dead cards leave a deck of 22, so that the brute force is quick.
      for (const [boardLength, deadLength, numRuns] of [
        [0, 30 - 2 * handCount, 3],
        [3, 2, 20],
        [3, 9, 20],
        [4, 5, 20],
        [5, 1, 5],
      ]) {
        const size = 2 * handCount + boardLength + deadLength;
        fc.assert(
          fc.property(dealsOf(size), (cards) => expectBruteForce(cards, boardLength, deadLength)),
          { seed: size, numRuns },
        );
      }
    });
  }

  it('RE-2 leaves dead cards out of the deck, and splits a tie evenly', () => {
    const outs = equity('AcAd KhQh', 'Ah 3s 9d 2h', { dead: '4h 5h 6c' });
    expect(outs.boards).to.equal(41);
    expect(outs.hands[1]).to.eql({ wins: 5, ties: 0 });
    expect(potShares('AcKd AhKs 2c3d AdKc 2d4h AsKh', 'Qs Jd Th 7c 8c')).to.eql([
      25, 25, 0, 25, 0, 25,
    ]);
    for (const none of [undefined, null, {}, { dead: null }, { dead: '' }]) {
      expect(equity('AcAd KhQh', 'Ah 3s 9d 2h', none).boards).to.equal(44);
    }
  });

  it('RE-2 refuses dead cards that are in play, unknown, too many or not named as dead', () => {
    for (const count of [equity, potShares]) {
      expectRefusal(() => count('AcKd QsJs', '', { dead: 'Kd' }), 'repeated-card', 'Kd');
      expectRefusal(() => count('AcKd QsJs', '', { dead: '??' }), 'bad-card', 'face down');
      expectRefusal(
        () => count(DECK.slice(0, 4), '', { dead: DECK.slice(8) }),
        'bad-board',
        'not 4',
      );
      expectRefusal(() => count('AcKd QsJs', '', '2c' as any), 'bad-value', 'dead');
      expectRefusal(() => count(DECK.slice(0, 22)), 'bad-hands', '2 to 10');
    }
  });

  it('GA-5 gives every draw of five ranks a key of its own, and its share of the deck', () => {
    const draws = listDraws(5, new Array(13).fill(4));
    const keys = draws.map((draw) => draw.key);
    expect(draws).to.have.length(6175);
    expect(new Set(keys).size).to.equal(6175);
    expect(Math.max(...keys)).to.be.below(KEY_LIMIT);
    expect(draws.reduce((sum, draw) => sum + draw.ways, 0)).to.equal(2_598_960);
  });

  for (const source of RECORDED_GAMES) {
    it(`GA-5 matches every figure and winner of ${source.name}`, async function () {
      const { games } = JSON.parse(await source.read(this));
      expect(games).to.have.length(source.count);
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
  }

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
