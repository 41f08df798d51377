import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import * as lit from 'lit';
import '../../src/components/provider/define.js';
import * as timing from '../../src/entry-points/timing.js';
import { mount, mountIn, nextTask } from '../support/dom.js';

const { animateInStep, watchSpeed } = timing;
const FADE = { opacity: [0, 1] };
const stops = [];

function watch(element) {
  const heard = [];
  stops.push(watchSpeed(element, (speed) => heard.push(speed)));
  return heard;
}

const newProvider = (properties) =>
  Object.assign(document.createElement('hedge-provider'), { storage: 'none', ...properties });

afterEach(() => stops.splice(0).forEach((stop) => stop()));

describe('watchSpeed', () => {
  it('SP-8 calls at once and after every change, until it is stopped', async () => {
    const { provider, element } = await mountIn('<p></p>', 'game-speed="80" motion="full"');
    const heard = watch(element);
    expect(heard).to.eql([{ ...provider.resolved, paused: false, motion: 'full' }]);
    provider.paused = true;
    provider.updateSettings({ sound: true });
    provider.updateSettings({ fastPlay: true });
    provider.mode = 'ranked';
    provider.motion = 'none';
    stops[0]();
    provider.paused = false;
    await nextTask();
    expect(heard.slice(1).map((s) => [s.paused, s.timeScale, s.gameSpeedLock, s.motion])).to.eql([
      [true, 1.25, null, 'full'],
      [true, 0.625, null, 'full'],
      [true, 0.5, 'ranked', 'full'],
      [true, 0.5, 'ranked', 'none'],
    ]);
  });

  it('SP-8 is right the first time under providers that have not yet drawn', async () => {
    const root = await mount('<div></div>');
    root.innerHTML = `<hedge-provider storage="none" paused no-fast-play>
      <hedge-provider storage="none" fast-play game-speed="50"><p></p></hedge-provider></hedge-provider>`;
    const heard = watch(root.querySelector('p'));
    await nextTask();
    expect(heard.map(({ paused, timeScale }) => [paused, timeScale])).to.eql([[true, 2]]);
  });

  it('SP-8 follows providers as they come and go, and the element as it moves', async () => {
    const root = await mount('<div><section></section></div>');
    const holder = root.firstElementChild;
    const element = holder
      .attachShadow({ mode: 'closed' })
      .appendChild(document.createElement('p'));
    const heard = watch(element);
    const [slow, fast] = [newProvider({ gameSpeed: 50 }), newProvider({ fastPlay: true })];
    for (const move of [
      () => root.appendChild(slow).append(holder),
      () => root.append(fast),
      () => fast.append(holder),
      () => holder.remove(),
      () => slow.append(holder),
      () => root.append(slow),
      () => slow.replaceWith(holder),
    ]) {
      move();
      await nextTask();
    }
    expect(heard.map(({ timeScale }) => timeScale)).to.eql([1, 2, 0.5, 2, 1]);
  });

  it('SP-8 gives a provider its own speed', async () => {
    const { provider } = await mountIn('', 'fast-play');
    expect(watch(provider)[0].timeScale).to.equal(0.5);
  });

  it("SP-8 follows the device's wish for less motion", async function () {
    // Only Chromium lets a test change it.
    if (!navigator.userAgent.includes('Chrome')) this.skip();
    const { element } = await mountIn('<p></p>');
    const heard = watch(element);
    const changed = new Promise((resolve) =>
      stops.push(watchSpeed(element, ({ motion }) => motion === 'reduced' && resolve())),
    );
    await emulateMedia({ reducedMotion: 'reduce' });
    await changed;
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(heard.slice(0, 2).map(({ motion }) => motion)).to.eql(['full', 'reduced']);
  });

  it('IN-3 names what is not an element or a listener', () => {
    expect(() => watchSpeed(null, () => {})).to.throw('expected an element');
    expect(() => animateInStep('#bar', FADE, 100)).to.throw('expected an element');
    expect(() => watchSpeed(document.body)).to.throw('expected a function');
  });
});

describe('animateInStep', () => {
  const realLength = ({ effect, playbackRate }) =>
    effect.getComputedTiming().endTime / playbackRate;

  it('SP-9 reads Fast Play at its start, and game speed live, with no jump', async () => {
    const { provider, element } = await mountIn('<p></p>', 'fast-play');
    const animation = animateInStep(element, FADE, { duration: 40_000, delay: 20_000 });
    expect(realLength(animation)).to.equal(30_000);
    animation.currentTime = 20_000;
    provider.updateSettings({ fastPlay: false, gameSpeed: 50 });
    expect(realLength(animation)).to.equal(60_000);
    expect(Number(getComputedStyle(element).opacity)).to.be.closeTo(0.5, 0.01);
    expect(realLength(animateInStep(element, FADE, 1000))).to.equal(2000);
  });

  it('SP-9 holds while paused, and leaves alone what the host paused, reversed or ended', async () => {
    const { provider, element } = await mountIn('<p></p>');
    const all = [0, 1, 2, 3, 4].map(() => animateInStep(element, FADE, 60_000));
    const states = () => all.map(({ playState }) => playState).join(' ');
    all[1].pause();
    all[2].finish();
    all[3].cancel();
    Object.assign(all[4], { currentTime: 50_000, playbackRate: -2 });
    provider.paused = true;
    all.push(animateInStep(element, FADE, 60_000));
    expect(states()).to.equal('paused paused finished idle paused paused');
    provider.gameSpeed = 50;
    provider.paused = false;
    expect(states()).to.equal('running paused finished idle running running');
    expect(all[4].playbackRate).to.equal(-1);
  });

  for (const motion of ['reduced', 'none']) {
    it(`SP-9 finishes at once under ${motion}, even when endless, paused or under way`, async () => {
      const { provider, element } = await mountIn('<p></p>', 'paused');
      const early = animateInStep(element, FADE, 60_000);
      provider.motion = motion;
      const timing = { duration: 500, iterations: Infinity, fill: 'forwards' };
      const endless = animateInStep(element, { opacity: [1, 0.25] }, timing);
      expect([early.playState, endless.playState]).to.eql(['finished', 'finished']);
      await Promise.all([early.finished, endless.finished]);
      expect(getComputedStyle(element).opacity).to.equal('0.25');
    });
  }
});

describe("the manual's own elements", () => {
  let css;

  before(async () => {
    const page = await (await fetch('/docs/own-elements.md')).text();
    css = /```css\n([^`]*)```/.exec(page)[1];
    const examples = [...page.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
    for (const code of examples.filter((each) => each.includes('customElements.define'))) {
      const body = code.replace(/import (\{.*\}) from ('.*');/g, 'const $1 = modules[$2];');
      new Function('modules', body)({
        lit,
        'hedge-elements/timing': timing,
        './hedge-elements.js': timing,
      });
    }
  });

  it('SP-9 the plain one keeps step, and stops when removed', async () => {
    const { provider, element } = await mountIn('<bet-clock></bet-clock>', 'game-speed="50"');
    const [animation] = element.getAnimations();
    provider.paused = true;
    expect([animation.playbackRate, animation.playState]).to.eql([0.5, 'paused']);
    element.remove();
    expect(animation.playState).to.equal('idle');
  });

  it('SP-8 the Lit one shows the pace', async () => {
    const { provider, element } = await mountIn('<pace-badge></pace-badge>', 'fast-play');
    expect(element.shadowRoot.textContent).to.equal('200% pace');
    provider.paused = true;
    await element.updateComplete;
    expect(element.shadowRoot.textContent).to.equal('Paused');
  });

  it('SP-9 the CSS one follows --hedge-play-state and --hedge-time-scale', async () => {
    const markup = `<p class="banner"></p><style>${css}</style>`;
    const { provider, element } = await mountIn(markup, 'fast-play');
    const style = getComputedStyle(element);
    expect([style.animationDuration, style.animationPlayState]).to.eql(['0.3s', 'running']);
    provider.paused = true;
    await nextTask();
    expect(style.animationPlayState).to.equal('paused');
  });
});
