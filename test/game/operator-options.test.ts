import { expect } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { betRefusal } from '../../src/game/bet-refusal.js';
import { checkTable } from '../../src/game/check-table.js';
import { seededRandom } from '../../src/game/dealers/deck.js';
import { expectError, expectRefusal } from '../poker/support.js';
import { FIXED, betOn, cardsOf, leaving, playTo, rejectionOf } from './support.js';

describe("an operator's own options", () => {
  it('DE-9 random decides every card', async () => {
    const deal = async (random) => cardsOf(await playTo(localDealer({ random }), 'river', 2));
    expect(await deal(() => 0)).to.equal('2c2d 2h2s | 3c 3d 3h 3s 4c');
    expect(await deal(seededRandom('a'))).to.equal(await deal(seededRandom('a')));
    expect(await deal(seededRandom('a'))).not.to.equal(await deal(seededRandom('b')));
  });

  it('DE-9 random with a seed is an error, as is an option that is no function', () => {
    expectRefusal(() => localDealer({ random: () => 0, seed: 0 }), 'bad-value', 'seed', 'random');
    expectRefusal(() => localDealer({ random: 4 as any }), 'bad-value', 'random', 'function');
    expectRefusal(() => localDealer({ newRoundId: 'r' as any }), 'bad-value', 'newRoundId');
  });

  it('DE-9 a faulty generator fails the advance, and no stake is taken', async () => {
    const resume = await playTo(localDealer(), 'hole');
    const open = resume.hands.findIndex((hand) => hand.price);
    for (const value of [0.5, -1, 2 ** 32, NaN, '7', undefined, 7n, 2 ** 32 - 1]) {
      const dealer = localDealer({ resume, random: () => value as any });
      const error = await rejectionOf(dealer.advance(leaving(resume, [betOn(resume, open, 100)])));
      expectError(error, 'dealer-failed', 'random');
      expect(await dealer.load()).to.eql(resume);
    }
  });

  it('DE-9 newRoundId names each round, and is not asked for a repeated advance', async () => {
    let asked = 0;
    const dealer = localDealer({ newRoundId: () => `r${++asked}` });
    const start = leaving(await dealer.load());
    await dealer.advance(start);
    expect(await dealer.advance(start)).to.include({ roundId: 'r1', stage: 'hole' });
    expect(await playTo(dealer, 'hole')).to.include({ roundId: 'r2' });
  });

  it('DE-9 an id that is none, or the last one again, fails the advance', async () => {
    const resume = { ...(await playTo(localDealer(), 'river')), roundId: 'r1' };
    for (const id of ['r1', undefined, NaN, Promise.resolve('r2')]) {
      const dealer = localDealer({ resume, newRoundId: () => id as any });
      expectError(
        await rejectionOf(dealer.advance(leaving(resume))),
        'dealer-failed',
        'newRoundId',
      );
      expect(await dealer.load()).to.eql(resume);
    }
  });

  it('DE-9 a text id resumes, on the same cards of a seed, and later ids are new', async () => {
    const first = localDealer({ seed: 7, newRoundId: () => 'r7' });
    const second = localDealer({ seed: 7, resume: await playTo(first, 'flop') });
    expect(await playTo(second, 'river')).to.eql(await playTo(first, 'river'));
    expect((await playTo(second, 'hole')).roundId).to.equal('r7+1');
    expect((await playTo(second, 'hole')).roundId).to.equal('r7+2');
  });

  it("DE-9 maxWin caps what one hand's bets could pay over the round", async () => {
    const deal = { fixedHands: 'Kd6c 4h5c QdTs', fixedBoard: '8c Kh 2h 5d 3d' };
    const dealer = localDealer({ ...deal, maxWin: '27,60' });
    const hole = await playTo(dealer, 'hole');
    expect(hole.maxWinMinor).to.equal(2760);
    expect([1000, 1001].map((stake) => betRefusal(hole, 0, stake))).to.eql([null, 'above-max-win']);
    const flop = await dealer.advance(leaving(hole, [betOn(hole, 0, 1000)]));
    const more = leaving(flop, [betOn(flop, 0, 10)]);
    expectError(await rejectionOf(dealer.advance(more)), 'refused', 'maximum win');
    expect(betRefusal(flop, 1, 100), 'another hand').to.equal(null);
    expectRefusal(() => localDealer({ maxWin: 0.05 }), 'bad-number', 'maximum win');
  });

  it('DE-7 a table keeps its Net and its cap, and a resumed dealer neither', async () => {
    const plain = await playTo(localDealer(FIXED), 'flop');
    const table = { ...plain, netMinor: -250, maxWinMinor: 5000 };
    expect(checkTable(table)).to.eql(table);
    expect(checkTable({ ...plain, netMinor: null, maxWinMinor: null })).to.eql(plain);
    expectRefusal(() => checkTable({ ...plain, netMinor: 1.5 }), 'bad-table', 'netMinor');
    expectRefusal(() => checkTable({ ...plain, maxWinMinor: -1 }), 'bad-table', 'maxWinMinor');
    expect(await localDealer({ resume: table }).load()).to.eql(plain);
  });
});
