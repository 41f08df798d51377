import { expect } from '@open-wc/testing';
import { nextTask } from '../support/dom.js';
import { animationsOf, hold } from '../support/motion.js';
import {
  BOARDS,
  boxes,
  change,
  fenceCrossings,
  HANDS,
  HEDGE,
  mountTrack,
  noses,
  outHorses,
  playOut,
  reachFence,
  signedFence,
  SIX_HANDS,
  startStage,
  times,
} from './fence-track-helpers.js';

const NEAR = 0.3;
const expectAt = (actual, expected) =>
  actual.forEach((nose, lane) => expect(nose, `lane ${lane}`).to.be.closeTo(expected[lane], NEAR));
const order = (values) => [...values.keys()].sort((a, b) => values[b] - values[a]);
const given = (win, draw = '0 0 0') => `percent-win="${win}" percent-draw="${draw}"`;

for (const [width, hands] of [
  [340, SIX_HANDS],
  [1000, HANDS],
]) {
  describe(`hedge-fence-track horses, ${width} px wide`, () => {
    it('FT-9 each horse is in the air over each fence, and on the ground between them', async () => {
      const { track, seek } = await startStage('flop', { width, hands });
      const standing = boxes(track, 'horse');
      const jumps = standing.map(() => 0);
      let wasUp = [];
      const middle = ({ left, right }) => (left + right) / 2;
      for (const time of times(0, 3000, 20)) {
        seek(time);
        const fences = boxes(track, 'fence').map((fence) => fenceCrossings(track, fence));
        wasUp = boxes(track, 'horse').map((horse, lane) => {
          expect(horse.right - horse.left).to.be.closeTo(116, NEAR);
          const lift = standing[lane].top - horse.top;
          const nearest = Math.min(
            ...fences.map((fronts) => Math.abs(fronts[lane] + HEDGE / 2 - middle(horse))),
          );
          if (nearest < 15) expect(lift, `lane ${lane} at ${time} ms`).to.be.above(30);
          if (nearest > 105) expect(lift, `lane ${lane} at ${time} ms`).to.be.closeTo(0, NEAR);
          if (lift > 1 && !wasUp[lane]) jumps[lane]++;
          return lift > 1;
        });
      }
      expect(jumps).to.eql(standing.map(() => 3));
    });

    for (const stage of ['flop', 'turn']) {
      it(`FT-9 the ${stage} fence is cleared once, as the last horse passes, and nothing moves sooner`, async () => {
        const run = await startStage(stage, { width, hands });
        const { track, events, seek, before } = run;
        const lastTail = Math.min(...before.filter((nose) => nose > 0)) - 116;
        const cleared = await reachFence(run);
        expect(signedFence(track).right).to.be.within(lastTail - 4 - NEAR, lastTail + NEAR);
        expect(events()).to.eql([stage]);
        seek(cleared - 10);
        expectAt(noses(track), before);
        await playOut(track);
        expect(events()).to.eql([stage, 'hedge-settled']);
      });
    }
  });
}

describe('hedge-fence-track places', () => {
  it('FT-9 a horse is further ahead the higher its win and draw together', async () => {
    const then = { percentWin: [30, 20, 35], percentDraw: [15, 15, 0.5] };
    const { track } = await startStage('flop', { attributes: given('10 60 30'), then });
    expect(order(noses(track))).to.eql([1, 2, 0]);
    await playOut(track);
    expect(order(noses(track))).to.eql([0, 2, 1]);
  });

  it('FT-9 at the hole horses leave the start for their places, with no fence', async () => {
    const { track, events } = await mountTrack('', { hands: '' });
    const start = noses(track);
    expectAt(start, [150, 226, 302]);
    const { seek, length } = await change(track, { hands: HANDS });
    expect(length).to.equal(800);
    expectAt(noses(track), start);
    seek(400);
    const midway = noses(track);
    expect(signedFence(track).right).to.be.below(0);
    await playOut(track);
    noses(track).forEach((nose, lane) =>
      expect(midway[lane]).to.be.within(start[0] + 20, nose - 20),
    );
    expect(order(noses(track))).to.eql([0, 1, 2]);
    expect(events()).to.eql(['hedge-settled']);
  });

  it('FT-10 a horse with no chance drops out, clear of the fence; one that can tie runs on', async () => {
    const then = { percentWin: [0, 0, 95], percentDraw: [0, 5, 5] };
    const run = await startStage('turn', { attributes: given('90 5 5'), then });
    const { track, seek, length } = run;
    expect(outHorses(track)).to.eql([false, false, false]);
    const cleared = await reachFence(run);
    expect(outHorses(track)).to.eql([true, false, false]);
    for (const time of times(cleared, length, 20)) {
      seek(time);
      const [{ left }] = boxes(track, 'horse');
      if (left > 0) expect(left).to.be.above(signedFence(track).right);
    }
    await playOut(track);
    expect(noses(track)[0]).to.be.below(0);
    expect(boxes(track, 'horse')[1].left).to.be.above(0);
  });

  it("FT-11 percentages left over from the turn do not change the river's winner", async () => {
    const { track } = await startStage('river', { attributes: given('20 70 10') });
    await playOut(track);
    expect(outHorses(track)).to.eql([false, true, true]);
  });

  it('FT-12 it settles only when every horse has come to rest', async () => {
    const { track, events, reach, length } = await startStage('turn');
    await reach(length - 1);
    const last = noses(track);
    expect(events()).to.eql(['turn']);
    await reach(length);
    expect(events()).to.eql(['turn', 'hedge-settled']);
    expectAt(noses(track), last);
    expect(animationsOf(track)).to.eql([]);
  });

  it('FT-13 percentages that are left out are computed', async () => {
    // Of the 42 rivers, nine spades make a flush, and six other fives and tens a straight.
    const exact = [27, 9, 6].map((rivers) => (rivers * 100) / 42).join(' ');
    const { track: told } = await mountTrack(BOARDS.turn, { attributes: given(exact) });
    const { track } = await mountTrack(BOARDS.turn);
    expectAt(noses(track), noses(told));
  });

  it('FT-13 percentages that arrive mid-race apply at the fence', async () => {
    const run = await startStage('turn', { attributes: given('60 40 0') });
    const { track, events, reach, before } = run;
    await reach(300);
    track.percentWin = '0 30 70';
    await nextTask();
    expectAt(noses(track), before);
    expect(signedFence(track).left).to.be.closeTo(560, NEAR);
    await reachFence(run);
    const { seek, length } = hold(track);
    seek(length - 1);
    const last = noses(track);
    await playOut(track);
    expectAt(noses(track), last);
    expect(order(last)).to.eql([2, 1, 0]);
    expect(outHorses(track)).to.eql([true, false, false]);
    expect(events()).to.eql(['turn', 'hedge-settled']);
  });

  it('FT-13 percentages that arrive after the fence are glided to, with no jump', async () => {
    const run = await startStage('turn', { attributes: given('60 30 10') });
    const { track, events, reach, length, before } = run;
    await reach(length - 100);
    track.percentWin = '10 30 60';
    await nextTask();
    await reach(length);
    hold(track);
    expectAt(noses(track), before);
    expect(events()).to.eql(['turn']);
    await playOut(track);
    expectAt(noses(track), before.toReversed());
    expect(events()).to.eql(['turn', 'hedge-settled']);
  });

  it('FT-13 at rest horses glide to new percentages, and one whose chance returns comes back', async () => {
    const { track, events } = await mountTrack(BOARDS.flop, { attributes: given('70 30 0') });
    const before = noses(track);
    const { seek, length } = await change(track, { percentWin: '0 30 70' });
    expect(length).to.equal(800);
    expectAt(noses(track), before);
    seek(400);
    expect(noses(track)[2]).to.be.within(100, before[0] - 100);
    await playOut(track);
    expectAt(noses(track), before.toReversed());
    expect(outHorses(track)).to.eql([true, false, false]);
    expect(events()).to.eql(['hedge-settled']);
  });
});
