import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { startLastingSound } from '../../src/sound/lasting-sounds.js';
import { synthesise } from '../../src/sound/short-sounds.js';
import { fakeClock } from '../support/clock.js';
import { nextTask, record } from '../support/dom.js';
import { buttonIn, DEAL, mountGame } from '../support/game.js';
import { hold, skipUntil } from '../support/motion.js';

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
    expect(new Set(cues)).to.eql(
      new Set(['deal', 'chip', 'jump', 'flip', 'win', 'gallop', 'crowd']),
    );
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

  it('RA-6 hoofbeats and the crowd are heard while the horses run, and not at rest', async () => {
    const { game } = await playRound('motion="none"', true);
    game.parentElement.motion = 'full';
    await skipUntil(game, game.run());
    const { start, stop } = AudioBufferSourceNode.prototype;
    const looping = new Set();
    Object.assign(AudioBufferSourceNode.prototype, {
      start(...time) {
        if (this.loop) looping.add(this);
        start.apply(this, time);
      },
      stop(...time) {
        looping.delete(this);
        stop.apply(this, time);
      },
    });
    try {
      const started = new Promise((resolve) => game.addEventListener('hedge-stage-start', resolve));
      const ended = game.run();
      await started;
      await nextTask();
      const { reach, length } = hold(game);
      await reach(length - 1);
      expect(looping.size).to.equal(2);
      await skipUntil(game, ended);
      expect(looping.size).to.equal(0);
    } finally {
      Object.assign(AudioBufferSourceNode.prototype, { start, stop });
    }
  });
});

describe('sound, rendered offline', () => {
  /** The loudest sample between two times, in seconds. */
  const peakOf = (samples, from = 0, to = Infinity) =>
    samples
      .subarray(from * RATE, to * RATE)
      .reduce((most, level) => Math.max(most, Math.abs(level)), 0);

  /** Renders what each action plays at its time, in seconds. */
  async function render(seconds, actions) {
    const context = new OfflineAudioContext(1, RATE * seconds, RATE);
    for (const [time, action] of actions) {
      // Only Chromium can suspend an offline context, so the clock is set by hand.
      Object.defineProperty(context, 'currentTime', { value: time, configurable: true });
      action(context);
    }
    return (await context.startRendering()).getChannelData(0);
  }

  for (const cue of ['deal', 'flip', 'chip', 'jump', 'win']) {
    it(`GA-12 the ${cue} cue is audible, does not clip, and ends within a second`, async () => {
      const samples = await render(1.2, [[0, (context) => synthesise(context, cue)]]);
      expect(peakOf(samples)).to.be.within(0.03, 1);
      expect(peakOf(samples, 1)).to.equal(0);
    });
  }

  for (const cue of ['gallop', 'crowd']) {
    it(`RA-6 the ${cue} cue lasts until it is stopped, is silent while muted, and then ends`, async () => {
      let sound;
      const samples = await render(3.5, [
        [0, (context) => (sound = startLastingSound(context, cue))],
        [0.8, () => sound.mute(true)],
        [1.5, () => sound.mute(false)],
        [3, () => sound.stop()],
      ]);
      expect(peakOf(samples, 0.3, 0.8)).to.be.above(0.02);
      expect(peakOf(samples, 1.1, 1.5)).to.be.below(0.001);
      expect(peakOf(samples, 2.5, 3)).to.be.above(0.05);
      expect(peakOf(samples, 3.25)).to.equal(0);
    });
  }

  it('RA-6 the crowd swells through a run, and roars at the finish', async () => {
    let crowd;
    const samples = await render(3.5, [
      [0, (context) => (crowd = startLastingSound(context, 'crowd'))],
      [2.4, () => crowd.swell()],
    ]);
    const loudness = (from) => Math.hypot(...samples.subarray(from * RATE, (from + 0.4) * RATE));
    expect(loudness(1.9)).to.be.above(loudness(0.2) * 1.3);
    expect(loudness(3)).to.be.above(loudness(1.9) * 1.5);
  });

  it('RA-6 every sound of a race, played at once over a roaring crowd, does not clip', async () => {
    const everyShortCue = (context) => {
      for (const cue of ['jump', 'flip', 'win']) synthesise(context, cue);
    };
    const samples = await render(3, [
      [0, (context) => startLastingSound(context, 'gallop')],
      [0, (context) => startLastingSound(context, 'crowd').swell()],
      // With Fast Play, each take-off at the flop comes just as the last landing sounds.
      [1, everyShortCue],
      [1.29, (context) => synthesise(context, 'jump')],
      [1.58, (context) => synthesise(context, 'jump')],
    ]);
    expect(peakOf(samples)).to.be.within(0.3, 1);
  });
});
