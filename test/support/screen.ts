import { nextFrame } from '@open-wc/testing';

/** Resolves when the page has been painted. Text is fitted between a frame's layout and its paint. */
export const painted = () => nextFrame().then(nextFrame);

/** The text of an element as it is laid out, without anything that is hidden. */
export const shownText = (element) =>
  element?.getClientRects().length
    ? element.innerText
        .replace(/\uFE0E/g, '')
        .replace(/\s+/g, ' ')
        .trim()
    : '';

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}
