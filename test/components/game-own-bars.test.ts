import { expect } from '@open-wc/testing';
import { deep, deepAll, mount, nextTask } from '../support/dom.js';
import { DEAL, mountGame } from '../support/game.js';

const boxOf = (element) => element.getBoundingClientRect();
const bar = (slot, height) => `<div slot="${slot}" style="height: ${height}px"></div>`;

/** Checks that every element has a size, lies inside the game, and covers none of the others. */
function expectFitted(game, elements) {
  const outer = boxOf(game);
  const boxes = elements.map(boxOf);
  boxes.forEach(({ left, right, top, bottom, height }, index) => {
    const name = elements[index].slot || elements[index].localName;
    const past = [outer.left - left, right - outer.right, outer.top - top, bottom - outer.bottom];
    expect(Math.max(...past), name).to.be.at.most(0.5);
    expect(height, name).to.be.above(24);
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(right, other.right) - Math.max(left, other.left);
      const down = Math.min(bottom, other.bottom) - Math.max(top, other.top);
      expect(Math.min(across, down), name).to.be.at.most(0.5);
    }
  });
  expect([game.scrollWidth, game.scrollHeight]).to.eql([game.clientWidth, game.clientHeight]);
}

describe('a bar of the page’s own', () => {
  for (const [width, height, topHeight, controlsHeight] of [
    [360, 640, 30, 150],
    [320, 480, 60, 140],
    [844, 390, 70, 110],
    [1280, 720, 30, 40],
  ]) {
    it(`DS-3 takes the height it needs, and the game still fits ${width} × ${height}`, async () => {
      const { game } = await mountGame(
        `${DEAL} fit="contain" style="width: ${width}px; height: ${height}px"`,
        undefined,
        bar('top-bar', topHeight) + bar('controls', controlsHeight),
      );
      await game.run();
      const bars = [...game.children];
      expect(bars.map((element) => boxOf(element).height)).to.eql([topHeight, controlsHeight]);
      expectFitted(game, [...bars, ...deepAll(game, 'hedge-fence-track, hedge-hand')]);
    });
  }

  it('DS-3 replaces only its own bar, for as long as it is there', async () => {
    const { game } = await mountGame();
    const { height } = boxOf(game);
    const builtIn = () => ['hedge-balance', 'hedge-run-button'].map((tag) => !!deep(game, tag));
    game.innerHTML = bar('controls', 90);
    await nextTask();
    expect([builtIn(), boxOf(game).height]).to.eql([[true, false], height]);
    game.firstElementChild.slot = 'top-bar';
    await nextTask();
    expect(builtIn()).to.eql([false, true]);
    game.replaceChildren();
    await nextTask();
    expect(builtIn()).to.eql([true, true]);
  });

  it('DS-3 a wrapper’s slot replaces the bar only while it has content', async () => {
    const wrapper = await mount('<div></div>');
    wrapper.attachShadow({ mode: 'open' }).innerHTML =
      '<hedge-game><slot name="bar" slot="controls"></slot></hedge-game>';
    await wrapper.shadowRoot.firstElementChild.updateComplete;
    expect(!!deep(wrapper, 'hedge-run-button')).to.equal(true);
    wrapper.innerHTML = bar('bar', 50);
    await nextTask();
    expect(!!deep(wrapper, 'hedge-run-button')).to.equal(false);
  });
});

describe('a layout of the page’s own, with fit="contain"', () => {
  const VIEWS =
    '<hedge-fence-track></hedge-fence-track><hedge-table><hedge-message></hedge-message></hedge-table>';
  const CONTROLS = '<hedge-chip-rack></hedge-chip-rack><hedge-run-button></hedge-run-button>';
  const COLUMN = `<hedge-balance></hedge-balance>${VIEWS}${CONTROLS}`;
  const ROW = `<div style="display: flex; flex: 1; min-height: 0">${VIEWS}</div>${CONTROLS}`;
  const GRID = 'display: grid; grid-template: 1fr auto / 3fr 2fr';
  const PIECES =
    'hedge-balance, hedge-fence-track, hedge-message, hedge-board [part=card], hedge-hand, hedge-chip-rack, hedge-run-button';

  for (const [name, content, style] of [
    ['a column', COLUMN, 'width: 360px; height: 560px'],
    ['a tall column', COLUMN, 'width: 700px; height: 1100px'],
    ['a row', ROW, 'width: 844px; height: 390px'],
    [
      'a grid',
      VIEWS.replaceAll('message', 'board') + CONTROLS,
      `${GRID}; width: 844px; height: 330px`,
    ],
  ]) {
    it(`LA-2 ${name} fills the box, and nothing is outside it`, async () => {
      const attributes = `${DEAL} fit="contain" style="${style}"`;
      const { game } = await mountGame(attributes, undefined, content);
      await game.run();
      expectFitted(game, deepAll(game, PIECES));
      expect(boxOf(game.lastElementChild).bottom).to.be.closeTo(boxOf(game).bottom, 6);
      const track = deep(game, 'hedge-fence-track');
      expect(boxOf(deep(track, '[part=course]')).height).to.be.closeTo(boxOf(track).height, 1);
    });
  }

  it('LA-2 a view keeps a height where the page gives it none, and stops filling without fit', async () => {
    const { game } = await mountGame('', undefined, `<div>${VIEWS}</div>`);
    const heights = () => [...game.firstElementChild.children].map((view) => boxOf(view).height);
    const natural = heights();
    game.fit = 'contain';
    await nextTask();
    expect(heights()).to.eql([260, 360]);
    game.fit = null;
    await nextTask();
    expect(heights()).to.eql(natural);
  });
});
