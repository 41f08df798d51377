import { svg, type SVGTemplateResult } from 'lit';

export type Area = readonly [x: number, y: number, width: number, height: number];

/** The same scatter on every page, from 0 to 1. */
export const noise = (seed: number): number => Math.abs(Math.sin(seed) * 43758.5) % 1;

/** Path data with one mark, a dot unless given, at each of many places in an area. */
export const scatter = (count: number, [x, y, width, height]: Area, mark = 'h.1'): string =>
  Array.from({ length: count }, (_, index) => {
    const across = (index + noise(index + count)) / count;
    const down = noise(index * 7 + count + y);
    return `M${(x + across * width).toFixed(1)} ${(y + down * height).toFixed(1)}${mark}`;
  }).join('');

/** Path data with one mark at each step along a line. */
export const repeat = (count: number, x: number, y: number, step: number, mark: string): string =>
  Array.from({ length: count }, (_, index) => `M${x + index * step} ${y}${mark}`).join('');

/** A paint is the name of a private colour variable. */
export const fill = (paint: string, path: string): SVGTemplateResult =>
  svg`<path fill="var(--_${paint})" d=${path} />`;

export const stroke = (paint: string, width: number, path: string): SVGTemplateResult =>
  svg`<path stroke="var(--_${paint})" stroke-width=${width} d=${path} />`;
