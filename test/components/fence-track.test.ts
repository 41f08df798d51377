import { expect } from '@open-wc/testing';
import { errorsOf, nextTask } from '../support/dom.js';
import { animationsOf } from '../support/motion.js';
import {
  animated,
  BOARDS,
  boxes,
  change,
  HANDS,
  mountTrack,
  noses,
  outHorses,
  playOut,
  postAt,
  reachFence,
  signedFence,
  startStage,
  summaryOf,
} from './fence-track-helpers.js';

const NEAR = 0.3;
const picture = (track) =>
  [...noses(track), postAt(track, 'flop'), ...outHorses(track)].map(Math.round);
const restingAt = async (board) => picture((await mountTrack(board)).track);

describe('hedge-fence-track changes', () => {
  it('EL-2 its first state shows at once', async () => {
    const { track } = await mountTrack(BOARDS.river);
    expect(animationsOf(track)).to.eql([]);
    expect(postAt(track, 'river')).to.be.closeTo(474, NEAR);
    expect(outHorses(track)).to.eql([false, true, true]);
  });

  for (const [name, properties] of [
    ['a stage skipped', { board: BOARDS.river }],
    ['a stage back', { board: '' }],
    ['another flop', { board: '2c 3c 4d Kh' }],
    ['other hands', { hands: 'AcKd QsJs', board: BOARDS.turn }],
    ['no hands', { hands: null }],
  ]) {
    it(`EL-2 ${name} cuts, and settles`, async () => {
      const { track, events } = await mountTrack(BOARDS.flop);
      expect((await change(track, properties)).animations).to.eql([]);
      expect(events()).to.eql(['hedge-settled']);
    });
  }

  it('EL-2 a new step completes the running one, then plays', async () => {
    const { track, events } = await startStage('flop');
    await change(track, { board: BOARDS.turn });
    expect(events()).to.eql(['flop', 'hedge-settled']);
    expect(picture(track)).to.eql(await restingAt(BOARDS.flop));
    expect(postAt(track, 'turn')).to.be.closeTo(680, NEAR);
    await playOut(track);
    expect(events()).to.eql(['flop', 'hedge-settled', 'turn', 'hedge-settled']);
  });

  it('EL-3 arrays and untidy text give the same race as clean text', async () => {
    const attributes = 'percent-win="45.5 30 24.5"';
    const { track: clean } = await mountTrack(BOARDS.flop, { attributes });
    for (const properties of [
      {
        hands: [
          ['Ac', 'Kd'],
          ['Qs', 'Js'],
          ['8h', '7c'],
        ],
        board: ['Ah', '6s', '9s'],
        percentWin: [45.5, 30, 24.5],
      },
      { hands: 'AC KD, Q♠ J♠; 8h7c', board: ' ah,6S,9s ', percentWin: '45,5%; 30%; 24,5%' },
    ]) {
      const { track } = await mountTrack('', { hands: '' });
      await change(track, properties);
      expect(summaryOf(track)).to.equal(summaryOf(clean));
      expect(picture(track)).to.eql(picture(clean));
    }
  });

  for (const [attribute, value, code, expected] of [
    ['hands', 'AcKd Zz9h', 'bad-card', 'Zz'],
    ['hands', 'AcKd', 'bad-hands', '2 to 10'],
    ['board', 'Ah 6s', 'bad-board', '0, 3, 4 or 5'],
    ['board', 'Ah 6s Kd', 'repeated-card', 'Kd'],
    ['percent-win', '50 50', 'bad-number', '3 percentages'],
    ['percent-win', '90 90 5', 'bad-number', '100 at most'],
    ['percent-win', '0.5 0.3 0.2', 'bad-number', 'not fractions'],
    ['percent-draw', '1 2 many', 'bad-number', 'from 0 to 100'],
    ['percent-win', '1 '.repeat(3000), 'too-large', '4 kB'],
  ]) {
    it(`IN-3 ${attribute}="${value.slice(0, 12)}" is refused once, and the race stays as it was`, async () => {
      const { track } = await mountTrack(BOARDS.flop);
      const before = picture(track);
      const { errors, lines } = await errorsOf(() => track.setAttribute(attribute, value));
      expect(errors.map((error) => error.code)).to.eql([code]);
      expect(lines).to.have.length(1);
      expect(lines[0])
        .to.contain(`<hedge-fence-track ${attribute}="${value.slice(0, 12)}`)
        .and.contain(expected);
      expect(picture(track)).to.eql(before);
    });
  }

  it('IN-3 a certain tie, with no wins at all, is not taken for fractions', async () => {
    const options = { hands: 'AcKd AsKh', attributes: 'percent-win="0 0"' };
    const { track } = await mountTrack(BOARDS.river, options);
    expect(Math.min(...noses(track))).to.be.above(612);
  });

  it('IN-1 hands that are face down run level', async () => {
    const { track } = await mountTrack(BOARDS.flop, { hands: '???? ????' });
    expect(summaryOf(track)).to.contain('Hand 1: 50% chance. Hand 2: 50% chance');
  });
});

describe('hedge-fence-track pace', () => {
  it('FP-7 Fast Play doubles its speed and halves the stage', async () => {
    const normal = await startStage('flop');
    const { track, seek, length } = await startStage('flop', { context: 'fast-play' });
    expect(length).to.be.closeTo(normal.length / 2, 0.01);
    seek(580 + 250);
    expect(postAt(track, 'flop')).to.be.closeTo(480, NEAR);
  });

  it('GS-2 a change of game speed in mid-race makes no jump', async () => {
    const { provider, track, seek } = await startStage('turn');
    seek(700);
    const frame = () => [
      ...boxes(track, 'horse'),
      signedFence(track),
      ...boxes(track, 'post', 'turn'),
    ];
    const before = frame();
    provider.gameSpeed = 50;
    await nextTask();
    expect(frame()).to.eql(before);
    expect([...new Set(animationsOf(track).map(({ playbackRate }) => playbackRate))]).to.eql([0.5]);
  });

  for (const motion of ['reduced', 'none']) {
    it(`SP-5 motion="${motion}" moves nothing, and gives the same events and picture`, async () => {
      const { track, events } = await mountTrack('', { hands: '', context: `motion="${motion}"` });
      for (const board of Object.values(BOARDS)) {
        const { animations } = await change(track, { hands: HANDS, board });
        expect(animated(animations)).to.eql(motion === 'none' ? [] : ['opacity']);
        await playOut(track);
        expect(picture(track)).to.eql(await restingAt(board));
      }
      const stages = ['flop', 'turn', 'river'].flatMap((stage) => [stage, 'hedge-settled']);
      expect(events()).to.eql(['hedge-settled', ...stages]);
    });
  }

  for (const [speed, after250] of [
    ['800', 480],
    ['calc(100 * 2)', 630],
    ['0', 580],
    ['fast', 580],
  ]) {
    it(`DU-1 a track speed of ${speed} puts a post at ${after250} after 250 ms`, async () => {
      const attributes = `style="--hedge-track-speed: ${speed}"`;
      const { track, seek } = await startStage('turn', { attributes });
      seek(250);
      expect(postAt(track, 'turn')).to.be.closeTo(after250, NEAR);
    });
  }

  it('DU-1 horses take as long to change places as the settle duration says', async () => {
    const attributes = 'percent-win="60 30 10" style="--hedge-duration-settle: 3s"';
    const run = await startStage('turn', { attributes, then: { percentWin: '30 60 10' } });
    const cleared = await reachFence(run);
    expect(run.length).to.be.closeTo(cleared + 3000, 10);
  });

  for (const style of ['display: none', '--hedge-duration-settle: 0s', '']) {
    it(`DU-2 a very fast round ends by itself with style="${style}"`, async () => {
      const attributes = `style="--hedge-track-speed: 1e8; --hedge-duration-settle: 20ms; ${style}"`;
      const { track, events } = await mountTrack('', { attributes });
      for (const board of [BOARDS.flop, BOARDS.turn, BOARDS.river]) {
        track.board = board;
        await new Promise((resolve) => track.addEventListener('hedge-settled', resolve));
      }
      track.style.display = '';
      expect(events()).to.have.length(6);
      expect(picture(track)).to.eql(await restingAt(BOARDS.river));
    });
  }

  it('DU-2 removed in mid-race, it ends with the same events and picture', async () => {
    const { provider, track, events } = await startStage('flop');
    track.remove();
    await nextTask();
    expect(events()).to.eql(['flop', 'hedge-settled']);
    provider.append(track);
    await nextTask();
    expect(picture(track)).to.eql(await restingAt(BOARDS.flop));
  });
});
