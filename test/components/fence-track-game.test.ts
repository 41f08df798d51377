import { expect } from '@open-wc/testing';
import '../../src/components/game/define.js';
import { deep, deepAll, deepText, focused, mountIn, nextTask, record } from '../support/dom.js';
import { hold, skipUntil } from '../support/motion.js';
import {
  BOARDS,
  HANDS,
  lineCrossings,
  noses,
  outHorses,
  parts,
  reachFence,
  summaryOf,
} from './fence-track-helpers.js';

/** A game that has played `stages` stages. The track's own attributes must count for nothing. */
async function mountGame(stages, hands = HANDS, motion = 'full') {
  const { element: game } = await mountIn(
    `<hedge-game fixed-hands="${hands}" fixed-board="${BOARDS.river}">
      <div><hedge-fence-track hands="2h2d 3h3c" board="4h 4d 4c"></hedge-fence-track></div>
      <hedge-run-button></hedge-run-button>
    </hedge-game>`,
    `motion="${motion}"`,
  );
  for (let stage = 0; stage < stages; stage++) await skipUntil(game, game.run());
  return { game, track: game.querySelector('hedge-fence-track') };
}

async function startNextStage(game, track) {
  const fired = record(track, 'hedge-fence-cleared');
  const started = new Promise((resolve) => game.addEventListener('hedge-stage-start', resolve));
  const ended = game.run();
  await started;
  await track.updateComplete;
  return { ...hold(track), events: () => fired, ended };
}

describe('hedge-fence-track in a game', () => {
  it('EL-1 it follows the game, whose horses wait at the start before the deal', async () => {
    const { game, track } = await mountGame(0, `${HANDS} 5d5c`);
    const height = track.offsetHeight;
    expect(noses(track).map(Math.round)).to.eql([150, 226, 302, 378]);
    for (const cards of [0, 3, 4, 5, 0]) {
      await skipUntil(game, game.run());
      const shown = parts(track, 'grass-card').flatMap(({ card }) => card ?? []);
      expect(shown).to.eql(BOARDS.river.split(' ').slice(0, cards));
      expect(track.offsetHeight).to.equal(height);
    }
  });

  it('GA-4 no later card is drawn, and the result waits for the line', async () => {
    const { game, track } = await mountGame(3);
    expect(deepAll(track, 'hedge-card').map(({ card }) => card)).not.to.contain('2c');
    const summary = summaryOf(track);
    const run = await startNextStage(game, track);
    await run.reach(700);
    expect([game.state.stage, summaryOf(track)]).to.eql(['turn', summary]);
    expect(outHorses(track)).to.eql([false, false, false]);
    expect(deepAll(track, '[part~=winner], .winning, .spare')).to.eql([]);

    await reachFence(run, 50);
    expect(game.state.stage).to.equal('turn');
    await run.reach(run.length - 1);
    expect(game.state.stage).to.equal('river');
    expect(summaryOf(track)).to.contain('Hand 1: Winner');
    expect(outHorses(track)).to.eql([false, true, true]);
    expect(deepAll(track, '.winning').map(({ card }) => card)).to.eql(['Ah', '6s', '9s']);
    await skipUntil(game, run.ended);
  });

  it('GA-2 nothing changes until the winner’s nose crosses the line, and then all of it does', async () => {
    const { element: game } = await mountIn(
      '<hedge-game fixed-hands="Kd6c 4h5c QdTs" fixed-board="8c Kh 2h 5d 5s"></hedge-game>',
      'motion="full"',
    );
    for (let stage = 0; stage < 3; stage++) await skipUntil(game, game.run());
    game.bet(1, 100);
    const track = deep(game, 'hedge-fence-track');
    const run = await startNextStage(game, track);
    await nextTask();
    const labels = () => [
      JSON.stringify(game.state),
      deepText(game),
      summaryOf(track),
      parts(track, 'horse').map(({ part }) => part.value),
    ];
    const before = labels();
    run.seek(1000);
    const line = lineCrossings(track)[1];
    let time = 0;
    // WebKit places a box on a whole pixel, which here is over a unit. A step is four.
    for (; run.seek(time), noses(track)[1] < line - 2; time += 20) {
      await run.reach(time);
      expect(labels(), `at ${time} ms`).to.eql(before);
    }
    await run.reach(time + 2);
    expect(game.state.stage).to.equal('river');
    expect(game.state.winMinor).to.be.above(100);
    expect(parts(track, 'horse', 'winner')).to.eql(parts(track, 'runner-2'));
    await skipUntil(game, run.ended);
  });

  it('RA-5 the ribbon names the winning poker hand, but only after the reveal', async () => {
    const { game, track } = await mountGame(3);
    const category = () => track.shadowRoot.querySelector('.category')?.textContent;
    const { reach, ended } = await startNextStage(game, track);
    await reach(2300);
    expect(category()).to.equal(undefined);
    await skipUntil(game, ended);
    expect(category()).to.equal('Pair');
  });

  it('FT-15 a backed horse is marked, in the picture and the summary, for that round', async () => {
    const { game, track } = await mountGame(1, HANDS, 'none');
    const marked = () =>
      parts(track, 'runner-number').map((number) =>
        getComputedStyle(number).boxShadow.includes('rgb(255, 214, 102)'),
      );
    game.bet(1, 100);
    await nextTask();
    expect(marked()).to.eql([false, true, false]);
    expect(parts(track, 'backed')).to.eql(parts(track, 'runner-2'));
    expect(summaryOf(track)).to.match(/Hand 2: \S+ chance, your bet\. Hand 3: \S+ chance$/);
    for (let stage = 0; stage < 4; stage++) await game.run();
    expect(marked()).to.eql([false, false, false]);
  });

  it('RE-1 the game’s names label its horses', async () => {
    const { game, track } = await mountGame(1, HANDS, 'none');
    game.names = 'Ann,,Cy';
    await nextTask();
    expect(parts(track, 'runner-name').map(({ textContent }) => textContent)).to.eql(['Ann', 'Cy']);
    expect(summaryOf(track)).to.match(/Ann: .* Hand 2: .* Cy: /);
  });

  it('FT-12 Run is unavailable until the horses are at rest, and keeps focus', async () => {
    const { game, track } = await mountGame(2);
    const button = deep(game.querySelector('hedge-run-button'), 'button');
    button.focus();
    const { reach, length, ended } = await startNextStage(game, track);
    await reach(length - 1);
    expect(button.getAttribute('aria-disabled')).to.equal('true');
    await reach(length);
    await ended;
    await nextTask();
    expect(button.getAttribute('aria-disabled')).not.to.equal('true');
    expect(focused()).to.equal(button);
  });

  for (const motion of ['full', 'reduced', 'none']) {
    it(`RA-6 each stage has hoofbeats, a crowd and one jump for each fence, with motion="${motion}"`, async () => {
      const { game } = await mountGame(1, HANDS, motion);
      const sounds = record(game, 'hedge-sound');
      for (const jumps of [3, 1, 1]) {
        await skipUntil(game, game.run());
        const cues = sounds.splice(0).map(({ detail }) => detail.cue);
        const roar = game.state.stage === 'river' ? ['crowd'] : [];
        expect(cues).to.eql(['gallop', 'crowd', ...Array(jumps).fill('jump'), 'flip', ...roar]);
      }
    });
  }
});
