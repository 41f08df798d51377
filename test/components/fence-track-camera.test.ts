import { expect } from '@open-wc/testing';
import { STRIPS } from '../../src/race/art/horse/sprite.js';
import { HEAD_ZONE, JOCKEY_ZONE, NUMBER_ZONE } from '../../src/race/art/horse/zones.js';
import { animationsOf } from '../support/motion.js';
import {
  BOARDS,
  box,
  cameraBox,
  change,
  HANDS,
  mountTrack,
  parts,
  playOut,
  postAt,
  screenBox,
  signedFence,
  SIX_HANDS,
  startStage,
  times,
  zoomOf,
} from './fence-track-helpers.js';

const NEAR = 0.3;
/** A lone track, and the boxes that the default layout gives it on a phone and on a laptop. */
const SIZES = [[680], [320], [352, 186], [480, 270], [760, 520]];
const sized = ([width, height], attributes = '') => ({
  width,
  attributes: height ? `${attributes} data-fill style="height: ${height}px"` : attributes,
});
const nameOf = ([width, height]) => `${width} × ${height ?? 'auto'}`;
const firstHands = (count) => SIX_HANDS.split(' ').slice(0, count).join(' ');
const onScreen = (track, ...names) => parts(track, ...names).map((part) => screenBox(track, part));

const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;

/** A zone of a horse's drawing, whose box is 116 long with the hooves at its bottom edge. */
function zoneOf(horse, { left, right, top, bottom }) {
  const unit = (horse.right - horse.left) / 116;
  return {
    left: horse.left + left * unit,
    right: horse.left + right * unit,
    top: horse.bottom + top * unit,
    bottom: horse.bottom + bottom * unit,
  };
}
const BODY_AND_LEGS = { left: -8, right: 116, top: -66, bottom: 0 };
const silhouetteOf = (horse) =>
  [HEAD_ZONE, JOCKEY_ZONE, BODY_AND_LEGS].map((zone) => zoneOf(horse, zone));

function expectInPicture(track, { left, right, top, bottom }, what) {
  const picture = screenBox(track, track);
  expect(Math.min(left, top), what).to.be.above(-NEAR);
  expect(right, what).to.be.below(680 + NEAR);
  expect(bottom, what).to.be.below(picture.bottom + NEAR);
}

describe('hedge-fence-track camera', () => {
  for (const [stage, enters] of [
    ['flop', 1160],
    ['turn', 0],
    ['river', 0],
  ]) {
    it(`RA-1 the ${stage}’s signed fence and its post ride in together, in the wide shot`, async () => {
      const { track, seek } = await startStage(stage);
      const dock = { flop: 98, turn: 340, river: 474 }[stage];
      for (const time of times(enters, enters + (680 - dock + 24) / 0.4, 40)) {
        seek(time);
        const { left, right, top } = cameraBox(track);
        expect(Math.max(Math.abs(left), Math.abs(right - 680), Math.abs(top))).to.be.below(NEAR);
        if (postAt(track, stage) < dock + 24) continue;
        expect(signedFence(track).left).to.be.closeTo(postAt(track, stage), NEAR);
      }
    });
  }

  it('RA-1 it opens out for the flop, and closes in again with no jump at either end', async () => {
    const { track } = await mountTrack('', sized([760, 520]));
    const before = cameraBox(track);
    const { seek, length } = await change(track, { board: BOARDS.flop });
    const zooms = times(0, length, 40).map((time) => (seek(time), zoomOf(track)));
    expect([zooms[0] > 1.3, Math.min(...zooms).toFixed(2)]).to.eql([true, '1.00']);
    const steps = zooms.slice(1).map((zoom, at) => Math.abs(zoom - zooms[at]));
    expect(Math.max(...steps)).to.be.below(0.25);

    const expectAt = (shot) => {
      for (const edge in shot) expect(cameraBox(track)[edge]).to.be.closeTo(shot[edge], 1);
    };
    seek(0);
    expectAt(before);
    seek(length - 1);
    const last = cameraBox(track);
    await playOut(track);
    expectAt(last);
    expect(zoomOf(track)).to.be.above(1.3);
  });

  it('RA-1 the camera follows Fast Play, and a seek shows the same shot whichever way it came', async () => {
    const normal = await startStage('river');
    const fast = await startStage('river', { context: 'fast-play' });
    normal.seek(2000);
    fast.seek(fast.length - 1);
    fast.seek(1000);
    expect(zoomOf(normal.track)).to.be.above(1.05);
    expect(cameraBox(fast.track).left).to.be.closeTo(cameraBox(normal.track).left, NEAR);
  });

  it('RA-2 between stages each horse is held in mid-stride, out of step with its neighbour', async () => {
    const { track } = await startStage('turn');
    await playOut(track);
    const cells = [...track.shadowRoot.querySelectorAll('.sheet')].map((sheet) => {
      const [frame, all] = [sheet.parentElement, sheet].map((node) => node.getBoundingClientRect());
      return [(frame.left - all.left) / frame.width, (frame.top - all.top) / frame.height].map(
        Math.round,
      );
    });
    expect(cells.map(([column]) => column)).to.eql(Array(3).fill(STRIPS.gallop.column));
    expect(new Set(cells.map(([, row]) => row)).size).to.equal(3);
    expect(animationsOf(track)).to.eql([]);
  });

  for (const size of SIZES) {
    it(`RA-3 at rest the camera shows every head, jockey, number and name, with none hidden, at ${nameOf(size)}`, async () => {
      const names = 'names="Ann, Big Bob, Cy, Wilhelmina Montgomery, Ed, フロップ"';
      const { track } = await mountTrack('', sized(size, names));
      for (const percents of [
        [50, 50],
        [99, 1],
        [33, 33, 33],
        [30, 36, 34],
        [25, 25, 25, 25],
        [27, 26, 24, 23],
        [1, 2, 93, 3, 1],
        [16, 16, 16, 16, 16, 16],
        [14, 15, 16, 17, 18, 19],
        [40, 5, 0, 30, 20, 5],
      ]) {
        const percentDraw = percents.map(() => 0);
        await change(track, {
          hands: firstHands(percents.length),
          percentWin: percents,
          percentDraw,
        });
        await playOut(track);
        const horses = onScreen(track, 'horse').filter((_, lane) => percents[lane]);
        const labels = onScreen(track, 'runner-name');
        expect(labels).to.have.length(horses.length);
        horses.forEach((horse, at) => {
          const what = `horse ${at} of ${percents}`;
          const nearer = horses.slice(at + 1).flatMap(silhouetteOf);
          for (const zone of [HEAD_ZONE, JOCKEY_ZONE, NUMBER_ZONE].map((each) =>
            zoneOf(horse, each),
          )) {
            expectInPicture(track, zone, what);
            expect(
              nearer.filter((cover) => overlap(cover, zone)),
              what,
            ).to.eql([]);
          }
          const others = [...horses.flatMap(silhouetteOf), ...labels.slice(at + 1)];
          expectInPicture(track, labels[at], what);
          expect(
            others.filter((other) => overlap(other, labels[at])),
            `name of ${what}`,
          ).to.eql([]);
        });
      }
    });

    it(`RA-4 the last picture shows the whole winner past the line, 1.4 times as large, at ${nameOf(size)}`, async () => {
      for (const [hands, river, winners] of [
        ['AcKd QsJs', '2c', 1],
        [HANDS, 'Tc', 1],
        ['AcKd QsJs 8h7c 4d4c Td9h 2h2d', '2c', 1],
        ['AcKd QsJs 8h7c AsKh', '2c', 2],
      ]) {
        const boards = { ...BOARDS, river: `${BOARDS.turn} ${river}` };
        const { track } = await startStage('river', { ...sized(size), hands, boards });
        const [wide] = onScreen(track, 'horse');
        await playOut(track);
        const shown = onScreen(track, 'horse', 'winner');
        expect(shown).to.have.length(winners);
        for (const winner of shown) {
          const top = winners === 1 ? -109 : -86;
          expectInPicture(track, zoneOf(winner, { left: -10, right: 120, top, bottom: 0 }), hands);
          expect(winner.left, hands).to.be.above(onScreen(track, 'finish')[0].right);
          const growth = (winner.right - winner.left) / (wide.right - wide.left);
          expect(growth, hands).to.be.at.least(1.4);
        }
        expect(onScreen(track, 'finish')[0].left).to.be.above(0);
      }
    });
  }

  it('RA-3 a name of the widest letters stays within the room that the camera gives it', async () => {
    const { track } = await mountTrack('', sized([390], 'names="WWWWWWWW, MMMMMMMM, mmmmmmmm"'));
    const labels = parts(track, 'runner-name');
    expect(labels).to.have.length(3);
    for (const label of labels) {
      const [text, room] = [label, label.parentElement].map((each) => box(track, each));
      // A label has 8 units of free space beside it.
      expect(text.right - text.left, label.textContent).to.be.below(room.right - room.left + 8);
    }
  });

  it('RA-4 a dead heat of all six shows every winner past the line', async () => {
    const hands = '2c3c 2d3d 2h3h 4c5c 4d5d 4h5h';
    const { track } = await mountTrack('As Ks Qs Js Ts', { hands, ...sized([352, 186]) });
    const winners = onScreen(track, 'horse', 'winner');
    expect(winners).to.have.length(6);
    for (const winner of winners) {
      expectInPicture(track, zoneOf(winner, { left: -10, right: 120, top: -86, bottom: 0 }));
      expect(winner.left).to.be.above(onScreen(track, 'finish')[0].right);
    }
  });

  it('RA-7 under reduced motion the camera cuts at the reveal, and there are no particles', async () => {
    const context = 'motion="reduced"';
    const { track, reach, length } = await startStage('river', { context });
    const shots = new Set();
    for (const time of times(0, length - 1, 50)) {
      await reach(time);
      shots.add(cameraBox(track).left.toFixed(1));
    }
    await playOut(track);
    expect(shots.size).to.equal(2);
    const { track: full } = await mountTrack(BOARDS.river);
    for (const [edge, place] of Object.entries(cameraBox(full))) {
      expect(cameraBox(track)[edge]).to.be.closeTo(place, NEAR);
    }
    const particlesOf = ({ shadowRoot }) =>
      shadowRoot.querySelectorAll(':is(.spray, .brush, .flashes, .confetti) svg').length;
    expect([particlesOf(track), particlesOf(full) > 0]).to.eql([0, true]);
  });

  it('RA-7 even with Fast Play, nothing at the finish flashes more than three times', async () => {
    const { track, seek, length } = await startStage('river', {
      hands: 'AcKd 8h7c AsKh',
      context: 'fast-play',
    });
    const lights = [...track.shadowRoot.querySelectorAll('.flashes, .photo, .wipe')];
    const lit = times(0, length, 10).map((time) => {
      seek(time);
      return lights.map((light) => getComputedStyle(light).opacity > 0.3);
    });
    const flashes = lit.map(
      (now, sample) => now.filter((on, at) => on && !lit[sample - 1]?.[at]).length,
    );
    const inOneSecond = flashes.map((_, from) =>
      flashes.slice(from, from + 100).reduce((a, b) => a + b),
    );
    expect(Math.max(...inOneSecond)).to.be.within(1, 3);
  });
});
