/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly number[];

const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;

/** Returns the result of painting a computed CSS colour over another colour. */
export function paintOver(ground: Rgb, color: string, opacity = 1): Rgb {
  for (const [fill, alpha] of [[`rgb(${ground.join()})`, 1] as const, [color, opacity] as const]) {
    canvas.fillStyle = fill;
    canvas.globalAlpha = alpha;
    canvas.fillRect(0, 0, 1, 1);
  }
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** Returns a computed CSS colour as `#rrggbb`, for a colour input. */
export function hexOf(color: string): string {
  const channels = paintOver([0, 0, 0], color);
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Returns the WCAG contrast ratio of two colours, from 1 to 21. */
export function contrast(one: Rgb, other: Rgb): number {
  const levels = [one, other].map((color) => luminance(color) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}
