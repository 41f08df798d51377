import { expect } from '@open-wc/testing';
import { animationsOf } from '../support/motion.js';
import {
  BOARDS,
  box,
  boxes,
  cardsEndAt,
  change,
  isShown,
  mountTrack,
  parts,
  playOut,
  postAt,
  signedFence,
  startStage,
  times,
} from './fence-track-helpers.js';

const NEAR = 0.3;
const STAGES = {
  flop: { rule: 'FT-3', enters: 1160, post: 98, cards: 332 },
  turn: { rule: 'FT-4', enters: 0, post: 340, cards: 466 },
  river: { rule: 'FT-5', enters: 0, post: 474, cards: 600 },
};

for (const width of [320, 680, 1283]) {
  describe(`hedge-fence-track fences and cards, ${width} px wide`, () => {
    it('FT-1 five cards exist hidden and blank, and three ride in from the right', async () => {
      const { track } = await mountTrack('', { width });
      const cards = parts(track, 'grass-card');
      expect(cards.map((card) => card.card)).to.eql(Array(5).fill(null));
      expect(cards.map(isShown)).to.eql(Array(5).fill(false));

      const { seek } = await change(track, { board: BOARDS.flop });
      expect(parts(track, 'grass-card')).to.have.ordered.members(cards);
      expect(cards.map((card) => card.card)).to.eql(['Ah', '6s', '9s', null, null]);
      expect(cards.map(isShown)).to.eql([true, true, true, false, false]);
      expect(box(track, cards[0]).left).to.be.above(680);
      seek(2000);
      expect(box(track, cards[2]).right).to.be.below(680);
    });

    it('FT-2 the cards start together with the third fence, after two faint ones', async () => {
      const { track, seek } = await startStage('flop', { width });
      const waiting = boxes(track, 'grass-card', 'flop');
      const moved = () =>
        boxes(track, 'grass-card', 'flop').map((card, at) => waiting[at].left - card.left);
      for (const [time, fences, cards] of [
        [0, [680, 680, 680], 0],
        [580, [448, 680, 680], 0],
        [1160, [216, 448, 680], 0],
        [1410, [116, 348, 580], 100],
      ]) {
        seek(time);
        boxes(track, 'fence').forEach(({ left }, at) =>
          expect(left).to.be.closeTo(fences[at], NEAR),
        );
        for (const distance of moved()) expect(distance).to.be.closeTo(cards, NEAR);
      }
      const isFaint = parts(track, 'fence').map((fence) => getComputedStyle(fence).opacity < 1);
      expect(isFaint).to.eql([true, true, false]);
    });

    it('FT-7 a waiting fence is out of sight, and its far end comes in at the speed of the ground', async () => {
      const { track, seek } = await startStage('flop', { width });
      const farEnd = parts(track, 'fence').at(-1).querySelector('.far-end');
      const edgeAt = (time) => {
        seek(time);
        return Math.min(...[...farEnd.children].map((shape) => box(track, shape).left));
      };
      expect(edgeAt(700)).to.be.above(680 - NEAR);
      const edges = times(900, 1400, 100).map(edgeAt);
      // WebKit rounds the width of the moving box, and the move is a percentage of that width.
      edges.forEach((edge, at) => expect(edge).to.be.closeTo(edges[0] - 40 * at, 2));
    });

    for (const [stage, { rule, enters, post, cards }] of Object.entries(STAGES)) {
      it(`${rule} the ${stage} post cruises, slows evenly over 24 units and docks at ${post}`, async () => {
        const { track, seek, length } = await startStage(stage, { width });
        const placeAt = (time) => (seek(time), postAt(track, stage));
        const brakes = enters + (680 - post - 24) / 0.4;
        for (const time of times(0, brakes, 50)) {
          const travelled = 680 - placeAt(time);
          expect(travelled, `at ${time} ms`).to.be.closeTo(0.4 * Math.max(0, time - enters), NEAR);
        }
        // An even slowing from 400 units a second covers 24 units in 120 ms, in steps of 7, 5, 3 and 1 parts.
        const toGo = [0, 30, 60, 90, 120].map((after) => placeAt(brakes + after) - post);
        [24, 13.5, 6, 1.5, 0].forEach((units, step) =>
          expect(toGo[step]).to.be.closeTo(units, NEAR),
        );
        for (const time of times(brakes + 120, length, 50)) {
          expect(placeAt(time), `at ${time} ms`).to.be.closeTo(post, NEAR);
        }
        await playOut(track);
        expect(postAt(track, stage)).to.be.closeTo(post, NEAR);
        expect(cardsEndAt(track, stage)).to.be.closeTo(cards, NEAR);
      });

      it(`FT-7 the ${stage} post and its cards keep their distance`, async () => {
        const { track, seek, length } = await startStage(stage, { width });
        for (const time of times(0, length, 45)) {
          seek(time);
          expect(cardsEndAt(track, stage) - postAt(track, stage)).to.be.closeTo(cards - post, NEAR);
        }
      });
    }

    it('FT-6 the river card docks before the line enters, and the line docks at 612', async () => {
      const { track, seek, length } = await startStage('river', { width });
      const line = () => boxes(track, 'finish')[0].left;
      seek(575);
      expect(cardsEndAt(track, 'river')).to.be.closeTo(600, NEAR);
      for (const [time, left] of [
        [0, 680],
        [580, 680],
        [690, 636],
        [750, 618],
        [810, 612],
        [length, 612],
      ]) {
        seek(time);
        expect(line(), `at ${time} ms`).to.be.closeTo(left, NEAR);
      }
      for (const time of times(580, 900, 10)) {
        seek(time);
        expect(line()).to.be.above(cardsEndAt(track, 'river'));
      }
    });

    it('FT-7 fences and ground move together at 400 units a second, stage after stage', async () => {
      const { track } = await mountTrack('', { width });
      const ground = () => box(track, track.shadowRoot.querySelector('.ground')).left;
      // The ground repeats every 170 units, so it may step back by just that.
      const expectSameGround = (left, other) => {
        const apart = Math.abs(left - other) % 170;
        expect(Math.min(apart, 170 - apart)).to.be.below(NEAR);
      };
      for (const [stage, { enters }] of Object.entries(STAGES)) {
        const start = ground();
        const { seek, length } = await change(track, { board: BOARDS[stage] });
        for (const time of times(0, stage === 'river' ? 690 : enters + 1100, 55)) {
          seek(time);
          expectSameGround(ground(), start - 0.4 * time);
          expect(signedFence(track).left).to.be.closeTo(
            680 - 0.4 * Math.max(0, time - enters),
            NEAR,
          );
        }
        seek(length - 1);
        const end = ground();
        await playOut(track);
        expectSameGround(ground(), end);
        const inSight = boxes(track, 'fence').filter(({ right }) => right > 0);
        expect(inSight.map(({ left }) => Math.round(left))).to.eql(stage === 'river' ? [380] : []);
      }
    });
  });
}

describe('hedge-fence-track docks', () => {
  it('FT-8 docked cards stay through later stages and resizes, until the next round', async () => {
    const { provider, track, seek } = await startStage('river');
    for (const width of [900, 333]) {
      provider.style.width = `${width}px`;
      seek(250);
      expect(postAt(track, 'river')).to.be.closeTo(580, NEAR);
      expect(cardsEndAt(track, 'flop')).to.be.closeTo(332, NEAR);
      expect(cardsEndAt(track, 'turn')).to.be.closeTo(466, NEAR);
    }
    await playOut(track);
    provider.style.width = '1100px';
    expect(cardsEndAt(track, 'river')).to.be.closeTo(600, NEAR);
    expect(parts(track, 'grass-card').map(isShown)).to.eql(Array(5).fill(true));

    await change(track, { hands: '2c2d 3c3h 4c4d', board: '' });
    expect(parts(track, 'grass-card').map((card) => card.card)).to.eql(Array(5).fill(null));
    expect([...parts(track, 'post'), ...parts(track, 'finish')].some(isShown)).to.equal(false);
    expect(animationsOf(track)).to.eql([]);
  });
});
