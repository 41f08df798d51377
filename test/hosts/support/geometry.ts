import { expect } from '@open-wc/testing';
import { deep, deepAll, nextTask } from '../../support/dom.js';

const LANDMARKS = 'hedge-card, button, .shoe, [part~="horse"], [part~="post"]';

/** Boxes of a fixed size would hide text that has collapsed or grown inside them. */
const hasText = ({ childNodes }) =>
  [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
// Text in a drawing is measured by its hinted glyphs, which vary with scale.
const isLandmark = (element) =>
  element.matches(LANDMARKS) || (hasText(element) && !element.closest('svg, .unseen'));

/** Where things are drawn, in the CSS pixels of the page's `main`, whatever scales it. */
export function pictureOf(game) {
  const main = game.closest('main');
  const origin = main.getBoundingClientRect();
  const scale = origin.width / parseFloat(getComputedStyle(main).width);
  return deepAll(game)
    .filter(isLandmark)
    .map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const box = width ? [left - origin.left, top - origin.top, width, height] : [0, 0, 0, 0];
      const name = `${element.localName} ${element.getAttribute('part') ?? element.classList}`;
      const isShrunk = !!element.closest('.fit')?.style.getPropertyValue('--_fit');
      return { name, isShrunk, box: box.map((length) => Math.round((length / scale) * 10) / 10) };
    });
}

/** The same once it is on screen: text is fitted between a frame's layout and its paint. */
export async function paintedPictureOf(game) {
  await new Promise((resolve) => game.ownerDocument.defaultView.requestAnimationFrame(resolve));
  await nextTask();
  return pictureOf(game);
}

export function expectSamePicture(actual, expected, tolerance = 1) {
  expect(actual.map(({ name }) => name)).to.eql(expected.map(({ name }) => name));
  expect(actual).not.to.be.empty;
  actual.forEach(({ name, box, isShrunk }, index) => {
    const wanted = expected[index].box;
    // Shrunk text takes whatever size fits, and under a zoom the browser's least size differs.
    if (isShrunk && tolerance > 1) return;
    const error = Math.max(...box.map((length, side) => Math.abs(length - wanted[side])));
    expect(error, `${name} is at ${box}, not ${wanted}`).to.be.at.most(tolerance);
  });
}

export function expectNoSidewaysScroll({ documentElement: root }) {
  expect(root.scrollWidth, 'the width of the content').to.equal(root.clientWidth);
}

/** Seeks to where each card's flight begins, which has to be in the shoe. */
export function expectCardsFromShoe(game, { animations, seek }) {
  const table = deep(game, 'hedge-table');
  const shoe = deep(table, '.shoe').getBoundingClientRect();
  const cards = deepAll(table, 'hedge-card');
  expect(cards).to.have.length(6);
  for (const card of cards) {
    seek(animations.find(({ effect }) => effect.target === card).effect.getTiming().delay);
    const { left, top, width, height } = card.getBoundingClientRect();
    expect(left + width / 2, 'across the shoe').to.be.within(shoe.left, shoe.right);
    expect(top + height / 2, 'down the shoe').to.be.within(shoe.top, shoe.bottom);
    expect(height, 'no larger than the shoe').to.be.within(shoe.height / 4, shoe.height);
  }
}
