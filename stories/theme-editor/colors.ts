const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;

/**
 * Resolves any CSS colour on the `probe` element, and returns it as `#rrggbb` for a colour input.
 */
export function hexOf(color: string, probe: HTMLElement): string {
  probe.style.color = color;
  canvas.fillStyle = getComputedStyle(probe).color;
  canvas.fillRect(0, 0, 1, 1);
  const channels = [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(hex: string): number {
  const linear = (at: number): number => {
    const part = parseInt(hex.slice(at, at + 2), 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

/** Returns the WCAG contrast ratio of two colours, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const levels = [one, other].map((hex) => luminance(hex) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}
