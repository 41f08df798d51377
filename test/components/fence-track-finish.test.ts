import { expect } from '@open-wc/testing';
import { nextTask } from '../support/dom.js';
import {
  BOARDS,
  box,
  boxes,
  fenceCrossings,
  HANDS,
  HEDGE,
  lineCrossings,
  mountTrack,
  noses,
  outHorses,
  parts,
  playOut,
  reachFence,
  screenBox,
  signedFence,
  startStage,
  times,
} from './fence-track-helpers.js';

const NEAR = 0.3;
/** All six are still running at the turn. */
const LIVE_SIX = 'AcKd QsJs 8h7c 4d4c Td9h 2h2d';
const lineOf = (track) => boxes(track, 'finish')[0];
const river = (card, options) =>
  startStage('river', { ...options, boards: { ...BOARDS, river: `${BOARDS.turn} ${card}` } });
const shortOfLine = (track) => lineCrossings(track).map((line, lane) => line - noses(track)[lane]);
const spread = (values) => Math.max(...values) - Math.min(...values);

describe('hedge-fence-track finish', () => {
  it('FT-14 the line never moves against the ground or the fence, which stops at 380', async () => {
    const { track, seek, length } = await startStage('river');
    const ground = track.shadowRoot.querySelector('.ground');
    for (const time of [...times(580, 830, 10), ...times(900, length, 300)]) {
      seek(time);
      const { left } = lineOf(track);
      expect(left - signedFence(track).left, `at ${time} ms`).to.be.closeTo(232, NEAR);
      expect((left - box(track, ground).left) % 170, `at ${time} ms`).to.be.closeTo(62, NEAR);
    }
    await playOut(track);
    expect(signedFence(track).left).to.be.closeTo(380, NEAR);
    expect(lineOf(track).left - box(track, ground).left).to.be.closeTo(62 + 4 * 170, NEAR);
  });

  it('FT-14 until the fence is cleared, the race looks the same whoever will win', async () => {
    const runs = [await river('Kc'), await river('Ks'), await river('Tc')];
    const cleared = await reachFence(runs[0]);
    const frame = ({ track }) =>
      [...track.shadowRoot.querySelectorAll('[part~="horse"], .sheet')].flatMap((node) =>
        Object.values(screenBox(track, node)),
      );
    for (const time of times(0, cleared - 10, 37)) {
      for (const { seek } of runs) seek(time);
      const [first, ...others] = runs.map(frame);
      for (const other of others) {
        expect(spread(other.map((edge, at) => edge - first[at])), `at ${time} ms`).to.be.below(
          NEAR,
        );
      }
    }
    for (const { track } of runs) await playOut(track);
    expect(runs.map(({ track }) => outHorses(track).indexOf(false))).to.eql([0, 1, 2]);
  });

  for (const [width, hands] of [
    [340, LIVE_SIX],
    [1000, HANDS],
  ]) {
    it(`FT-14 the field closes up, and clears the fence once, each in its own lane, at ${width} px`, async () => {
      const run = await river('Kc', { width, hands });
      const { track, events, before, seek } = run;
      const fences = () => fenceCrossings(track);
      const margins = () => fences().map((left, lane) => noses(track)[lane] - 116 - left - HEDGE);
      const cleared = await reachFence(run);
      expect(Math.min(...margins())).to.be.above(-NEAR);
      const toGo = shortOfLine(track);
      expect(Math.min(...toGo)).to.be.closeTo(62, 2);
      expect(toGo.indexOf(Math.min(...toGo))).to.equal(before.indexOf(Math.max(...before)));
      expect(spread(toGo)).to.be.within(80, 93);
      expect(Math.abs(toGo[0] - toGo[1]), 'neighbours are not in a column').to.be.above(30);

      const jumped = new Set();
      for (const time of times(0, cleared, 30)) {
        seek(time);
        const lefts = fences();
        boxes(track, 'horse').forEach(({ bottom, right }, lane) => {
          if (Math.abs(right - 58 - lefts[lane] - HEDGE / 2) > 15) return;
          const ground = box(track, parts(track, 'horse')[lane].parentElement).bottom;
          expect(ground - bottom, `lane ${lane} at ${time} ms`).to.be.above(30);
          jumped.add(lane);
        });
      }
      expect(jumped.size).to.equal(before.length);
      await playOut(track);
      expect(events()).to.eql(['river', 'hedge-settled']);
    });

    it(`FT-11 the winner alone runs past the line, and the losers end just short of it, at ${width} px`, async () => {
      const run = await river('Tc', { width, hands });
      const { track, seek, length } = run;
      const cleared = await reachFence(run);
      for (const time of times(0, length, 20)) {
        seek(time);
        const beyond = shortOfLine(track).flatMap((toGo, lane) => (toGo < 0 ? lane : []));
        expect(time <= cleared ? [] : [2], `at ${time} ms`).to.include.members(beyond);
      }
      const last = noses(track);
      await playOut(track);
      expect(spread(noses(track).map((nose, lane) => nose - last[lane]))).to.be.below(NEAR);
      const losers = noses(track).filter((_, lane) => lane !== 2);
      expect(noses(track)[2] - 116).to.be.above(lineOf(track).right);
      expect(Math.min(...losers) - 116).to.be.above(signedFence(track).right);
      expect(outHorses(track).flatMap((isOut, lane) => (isOut ? [] : lane))).to.eql([2]);
    });
  }

  it('FT-14 finishers from neighbouring lanes move apart, and an outsider passes them in plain sight', async () => {
    const attributes = 'percent-win="70 20 10 0 0 0" percent-draw="0 0 0 0 0 0"';
    const then = { percentWin: null, percentDraw: null };
    const { track, seek } = await river('Tc', {
      hands: `${HANDS} 2d4h 2h4d Jd4c`,
      attributes,
      then,
    });
    const orderAt = (time) => {
      seek(time);
      const [far, middle, near] = boxes(track, 'horse').map(({ bottom }) => bottom);
      expect(Math.min(middle - far, near - middle), `at ${time} ms`).to.be.above(46 - NEAR);
      const toGo = shortOfLine(track);
      return [0, 1, 2].sort((one, other) => toGo[one] - toGo[other]);
    };
    expect(orderAt(1800)).to.eql([0, 1, 2]);
    expect(orderAt(2360)).to.eql([2, 0, 1]);
  });

  it('FT-14 a horse that was out before the river stays out of sight, played or cut', async () => {
    const hands = 'AcKd QsJs 8h2d';
    const { track } = await startStage('river', { hands });
    await playOut(track);
    const { track: cut } = await mountTrack(BOARDS.river, { hands });
    expect(noses(cut)).to.eql(noses(track));
    expect(noses(cut).map((nose) => nose > 0)).to.eql([true, true, false]);
  });

  it('FT-11 a tie is a photo finish: both are held on the line together, and end level', async () => {
    const { track, seek, length } = await startStage('river', {
      hands: 'AcKd 8h7c AsKh',
      attributes: 'percent-win="5 30 60" percent-draw="5 0 5"',
      then: { percentWin: null, percentDraw: null },
    });
    const onLine = times(0, length, 10).filter((time) => {
      seek(time);
      const [first, , third] = shortOfLine(track).map((toGo) => -toGo);
      expect(first > NEAR, `at ${time} ms`).to.equal(third > NEAR);
      return Math.abs(first) < NEAR && Math.abs(third) < NEAR;
    });
    const photo = () => getComputedStyle(track.shadowRoot.querySelector('.photo')).opacity;
    expect([-20, 300, 720].map((after) => (seek(onLine[0] + after), photo()))).to.eql([
      '0',
      '1',
      '0',
    ]);
    expect(spread(onLine)).to.be.closeTo(700, 10);
    await playOut(track);
    expect(noses(track)[0]).to.be.above(630).and.closeTo(noses(track)[2], NEAR);
    expect(outHorses(track)).to.eql([false, true, false]);
  });

  it('EL-2 a seek back before the line takes the result away again', async () => {
    const { track, reach, seek, length } = await startStage('river');
    await reach(length - 1);
    expect(parts(track, 'winner')).to.have.length(1);
    seek(2000);
    await nextTask();
    expect([parts(track, 'winner'), outHorses(track)]).to.eql([[], [false, false, false]]);
  });
});
