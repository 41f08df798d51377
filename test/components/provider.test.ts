import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { errorsOf, mount, mountIn, nextTask, record } from '../support/dom.js';

const SLIDER = '<hedge-speed-slider></hedge-speed-slider>';

describe('<hedge-provider>', () => {
  afterEach(() => localStorage.clear());

  it('SP-1 the nearest provider serves an element, across shadow roots', async () => {
    const { element } = await mountIn(
      '<hedge-provider storage="none" game-speed="70"><div></div></hedge-provider>',
      'game-speed="90"',
    );
    const root = element.firstElementChild.attachShadow({ mode: 'closed' });
    root.innerHTML = SLIDER;
    expect(root.firstElementChild.value).to.equal(70);
  });

  it('SP-1 with no provider, a bare toggle drives a bare game', async () => {
    const page = await mount(
      '<div><hedge-fast-play-toggle></hedge-fast-play-toggle><hedge-game></hedge-game></div>',
    );
    const [toggle, game] = page.children;
    const changes = record(document, 'hedge-speed-change');
    toggle.click();
    await nextTask();
    expect(getComputedStyle(game).getPropertyValue('--hedge-time-scale')).to.equal('0.5');
    expect(changes.map(({ target, detail }) => [target, detail.playSpeed])).to.eql([
      [document, 0.5],
    ]);
  });

  it('SP-1 locks pass down, and the strictest wins', async () => {
    const { provider: outer, element: inner } = await mountIn(
      '<hedge-provider storage="none" fast-play game-speed="50" mode="tournament" tournament-min-speed="60"></hedge-provider>',
      'no-fast-play mode="tournament" tournament-min-speed="80"',
    );
    expect(inner.resolved).to.include({
      playSpeed: 1,
      gameSpeedScalar: 0.8,
      fastPlayLock: 'no-fast-play',
    });
    Object.assign(outer, { mode: 'solo', noFastPlay: false });
    await nextTask();
    expect(inner.resolved).to.include({ playSpeed: 0.5, gameSpeedScalar: 0.6, fastPlayLock: null });
  });

  it('SP-2 an element moved to another provider, or out of all, takes the right context', async () => {
    const { provider: first, element: slider } = await mountIn(SLIDER, 'game-speed="60"');
    const { provider: second } = await mountIn('', 'game-speed="80"');
    second.append(slider);
    first.gameSpeed = 55;
    expect(slider.value).to.equal(80);
    second.before(slider);
    expect(slider.value).to.equal(100);
  });

  it('SP-2 a provider put round a slot later, then taken away, is followed', async () => {
    const host = await mount(`<div>${SLIDER}</div>`);
    const root = host.attachShadow({ mode: 'open' });
    root.innerHTML =
      '<hedge-provider storage="none" game-speed="65"><slot></slot></hedge-provider>';
    expect(host.firstElementChild.value).to.equal(65);
    root.innerHTML = '<slot></slot>';
    expect(host.firstElementChild.value).to.equal(100);
  });

  it('SP-2 a slot added to a provider later brings its elements in', async () => {
    const host = await mount(`<div>${SLIDER}</div>`);
    const root = host.attachShadow({ mode: 'open' });
    root.innerHTML = '<hedge-provider storage="none" game-speed="65"></hedge-provider>';
    await nextTask();
    root.firstChild.append(document.createElement('slot'));
    await nextTask();
    expect(host.firstElementChild.value).to.equal(65);
  });

  it('GS-3 a lock holds, or lifts, in the task that set it', async () => {
    const { provider, element: inner } = await mountIn(
      `<hedge-provider storage="none">${SLIDER}</hedge-provider>`,
      'mode="ranked"',
    );
    provider.mode = 'solo';
    inner.firstElementChild.value = 60;
    expect(inner.resolved.gameSpeedScalar).to.equal(0.6);
    provider.mode = 'multiplayer';
    expect(inner.resolved.gameSpeedLock).to.equal('multiplayer');
  });

  it('SP-1 the page default is silent while every element has a provider', async () => {
    const provider = await mount(`<hedge-provider mode="ranked">${SLIDER}</hedge-provider>`);
    const changes = record(document, 'hedge-speed-change');
    provider.updateSettings({ gameSpeed: 50 });
    expect(changes).to.eql([]);
  });

  it('SP-6 publishes the time scale for host CSS', async () => {
    const { provider, element } = await mountIn(
      '<p style="transition-duration: calc(200ms * var(--hedge-time-scale))"></p>',
      'game-speed="50"',
    );
    expect(getComputedStyle(element).transitionDuration).to.equal('0.4s');
    provider.setAttribute('style', '');
    provider.updateSettings({ fastPlay: true, gameSpeed: 100 });
    await nextTask();
    expect(getComputedStyle(element).transitionDuration).to.equal('0.1s');
  });

  it('FP-2 Fast Play is off by default, and no-fast-play leaves the saved choice alone', async () => {
    const provider = await mount('<hedge-provider></hedge-provider>');
    expect(provider.resolved.playSpeed).to.equal(1);
    provider.updateSettings({ fastPlay: true });
    provider.noFastPlay = true;
    expect([provider.resolved.playSpeed, provider.settings.fastPlay]).to.eql([1, true]);
    provider.noFastPlay = false;
    expect(provider.resolved.playSpeed).to.equal(0.5);
  });

  it('GS-3 a mode locks the speed, and the choice returns in solo', async () => {
    const { provider } = await mountIn('', 'game-speed="60"');
    const changes = record(provider, 'hedge-speed-change');
    for (const mode of ['multiplayer', 'multiplayer', 'solo']) {
      provider.mode = mode;
      await nextTask();
    }
    expect(changes.map(({ detail }) => [detail.gameSpeedScalar, detail.gameSpeedLock])).to.eql([
      [1, 'multiplayer'],
      [0.6, null],
    ]);
  });

  it('IN-3 an unknown mode locks as ranked does, with one error', async () => {
    const { provider } = await mountIn('', 'game-speed="60"');
    const { errors, lines } = await errorsOf(() => provider.setAttribute('mode', 'arcade'));
    expect(provider.resolved).to.include({ gameSpeedScalar: 1, gameSpeedLock: 'ranked' });
    expect(errors).to.eql([{ code: 'bad-value', message: lines[0] }]);
    expect(lines).to.have.length(1);
    expect(lines[0]).to.match(
      /<hedge-provider mode="arcade">.*solo, multiplayer, ranked or tournament/,
    );
  });
});
