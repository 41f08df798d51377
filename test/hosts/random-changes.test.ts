import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { deep, nextTask } from '../support/dom.js';
import { animationsOf, endOf } from '../support/motion.js';
import { expectSamePicture, paintedPictureOf } from './support/geometry.js';
import { gameTag } from './support/markup.js';
import { describePages, openPage } from './support/page.js';
import { playRound } from './support/round.js';

const GAME_EVENTS = ['stage-start', 'state-change', 'stage-end', 'round-end', 'sound'];

const change = fc.oneof(
  fc.record({ gameSpeed: fc.constantFrom(50, 65, 80, 100) }),
  fc.record({ fastPlay: fc.boolean() }),
  fc.record({ paused: fc.boolean() }),
  fc.record({ mode: fc.constantFrom('solo', 'multiplayer', 'ranked', 'tournament') }),
  fc.record({ motion: fc.constantFrom('full', 'full', 'reduced', 'none') }),
);
/** For each stage, changes to the provider, each so many real milliseconds after the last. */
const changesOfRound = fc.array(
  fc.array(fc.tuple(fc.integer({ min: 0, max: 900 }), change), { minLength: 2, maxLength: 6 }),
  { minLength: 4, maxLength: 4 },
);

/** Moves on what is running, as that much real time would. What is paused stays. */
async function pass(game, milliseconds) {
  const running = animationsOf(game).filter(({ playState }) => playState === 'running');
  for (const animation of running) animation.currentTime += milliseconds * animation.playbackRate;
  const due = running.filter((animation) => animation.currentTime >= endOf(animation));
  for (const animation of due) animation.dispatchEvent(new Event('finish'));
  await nextTask();
}

function expectPaceInForce(game, { paused, resolved }) {
  const live = animationsOf(game).filter(({ playState }) => playState !== 'finished');
  for (const { playState, playbackRate } of live) {
    expect(playState).to.equal(paused ? 'paused' : 'running');
    expect(playbackRate).to.be.closeTo(resolved.gameSpeedScalar, 1e-6);
  }
}

/** Counts each event with its detail. */
function countEvents(game) {
  const counts = {};
  const count = ({ type, detail, target }) => {
    const key = `${target.localName} ${type} ${JSON.stringify(detail)}`;
    counts[key] = (counts[key] ?? 0) + 1;
  };
  for (const type of GAME_EVENTS) game.addEventListener(`hedge-${type}`, count);
  for (const tag of ['hedge-fence-track', 'hedge-table']) {
    for (const type of ['hedge-settled', 'hedge-fence-cleared']) {
      deep(game, tag).addEventListener(type, count);
    }
  }
  return counts;
}

async function playWith({ find }, changes) {
  find('main').innerHTML =
    `<hedge-provider storage="none" tournament-min-speed="75">${gameTag()}</hedge-provider>`;
  await nextTask();
  const [provider, game] = [find('hedge-provider'), find('hedge-game')];
  const events = countEvents(game);
  const stages = [...changes];
  await playRound(game, {
    async playStage() {
      const ended = game.run();
      await nextTask();
      for (const [delay, properties] of stages.shift() ?? []) {
        await pass(game, delay);
        Object.assign(provider, properties);
        await nextTask();
        expectPaceInForce(game, provider);
      }
      Object.assign(provider, { paused: false, motion: 'full' });
      while (game.state.busy) await pass(game, 1000);
      await ended;
    },
  });
  return { events, state: game.state, picture: await paintedPictureOf(game) };
}

describePages('changed at random moments', () => {
  it('DU-2 speed, pause, mode and motion leave the same end state, and each event once', async function () {
    this.timeout(240_000);
    const page = await openPage({ body: '<main></main>' });
    const calm = await playWith(page, []);
    expect(calm.events).to.include({
      'hedge-fence-track hedge-fence-cleared {"stage":"river"}': 1,
      'hedge-fence-track hedge-settled null': 4,
    });
    const isUndisturbed = fc.asyncProperty(changesOfRound, async (changes) => {
      const { events, state, picture } = await playWith(page, changes);
      expect(events).to.eql(calm.events);
      expect(state).to.eql(calm.state);
      expectSamePicture(picture, calm.picture, 0);
    });
    await fc.assert(isUndisturbed, {
      seed: 5,
      numRuns: 12,
      endOnFailure: true,
      includeErrorInReport: true,
    });
  });
});
