import type { Rgb } from './colors.js';

/** Returns an element and its ancestors as they are rendered, through slots and shadow roots. */
export function renderedAncestry(element: Element): Element[] {
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return [...(parent ? renderedAncestry(parent) : []), element];
}

/** Returns an empty box with an element's background, placed as the element is around `area`. */
function copyOfBackground(element: Element, area: DOMRect): HTMLElement {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { backgroundColor, backgroundImage, backgroundPosition, backgroundRepeat, backgroundSize } =
    getComputedStyle(element);
  const box = document.createElement('div');
  box.style.cssText = `position: absolute; left: ${x - area.x}px; top: ${y - area.y}px; width: ${width}px; height: ${height}px`;
  Object.assign(box.style, {
    backgroundColor,
    backgroundImage,
    backgroundPosition,
    backgroundRepeat,
    backgroundSize,
  });
  return box;
}

/**
 * Returns the average colour behind an area of an element. A page cannot take its own screenshot, so
 * this copies the backgrounds of the element and its ancestors into an SVG image, and reads that.
 */
export async function backdropOf(element: Element, area: DOMRect): Promise<Rgb> {
  const [width, height] = [Math.ceil(area.width), Math.ceil(area.height)];
  const boxes = renderedAncestry(element).map((ancestor) =>
    new XMLSerializer().serializeToString(copyOfBackground(ancestor, area)),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${boxes.join('')}</foreignObject></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();

  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return [0, 1, 2].map((channel) => {
    let sum = 0;
    for (let at = channel; at < data.length; at += 4) sum += data[at]!;
    return Math.round(sum / (width * height));
  });
}
