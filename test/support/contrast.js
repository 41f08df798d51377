/** 216 colours across sRGB, and every fifth grey. */
export function colorGrid() {
  const levels = [0, 51, 102, 153, 204, 255];
  const colors = levels.flatMap((r) => levels.flatMap((g) => levels.map((b) => [r, g, b])));
  const greys = Array.from({ length: 52 }, (_, step) => Array(3).fill(step * 5));
  return [...colors, ...greys].map((channels) => `rgb(${channels})`);
}

const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** The red, green and blue, from 0 to 255, that a CSS colour is drawn in. */
export function paintedColor(color) {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.color = color;
  if (!probe.style.color) throw new Error(`Not a colour: ${color}`);
  canvas.fillStyle = getComputedStyle(probe).color;
  probe.remove();
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

function luminance(channels) {
  const [red, green, blue] = channels
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one, other) {
  const [low, high] = [one, other].map(luminance).sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}
