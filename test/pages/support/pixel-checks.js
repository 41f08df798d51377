// These checks read a screenshot's pixels, because a browser silently ignores a colour it cannot parse.
import { contrast } from '../../support/contrast.js';

const game = document.querySelector('hedge-game');

const elementsUnder = (root) =>
  [...root.querySelectorAll('*')].flatMap((element) => [
    element,
    ...(element.shadowRoot ? elementsUnder(element.shadowRoot) : []),
  ]);
const findAll = (selector) => elementsUnder(document).filter((node) => node.matches(selector));

/** Returns a function that lists the colours in a box of the picture. */
async function readPicture(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  canvas.drawImage(image, 0, 0);
  return ({ x, y, width, height }) => {
    const { data } = canvas.getImageData(x, y, Math.ceil(width), Math.ceil(height));
    return Array.from({ length: data.length / 4 }, (_, at) => [...data.slice(at * 4, at * 4 + 3)]);
  };
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const typical = (colors) => [0, 1, 2].map((channel) => median(colors.map((rgb) => rgb[channel])));

/** Lists each piece of visible text in the window, with its box. */
function shownTexts() {
  return elementsUnder(game.shadowRoot)
    .filter((node) => node.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }))
    .filter(
      (node) =>
        !node.closest(
          '.unseen, .course, :is(.primary, .quiet)[aria-disabled=true], [part~=unavailable]',
        ),
    )
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\d]/u.test(node.data))
    .map((node) => {
      const range = new Range();
      range.selectNode(node);
      return { text: node.data.trim(), box: range.getBoundingClientRect() };
    })
    .filter(({ box }) => box.width > 1 && box.height > 1);
}

window.checks = {
  userAgent: () => navigator.userAgent,
  problems: () => window.problems,
  state: () => game.state,

  centreOf(selector, index) {
    const { x, y, width, height } = findAll(selector)[index].getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  },

  async restingAt(stage) {
    while (game.state.stage !== stage || game.state.busy) await new Promise(requestAnimationFrame);
  },

  async still() {
    await new Promise(requestAnimationFrame);
    const animations = elementsUnder(document).flatMap((element) => element.getAnimations());
    await Promise.allSettled(animations.map((animation) => animation.finished));
  },

  async faintText(png) {
    const colorsIn = await readPicture(png);
    const texts = shownTexts();
    const faint = texts.filter(({ box }) => {
      const colors = colorsIn(box);
      const ground = typical(colors);
      return !colors.some((color) => contrast(color, ground) >= 3);
    });
    return { checked: texts.length, faint: faint.map(({ text }) => text) };
  },

  async typicalColor(png, selector) {
    return typical((await readPicture(png))(findAll(selector)[0].getBoundingClientRect()));
  },

  /** Splits the race into ten horizontal bands, and lists those where the page's background shows. */
  async unpaintedGround(png) {
    const colorsIn = await readPicture(png);
    const { x, y, width, height } = findAll('hedge-fence-track')[0].getBoundingClientRect();
    return [...Array(10).keys()].filter((tenth) => {
      const band = colorsIn({ x, y: y + (height * (tenth + 0.5)) / 10, width, height: 1 });
      return Math.min(...typical(band)) > 228;
    });
  },
};
