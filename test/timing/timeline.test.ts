import { expect, nextFrame, oneEvent } from '@open-wc/testing';
import '../../src/index.js';
import { fade } from '../../src/timing/plan.js';
import { Sequence } from '../../src/timing/sequence.js';
import { fakeClock } from '../support/clock.js';
import { deep, deepAll, mount, mountIn, nextTask, record } from '../support/dom.js';
import { animationsOf, hold } from '../support/motion.js';

const SLOW = '--hedge-duration-flip: 100s';

async function flipping(style = '', providerAttributes = '') {
  const { provider, element: card } = await mountIn(
    `<hedge-card card="As" face-down style="${style}"></hedge-card>`,
    providerAttributes,
  );
  const settled = record(card, 'hedge-settled');
  card.faceDown = false;
  await card.updateComplete;
  return { provider, card, settled };
}

const isFaceUp = (card) => getComputedStyle(deep(card, '.face')).opacity === '1';
const timesOf = (card) => animationsOf(card).map((animation) => animation.currentTime);

function hideTab(action) {
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
  return action().finally(() => delete document.hidden);
}

describe('the timeline', () => {
  for (const [value, expected] of [
    ['400ms', 400],
    ['0.28s', 280],
    ['calc(800ms / 2)', 400],
    ['calc(1s - 100ms)', 900],
    ['fast', 280],
    ['400', 280],
    ['-1s', 280],
    ['calc(infinity * 1s)', 280],
  ]) {
    it(`DU-1 a flip of ${value} takes ${expected} ms`, async () => {
      const { card } = await flipping(`--hedge-duration-flip: ${value}`);
      expect(hold(card).length).to.equal(expected);
    });
  }

  it('DU-1 an invalid value leaves the inherited one, read afresh for each sequence', async () => {
    const { provider, card } = await flipping('--hedge-duration-flip: soon');
    provider.style.setProperty('--hedge-duration-flip', '600ms');
    expect(hold(card).length).to.equal(280);
    card.faceDown = true;
    await card.updateComplete;
    expect(hold(card).length).to.equal(600);
  });

  it('DU-2 a sequence of zero duration ends at once', async () => {
    const { card, settled } = await flipping('--hedge-duration-flip: 0s');
    expect([settled.length, animationsOf(card).length, isFaceUp(card)]).to.eql([1, 0, true]);
  });

  it('DU-2 a sequence ends under display: none', async () => {
    const { card } = await flipping('display: none; --hedge-duration-flip: 20ms');
    await oneEvent(card, 'hedge-settled');
    expect(isFaceUp(card)).to.equal(true);
  });

  for (const [cause, end] of Object.entries({
    'the tab is hidden': () => hideTab(nextTask),
    'its element is removed': (card) => card.remove(),
    'the page cancels its animations': (card) => {
      for (const animation of animationsOf(card)) animation.cancel();
      return oneEvent(card, 'hedge-settled');
    },
  })) {
    it(`DU-2 a sequence ends when ${cause}`, async () => {
      const { provider, card, settled } = await flipping(SLOW);
      const animations = animationsOf(card);
      await end(card);
      await nextTask();
      expect(settled).to.have.length(1);
      expect(new Set(animations.map(({ playState }) => playState))).to.eql(new Set(['idle']));
      provider.append(card);
      expect(isFaceUp(card)).to.equal(true);
    });
  }

  it('DU-2 a sequence ends in a frame that is given no animation events', async () => {
    const { element: card } = await mountIn(`<hedge-card card="As" style="${SLOW}"></hedge-card>`);
    const settled = record(card, 'hedge-settled');
    const clock = fakeClock();
    try {
      card.faceDown = true;
      await clock.advance(99_000);
      expect(settled).to.have.length(0);
      await clock.advance(10_000);
      expect([settled.length, clock.timers.size]).to.eql([1, 0]);
    } finally {
      clock.restore();
    }
  });

  it('DU-2 cues run once and in order, even when their marks finish together', async () => {
    const ran = [];
    const cues = [3, 1, 2, 1].map((at) => ({ at, name: 'flip' }));
    const host = await mount('<div></div>');
    const onCue = ({ at }) => ran.push(at);
    await new Promise((onEnd) => new Sequence(host, { moves: [], cues }, { onCue, onEnd }));
    expect(ran).to.eql([1, 1, 2, 3]);
  });

  it('a sequence seeks both ways in silence, and playing on tells the cues ahead', async () => {
    const host = await mount('<div></div>');
    host.attachShadow({ mode: 'open' }).innerHTML = '<p data-move="dot"></p>';
    const opacity = () => Number(getComputedStyle(host.shadowRoot.firstChild).opacity);
    const told = [];
    const cues = [200, 600].map((at) => ({ at, name: 'flip' }));
    const sequence = new Sequence(
      host,
      { moves: [fade('dot', 'in', 1000)], cues },
      { onCue: ({ at }) => told.push(at), onEnd: () => told.push('end') },
      { playSpeed: 0.5 },
    );
    sequence.pause();
    for (const [time, passed] of [
      [750, 2],
      [1000, 2],
      [100, 0],
      [250, 1],
    ]) {
      sequence.seek(time);
      await nextFrame();
      expect([sequence.time, sequence.passedCues.length]).to.eql([time, passed]);
      expect(opacity()).to.be.closeTo(time / 1000, 0.001);
    }
    expect(told).to.eql([]);
    sequence.replace({ moves: [fade('dot', 'out', 1000)], cues });
    expect(opacity()).to.be.closeTo(0.75, 0.001);
    sequence.advance(1000);
    expect([told, animationsOf(host)]).to.eql([[600, 'end'], []]);
  });

  it('GU-13 with no animate or matchMedia, a sequence ends at once', async () => {
    const { element: card } = await mountIn(`<hedge-card card="As" style="${SLOW}"></hedge-card>`);
    const settled = record(card, 'hedge-settled');
    const { matchMedia } = window;
    window.matchMedia = card.animate = undefined;
    card.faceDown = true;
    await card.updateComplete.finally(() => (window.matchMedia = matchMedia));
    expect([settled.length, isFaceUp(card)]).to.eql([1, false]);
  });

  for (const [tag, properties] of Object.entries({
    'hedge-table': { hands: 'AcKd QsJs' },
    'hedge-board': { cards: 'Ah 3s 9d' },
    'hedge-fence-track': { hands: 'AcKd QsJs' },
  })) {
    it(`GU-14 a ${tag} added and removed before it has drawn settles, and throws nothing`, async () => {
      const view = Object.assign(document.createElement(tag), properties);
      const settled = record(view, 'hedge-settled');
      document.body.append(view);
      view.remove();
      await view.updateComplete;
      expect(settled).to.have.length(1);
    });
  }

  it('GU-14 moved to another document and back, it plays in both', async () => {
    const { provider, card, settled } = await flipping(SLOW);
    const frame = await mount('<iframe></iframe>');
    // Styles are not under test, and a sheet cannot be shared between documents.
    card.shadowRoot.adoptedStyleSheets = [];
    for (const parent of [frame.contentDocument.body, provider]) {
      parent.append(card);
      await card.updateComplete;
      expect(settled.splice(0)).to.have.length(1);
      card.style.setProperty('--hedge-duration-flip', 'calc(50s * 2)');
      card.faceDown = !card.faceDown;
      await card.updateComplete;
      expect(card.timeline.sequence.length).to.equal(100_000);
      expect(card.timeline.sequence.time).to.be.below(1000);
    }
  });

  it('SP-4 paused freezes a sequence, in a hidden tab too, and resumes from the same frame', async () => {
    const { provider, card, settled } = await flipping(SLOW);
    for (const animation of animationsOf(card)) animation.currentTime = 30_000;
    provider.paused = true;
    await nextTask();
    const frozen = timesOf(card);
    await nextFrame();
    await hideTab(nextTask);
    await nextFrame();
    expect(timesOf(card)).to.eql(frozen);
    expect(settled).to.have.length(0);

    provider.removeAttribute('paused');
    await provider.updateComplete;
    await card.updateComplete;
    expect(timesOf(card)).to.eql(frozen);
    expect(animationsOf(card).map(({ playState }) => playState)).to.eql(
      frozen.map(() => 'running'),
    );
  });

  it('SP-4 resuming does not replay what had already landed', async () => {
    const { provider, element: table } = await mountIn('<hedge-table></hedge-table>');
    table.hands = 'AcKd QsJs';
    await table.updateComplete;
    for (const animation of animationsOf(table)) animation.currentTime = 900;
    provider.paused = true;
    await nextTask();
    provider.paused = false;
    await nextTask();
    expect(getComputedStyle(deep(table, 'hedge-card'))).to.include({
      opacity: '1',
      transform: 'none',
    });
  });

  it('SP-4 a sequence that starts while paused waits on its first frame', async () => {
    const { card } = await flipping('', 'paused');
    expect(animationsOf(card).map((each) => [each.playState, each.currentTime])).to.eql(
      Array(3).fill(['paused', 0]),
    );
  });

  it('SP-5 none ends a sequence at once, and one under way too', async () => {
    expect((await flipping(SLOW, 'motion="none"')).settled).to.have.length(1);
    const { provider, settled } = await flipping(SLOW);
    provider.motion = 'NONE';
    await nextTask();
    expect(settled).to.have.length(1);
  });

  it('SP-5 auto follows prefers-reduced-motion, and full overrides it', async () => {
    const { matchMedia } = window;
    window.matchMedia = (query) => ({ matches: query === '(prefers-reduced-motion: reduce)' });
    const travels = ({ card }) =>
      animationsOf(card).some(({ effect }) =>
        effect.getKeyframes().some((frame) => frame.transform),
      );
    try {
      expect(travels(await flipping(SLOW))).to.equal(false);
      expect(travels(await flipping(SLOW, 'motion="full"'))).to.equal(true);
    } finally {
      window.matchMedia = matchMedia;
    }
  });

  it('FP-1 a sequence under way keeps its pace, and the next takes the new one', async () => {
    const { provider, card } = await flipping();
    hold(card);
    provider.updateSettings({ fastPlay: true });
    await nextTask();
    expect(hold(card).length).to.equal(280);
    card.faceDown = true;
    await card.updateComplete;
    expect(hold(card).length).to.equal(140);
  });

  it('GS-2 game speed changes the pace of what is moving, with no jump', async () => {
    const { provider, element: table } = await mountIn('<hedge-table></hedge-table>');
    table.hands = 'AcKd QsJs';
    await table.updateComplete;
    const { seek, animations, length } = hold(table);
    seek(450);
    const boxes = () => deepAll(table, 'hedge-card').map((card) => card.getBoundingClientRect().x);
    const before = boxes();
    provider.updateSettings({ gameSpeed: 50 });
    await nextTask();
    expect(boxes()).to.eql(before);
    expect(new Set(animations.map(({ playbackRate }) => playbackRate))).to.eql(new Set([0.5]));
    expect(hold(table).length).to.equal(length);
  });

  it('GS-2 a running sequence keeps its time across a change of speed', async () => {
    const { provider, card } = await flipping(SLOW, 'game-speed="50"');
    const [animation] = animationsOf(card);
    expect(animation.playbackRate).to.equal(0.5);
    animation.currentTime = 40_000;
    provider.gameSpeed = 100;
    await card.updateComplete;
    expect(animation.playbackRate).to.equal(1);
    expect(animation.currentTime).to.be.closeTo(40_000, 1);
  });
});
