import { expect } from '@open-wc/testing';
import '../../src/components/game/define.js';
import { deep, mountIn, nextTask } from '../support/dom.js';
import { hold, skipUntil } from '../support/motion.js';
import {
  BOARDS,
  captionOf,
  change,
  HANDS,
  mountTrack,
  orderOf,
  parts,
  playOut,
  startStage,
} from './fence-track-helpers.js';

const given = (win) => `percent-win="${win}" percent-draw="0 0 0"`;

async function mountGame(motion, board = BOARDS.river) {
  const { element: game } = await mountIn(
    `<hedge-game fixed-hands="${HANDS}" fixed-board="${board}"></hedge-game>`,
    `motion="${motion}"`,
  );
  return { game, track: deep(game, 'hedge-fence-track') };
}

describe('hedge-fence-track captions', () => {
  for (const [before, after, order, caption] of [
    ['60 30 10', '70 20 10', '123', 'Hand 1 leads.'],
    ['60 30 10', '30 60 10', '213', 'Hand 2 takes the lead!'],
    ['60 30 10', '30 10 60', '312', 'Hand 3 storms into the lead!'],
    ['60 30 10', '45 45 10', '123', 'It’s neck and neck!'],
    ['60 30 10', '40 60 0', '21', 'Hand 2 takes the lead! Hand 3 is out.'],
    ['70 30 0', '60 40 0', '12', 'Hand 1 leads.'],
    ['60 30 10', '100 0 0', '1', 'Hand 1 cannot be caught!'],
  ]) {
    it(`RA-5 from ${before} to ${after} it says “${caption}”`, async () => {
      const options = { attributes: given(before), then: { percentWin: after } };
      const { track } = await startStage('turn', { ...options, context: 'motion="none"' });
      expect([orderOf(track), captionOf(track)]).to.eql([order, caption]);
    });
  }

  for (const motion of ['full', 'reduced']) {
    it(`RA-5 with motion="${motion}" it tells nothing of the river until the reveal`, async () => {
      const stories = [];
      for (const [hands, card] of [
        [HANDS, 'Kc'],
        [HANDS, 'Tc'],
        ['AcKd 8h7c AsKh', '2c'],
      ]) {
        const boards = { ...BOARDS, river: `${BOARDS.turn} ${card}` };
        const context = `motion="${motion}"`;
        const { track, reach } = await startStage('river', { hands, boards, context });
        await reach(motion === 'full' ? 2350 : 790);
        expect(captionOf(track)).to.equal('The last fence!');
        expect(orderOf(track)).to.have.length(3);
        await playOut(track);
        stories.push(captionOf(track));
      }
      expect(stories).to.eql([
        'Hand 1 wins!',
        'What a comeback! Hand 3 wins!',
        'Photo finish: it’s a dead heat!',
      ]);
    });
  }

  it('RA-5 it names no leader while a game is still dealing the cards', async () => {
    const { game, track } = await mountGame('full');
    expect(captionOf(track)).to.equal('The runners are at the start.');
    const dealt = game.run();
    while (!track.timeline.sequence) await nextTask();
    await hold(game).reach(1500);
    expect([game.state.stage, orderOf(track), captionOf(track)]).to.eql([
      'idle',
      '',
      'And they’re off!',
    ]);
    await skipUntil(game, dealt);
    expect([orderOf(track), captionOf(track)]).to.eql(['123', 'Hand 1 leads.']);
  });

  it('RA-5 a name in a caption is only text, and screen readers do not hear the caption', async () => {
    const { track } = await mountTrack(BOARDS.turn, { context: 'motion="none"' });
    await change(track, { names: ['<i>{runner}', 'Bo'] });
    expect(captionOf(track)).to.equal('<i>{runner} leads.');
    expect(parts(track, 'caption')[0].closest('[aria-hidden="true"]')).not.to.equal(null);
  });
});

describe('hedge-fence-track celebrations', () => {
  // The third hand wins with a straight. Its price at the turn is 6.79.
  for (const [what, bets, layers] of [
    ['no bet', [], 0],
    [
      'a return below the stake',
      [
        [2, 100],
        [1, 900],
      ],
      0,
    ],
    [
      'a return of exactly the stake',
      [
        [2, 100],
        [1, 579],
      ],
      0,
    ],
    [
      'a small profit',
      [
        [2, 100],
        [1, 400],
      ],
      1,
    ],
    [
      'three times the stake',
      [
        [2, 100],
        [1, 100],
      ],
      2,
    ],
    ['six times the stake', [[2, 100]], 3],
  ]) {
    it(`GA-9 ${what} gets ${layers} layers of confetti`, async () => {
      const { game, track } = await mountGame('none', `${BOARDS.turn} Tc`);
      for (let stage = 0; stage < 3; stage++) await game.run();
      for (const bet of bets) game.bet(...bet);
      await game.run();
      expect(game.state.winMinor).to.equal(bets.length ? 679 : 0);
      const count = (selector) => track.shadowRoot.querySelectorAll(selector).length;
      expect([count('.confetti svg'), count('.rays svg')]).to.eql([layers, Math.min(layers, 1)]);
    });
  }
});
