import { expect } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { DECK } from '../poker/support.js';
import { betOn, leaving, playTo, sideBetOn } from './support.js';

/*
 * These tests play every turn and river that can follow a flop through the real dealer, so the
 * totals are exact. Payouts add up over bets, so no mix of bets can beat the best single bet.
 */

const RULES = { cashOut: true, sideBets: true, startingBalance: 100_000 };
const SAMPLES = [
  { fixedHands: 'AcAd KhQh 7c2d', fixedBoard: 'Ah 3s 9h', rtp: 0.97 },
  { fixedHands: 'AcKd AhKs 9s8s', fixedBoard: 'Ts 7s 2d', rtp: 0.97 },
  { fixedHands: '6hAh 6s7s Jh5c QdQc 2c2d 9d8d', fixedBoard: '5s 8c 4h', rtp: 0.995 },
];

const unseen = ({ hands, board }) => {
  const dealt = [...board, ...hands.flatMap((hand) => hand.cards)];
  return DECK.filter((card) => !dealt.includes(card));
};
const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

/** Returns the table that follows each card that can come next. */
const afterEveryCard = (table, rtp, request = {}) =>
  Promise.all(
    unseen(table).map((card) => {
      const fixedBoard = [...table.board, card];
      const dealer = localDealer({ ...RULES, rtp, fixedBoard, resume: table });
      return dealer.advance({ ...leaving(table), ...request });
    }),
  );

/** What a turn's bets pay over all rivers, if the player holds them and if the player cashes out. */
async function paidOverRivers(turn, rtp) {
  const paid = async (request) =>
    total((await afterEveryCard(turn, rtp, request)).map((river) => river.winMinor));
  const rivers = unseen(turn).length;
  return { rivers, held: await paid({}), cashedOut: rivers * turn.cashOutMinor };
}

/** One bet on every selection that is open. The odd stakes make the rounding matter. */
const betsOnAll = (table, stakeMinor) => ({
  bets: table.hands.flatMap(({ price }, hand) => (price ? [betOn(table, hand, stakeMinor)] : [])),
  sideBets: table.sideOdds.flatMap(({ category, price }) =>
    price ? [sideBetOn(table, category, stakeMinor)] : [],
  ),
});

describe('the return to player', function () {
  this.timeout(60_000);

  for (const { rtp, ...cards } of SAMPLES) {
    it(`BE-3 with ${cards.fixedHands}, the best choice of when to cash out returns no more than ${rtp}`, async () => {
      const dealer = localDealer({ ...RULES, ...cards, rtp });
      const hole = await playTo(dealer, 'hole');
      const flop = await dealer.advance(leaving(hole, betsOnAll(hole, 1013).bets));

      // The bets from the hole: the flop's offer is what holding them is worth, rounded down.
      let [boards, held, best] = [0, 0, 0];
      for (const turn of await afterEveryCard(flop, rtp)) {
        const paid = await paidOverRivers(turn, rtp);
        expect(turn.cashOutMinor).to.equal(Math.floor(paid.held / paid.rivers));
        boards += paid.rivers;
        held += paid.held;
        best += Math.max(paid.held, paid.cashedOut);
      }
      expect(best).to.equal(held);
      expect(flop.cashOutMinor).to.equal(Math.floor(held / boards));
    });

    it(`BE-6 with ${cards.fixedHands}, no bet at any stage returns more than ${rtp}`, async () => {
      const dealer = localDealer({ ...RULES, ...cards, rtp });
      const flop = await playTo(dealer, 'flop');
      const turns = await afterEveryCard(flop, rtp);
      const rivers = (await Promise.all(turns.map((turn) => afterEveryCard(turn, rtp)))).flat();
      const checkPrices = (table, endings) => {
        const isWinner = [
          ...table.hands.map((_, hand) => (river) => river.hands[hand].status === 'winner'),
          ...table.sideOdds.map((_, index) => (river) => river.sideOdds[index].percent === 100),
        ];
        [...table.hands, ...table.sideOdds].forEach(({ price }, index) => {
          const wins = endings.filter(isWinner[index]).length;
          const paidThousandths = 10 * Math.round(100 * price) * wins;
          expect(paidThousandths).to.be.at.most(Math.round(1000 * rtp) * endings.length);
        });
      };
      checkPrices(flop, rivers);
      for (const turn of turns) {
        checkPrices(
          turn,
          rivers.filter(({ board }) => board[3] === turn.board[3]),
        );
      }

      // The same through the dealer's wallet, with every selection backed and then cashed out.
      const request = betsOnAll(flop, 1013);
      const stakeMinor = 1013 * (request.bets.length + request.sideBets.length);
      const paid = [];
      for (const turn of await afterEveryCard(flop, rtp, request)) {
        const endings = await afterEveryCard(turn, rtp, { cashOutMinor: turn.cashOutMinor });
        paid.push(...endings.map((river) => river.balanceMinor - turn.balanceMinor));
      }
      expect(total(paid) / paid.length / stakeMinor).to.be.within(rtp - 0.01, rtp);
    });
  }

  it('BE-6 before the flop, no price times its exact chance is above the return to player', async () => {
    for (let seed = 0; seed < 20; seed++) {
      const { hands, sideOdds } = await playTo(
        localDealer({ ...RULES, seed }),
        'hole',
        2 + (seed % 5),
      );
      const chances = hands.map(({ percentWin, percentDraw, price }) => ({
        percent: percentWin + percentDraw,
        price,
      }));
      for (const { percent, price } of [...chances, ...sideOdds]) {
        expect(percent * price).to.be.at.most(97 + 1e-9);
      }
    }
  });
});
