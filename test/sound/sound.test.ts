import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { synthesise } from '../../src/sound/recipes.js';
import { fakeClock } from '../support/clock.js';
import { nextTask, record } from '../support/dom.js';
import { buttonIn, DEAL, mountGame } from '../support/game.js';
import { skipUntil } from '../support/motion.js';

const RATE = 22_050;

describe('sound', () => {
  const { AudioContext } = window;
  let contexts;
  let notes;
  let resumed;

  /** A test machine has no speakers, so the game gets real audio nodes that play to nowhere. */
  beforeEach(() => {
    contexts = 0;
    notes = [];
    resumed = Promise.resolve();
    window.AudioContext = function () {
      contexts++;
      const settle = () => Promise.resolve();
      return Object.assign(new OfflineAudioContext(1, RATE, RATE), {
        resume: () => resumed,
        suspend: settle,
        close: settle,
      });
    };
    const ramp = AudioParam.prototype.exponentialRampToValueAtTime;
    AudioParam.prototype.exponentialRampToValueAtTime = Object.assign(
      function (...target) {
        notes.push(target);
        return ramp.apply(this, target);
      },
      { ramp },
    );
  });

  afterEach(() => {
    window.AudioContext = AudioContext;
    const { prototype } = AudioParam;
    prototype.exponentialRampToValueAtTime = prototype.exponentialRampToValueAtTime.ramp;
  });

  async function playRound(providerAttributes, sound) {
    const { provider, game } = await mountGame(DEAL, providerAttributes);
    provider.updateSettings({ sound });
    buttonIn(game, 'hedge-run-button').focus();
    await sendKeys({ press: 'a' });
    const cues = record(game, 'hedge-sound');
    await skipUntil(game, game.run());
    game.bet(0, 100);
    for (let stage = 0; stage < 3; stage++) await skipUntil(game, game.run());
    return { game, cues: cues.map(({ detail }) => detail.cue), notes: notes.splice(0) };
  }

  it('GA-12 starts only after a gesture', async () => {
    Object.defineProperty(navigator, 'userActivation', {
      value: { hasBeenActive: false },
      configurable: true,
    });
    const { provider, game } = await mountGame();
    provider.updateSettings({ sound: true });
    await game.run();
    game.bet(0, 100);
    delete navigator.userActivation;
    expect(contexts).to.equal(0);
  });

  it('GA-12 is off until turned on, though every cue is announced', async () => {
    const { cues } = await playRound('', false);
    expect(new Set(cues)).to.eql(new Set(['deal', 'chip', 'jump', 'flip', 'win']));
    expect(contexts).to.equal(0);
  });

  it('GA-12 a cancelled cue is left to the host', async () => {
    const { game } = await playRound('motion="none"', true);
    await game.run();
    game.bet(0, 100);
    await nextTask();
    expect(notes.splice(0)).not.to.eql([]);
    game.addEventListener('hedge-sound', (event) => event.preventDefault());
    game.bet(0, 100);
    await nextTask();
    expect(notes).to.eql([]);
  });

  it('GA-12 a cue delayed by a second still plays, and older ones do not', async () => {
    const { game } = await playRound('motion="none"', true);
    await game.run();
    game.bet(0, 100);
    await nextTask();
    const oneChip = notes.splice(0);
    let resume;
    resumed = new Promise((resolve) => (resume = resolve));
    const clock = fakeClock();
    try {
      for (let bet = 0; bet < 3; bet++) {
        game.bet(0, 100);
        await clock.advance(1000);
      }
      resume();
      await nextTask();
    } finally {
      clock.restore();
    }
    expect(notes).to.eql(oneChip).and.not.to.eql([]);
  });

  it('FP-6 cues, pitches and lengths are the same at every speed', async () => {
    const [normal, ...others] = [
      await playRound('', true),
      await playRound('fast-play', true),
      await playRound('game-speed="50"', true),
    ];
    expect(normal.notes.length).to.be.above(normal.cues.length);
    for (const { cues, notes: played } of others)
      expect([cues, played]).to.eql([normal.cues, normal.notes]);
  }).timeout(30_000);

  for (const cue of ['deal', 'flip', 'chip', 'jump', 'win']) {
    it(`GA-12 the ${cue} cue is audible, does not clip, and ends within a second`, async () => {
      const context = new OfflineAudioContext(1, RATE * 1.2, RATE);
      void synthesise(context, cue);
      const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
      expect(Math.max(...levels)).to.be.within(0.03, 1);
      expect(Math.max(...levels.slice(RATE))).to.equal(0);
    });
  }
});
