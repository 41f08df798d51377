import { expect } from '@open-wc/testing';
import { localDealer, recordedDealer } from '../../src/entry-points/game.js';
import { netIfEachWins, slipRows } from '../../src/game/bet-slip.js';
import { checkTable } from '../../src/game/check-table.js';
import { bruteForce } from '../poker/brute-force.js';
import { expectError, expectRefusal } from '../poker/support.js';
import { FIXED, betOn, cardsOf, leaving, playTo, rejectionOf } from './support.js';

const accepting = (table, bets = []) => ({
  ...leaving(table, bets),
  cashOutMinor: table.cashOutMinor,
});
const payoutOf = ({ stakeMinor, price }) =>
  Math.floor((stakeMinor * Math.round(price * 100)) / 100);

/** Backs hands 0 and 1 at the hole, and returns the flop. Hand 1 wins at the river. */
async function backedFlop(options = {}) {
  const dealer = localDealer({ ...FIXED, cashOut: true, ...options });
  const hole = await playTo(dealer, 'hole');
  const flop = await dealer.advance(leaving(hole, [betOn(hole, 0, 1001), betOn(hole, 1, 333)]));
  return { dealer, hole, flop };
}

describe('cash out', () => {
  it('BE-3 offers each hand’s payout times its exact chance, rounded down once', async () => {
    const { dealer, hole, flop } = await backedFlop();
    const turn = await dealer.advance(leaving(flop, [betOn(flop, 1, 77)]));
    for (const table of [flop, turn]) {
      const cards = table.hands.map((hand) => [...hand.cards]);
      const { boards, hands } = bruteForce(cards, [...table.board]).equity;
      const worth = (bet) => payoutOf(bet) * (hands[bet.hand].wins + hands[bet.hand].ties);
      const total = table.bets.reduce((sum, bet) => sum + worth(bet), 0);
      expect(table.cashOutMinor)
        .to.equal(Math.floor(total / boards))
        .and.be.above(0);
    }
    const river = await dealer.advance(leaving(turn));
    expect([hole.cashOutMinor, river.cashOutMinor]).to.eql([0, 0]);
  });

  it('BE-3 while it is off, tables have no new field, and a seed deals the same cards', async () => {
    const plain = await playTo(localDealer({ seed: 5 }), 'river');
    const full = await playTo(localDealer({ seed: 5, cashOut: true, sideBets: true }), 'river');
    expect(cardsOf(full)).to.equal(cardsOf(plain));
    const added = Object.keys(full).filter((field) => !(field in plain));
    expect(added).to.have.members(['cashOutMinor', 'cashedOutMinor', 'sideOdds', 'sideBets']);
  });

  it('BE-4 pays the offer once, however often the request comes, and those bets win nothing', async () => {
    const { dealer, flop } = await backedFlop();
    const turn = await dealer.advance(accepting(flop));
    expect(await dealer.advance(accepting(flop))).to.eql(turn);
    expect(turn).to.deep.include({
      stage: 'turn',
      bets: flop.bets.map((bet) => ({ ...bet, cashedOut: true })),
      balanceMinor: flop.balanceMinor + flop.cashOutMinor,
      cashedOutMinor: flop.cashOutMinor,
      cashOutMinor: 0,
      winMinor: 0,
    });
    const again = betOn(turn, 1, 100);
    const river = await dealer.advance(leaving(turn, [again]));
    expect(river.winMinor).to.equal(flop.cashOutMinor + payoutOf(again));
    expect(river.balanceMinor).to.equal(10_000 - 1434 + river.winMinor);
    expect(await dealer.advance(leaving(river))).to.deep.include({ cashedOutMinor: 0, bets: [] });
  });

  it('BE-4 a bet in the same request stays open, and a second cash out adds to the total', async () => {
    const { dealer, flop } = await backedFlop();
    const turn = await dealer.advance(accepting(flop, [betOn(flop, 1, 500)]));
    expect(turn.bets.map((bet) => bet.cashedOut)).to.eql([true, true, undefined]);
    const river = await dealer.advance(accepting(turn));
    const totalMinor = flop.cashOutMinor + turn.cashOutMinor;
    expect(turn.cashOutMinor).to.be.above(0);
    expect(river).to.include({ cashedOutMinor: totalMinor, winMinor: totalMinor });
    expect(river.balanceMinor).to.equal(10_000 - 1834 + totalMinor);
  });

  it('BE-4 refuses an altered or stale offer with a reason, and changes nothing', async () => {
    const { dealer, flop } = await backedFlop();
    const turn = await dealer.advance(leaving(flop));
    const offer = turn.cashOutMinor;
    for (const cashOutMinor of [
      flop.cashOutMinor,
      offer + 1,
      offer - 1,
      0,
      -offer,
      NaN,
      `${offer}`,
      true,
    ]) {
      const error = await rejectionOf(dealer.advance({ ...leaving(turn), cashOutMinor } as any));
      expectError(error, 'refused', 'offer has changed');
    }
    const withBadBet = accepting(turn, [betOn(turn, 1, 1)]);
    expectError(await rejectionOf(dealer.advance(withBadBet)), 'refused', 'minimum');
    expect(await dealer.load()).to.eql(turn);
  });

  it('BE-4 refuses a cash out when there is no offer, and ignores cashedOut in a request', async () => {
    const { dealer, flop } = await backedFlop({ cashOut: false });
    const error = await rejectionOf(dealer.advance({ ...leaving(flop), cashOutMinor: 100 }));
    expectError(error, 'refused', 'no cash-out offer');
    const bet = betOn(flop, 1, 100);
    const request = { ...leaving(flop, [{ ...bet, cashedOut: true }]), cashOutMinor: null };
    expect((await dealer.advance(request)).bets).to.eql([...flop.bets, bet]);
  });

  it('BE-4 a resumed dealer keeps the offer, and pays no bet twice once cash out is off', async () => {
    const { flop } = await backedFlop();
    const resumed = localDealer({ ...FIXED, cashOut: true, resume: flop });
    expect(await resumed.load()).to.eql(flop);
    const turn = await resumed.advance(accepting(flop));
    const river = await playTo(localDealer({ ...FIXED, resume: turn }), 'river');
    expect(river).to.include({ winMinor: flop.cashOutMinor, balanceMinor: turn.balanceMinor });
    expect(river).not.to.have.property('cashOutMinor');
  });

  it('BE-3 a round from before cash out was turned on gets an offer', async () => {
    const [off, on] = await Promise.all([backedFlop({ cashOut: false }), backedFlop()]);
    expect(await localDealer({ cashOut: true, resume: off.flop }).load()).to.eql(on.flop);
  });

  it('BE-3 the recorded dealer makes the same offers', async () => {
    const [bc1, bc2, bc3, bc4, bc5] = FIXED.fixedBoard.split(' ');
    const record = { hands: FIXED.fixedHands, bc1, bc2, bc3, bc4, bc5 };
    const dealer = recordedDealer(record, { cashOut: true });
    const { hole, flop } = await backedFlop();
    await playTo(dealer, 'hole');
    expect(await dealer.advance(leaving(hole, [...flop.bets]))).to.eql(flop);
  });

  it('DE-9 a hand pays at most maxWin in a round, counting what it paid by cash out', async () => {
    const dealer = localDealer({ ...FIXED, cashOut: true, maxWin: 50 });
    const hole = await playTo(dealer, 'hole');
    const mostAt = (table, roomMinor) => Math.floor(roomMinor / table.hands[1].price);
    const flop = await dealer.advance(leaving(hole, [betOn(hole, 1, mostAt(hole, 5000))]));
    const turn = await dealer.advance(accepting(flop));
    const stakeMinor = mostAt(turn, 5000 - flop.cashOutMinor);
    const tooMuch = dealer.advance(leaving(turn, [betOn(turn, 1, stakeMinor + 1)]));
    expectError(await rejectionOf(tooMuch), 'refused', 'maximum win');
    const river = await dealer.advance(leaving(turn, [betOn(turn, 1, stakeMinor)]));
    expect(river.winMinor).to.be.within(4990, 5000);
  });

  it('DE-9 the offer for a hand that cannot lose is its payout, so it is within maxWin', async () => {
    const options = { fixedHands: 'AsKs 2c2d', fixedBoard: 'Qs Js Ts', cashOut: true, maxWin: 50 };
    const dealer = localDealer(options);
    const hole = await playTo(dealer, 'hole');
    const bet = betOn(hole, 0, Math.floor(5000 / hole.hands[0].price));
    const flop = await dealer.advance(leaving(hole, [bet]));
    expect(flop.cashOutMinor).to.equal(payoutOf(bet)).and.be.within(4990, 5000);
  });

  it('BE-3 a table’s cash-out fields are checked, and null counts as missing', async () => {
    const { dealer, hole, flop } = await backedFlop();
    await dealer.advance(accepting(flop));
    const river = await playTo(dealer, 'river');
    expect(checkTable(river)).to.eql(river);
    const faults = {
      'cashOutMinor is': { ...flop, cashOutMinor: 1.5 },
      'except at the flop and the turn': { ...hole, cashOutMinor: 5 },
      'cashedOutMinor is': { ...flop, cashedOutMinor: -1 },
      'to include cashedOutMinor': { ...river, winMinor: 0 },
      'bets[0].cashedOut': { ...flop, bets: [{ ...flop.bets[0], cashedOut: 'yes' }] },
    };
    for (const [words, table] of Object.entries(faults)) {
      expectRefusal(() => checkTable(table), 'bad-table', words);
    }
    const nulls = { cashOutMinor: null, cashedOutMinor: null, sideOdds: null, sideBets: null };
    const bets = flop.bets.map((bet) => ({ ...bet, cashedOut: null }));
    const plain = await backedFlop({ cashOut: false });
    expect(checkTable({ ...flop, ...nulls, bets })).to.eql(plain.flop);
  });
});

describe('the player’s position', () => {
  it('BE-1 each hand’s figure is what the round nets if that hand alone wins', async () => {
    const { dealer, hole, flop } = await backedFlop();
    expect(netIfEachWins(hole)).to.eql([]);
    const [first, second] = flop.bets.map(payoutOf);
    expect(netIfEachWins(flop)).to.eql([first - 1334, second - 1334, -1334]);
    const turn = await dealer.advance(accepting(flop));
    expect(netIfEachWins(turn)).to.eql(Array(3).fill(flop.cashOutMinor - 1334));
    const river = await dealer.advance(leaving(turn, [betOn(turn, 1, 100)]));
    expect(netIfEachWins(river)[1]).to.equal(river.balanceMinor - 10_000);
  });

  it('BE-2 the slip merges chips, and follows each bet from pending to its result', async () => {
    const { dealer, flop } = await backedFlop();
    const chip = betOn(flop, 1, 50);
    const waiting = slipRows(flop, [chip, chip]);
    expect(waiting.map((row) => row.status)).to.eql(['open', 'open', 'pending']);
    expect(waiting[2].returnMinor).to.equal(payoutOf({ ...chip, stakeMinor: 100 }));
    const turn = await dealer.advance(accepting(flop, [chip, chip]));
    const rows = slipRows(await dealer.advance(leaving(turn, [betOn(turn, 0, 10)])));
    expect(rows.map((row) => row.status)).to.eql(['cashed-out', 'cashed-out', 'won', 'lost']);
    expect(rows[2].key).to.equal(waiting[2].key);
  });
});
