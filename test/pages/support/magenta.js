// A test sets a token to magenta, which no look uses, and then looks for that colour in a screenshot.
import { PNG } from 'pngjs';

export const MAGENTA = '#ff00ff';

/** Takes a screenshot of a page or an element, and decodes it. */
export const pictureOf = async (target) =>
  PNG.sync.read(Buffer.from(await target.screenshot({ optimizeForSpeed: true })));

/** Counts the pixels in a box that are magenta, allowing for the light and shade on them. */
export function countMagenta(picture, box = { x: 0, y: 0, ...picture }) {
  let count = 0;
  for (let y = Math.ceil(box.y); y < box.y + box.height; y++) {
    for (let x = Math.ceil(box.x); x < box.x + box.width; x++) {
      const at = (y * picture.width + x) * 4;
      const [red, green, blue] = [picture.data[at], picture.data[at + 1], picture.data[at + 2]];
      if (Math.min(red, blue) - green > 110 && Math.abs(red - blue) < 30) count++;
    }
  }
  return count;
}
