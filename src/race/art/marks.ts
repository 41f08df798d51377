import { range } from '../../data/range.js';
import { svgElement } from '../../templates/svg-element.js';

export type Area = readonly [x: number, y: number, width: number, height: number];

/** The same scatter on every page, from 0 to 1. */
export const noise = (seed: number): number => Math.abs(Math.sin(seed) * 43758.5) % 1;

/** Path data with one mark, a dot unless given, at each of many places in an area. `lean` shears it. */
export const scatter = (
  count: number,
  [x, y, width, height]: Area,
  mark = 'h.1',
  lean = 0,
): string =>
  range(count)
    .map((index) => {
      const across = (index + noise(index + count)) / count;
      const down = noise(index * 7 + count + y);
      return `M${(x + across * width + down * lean).toFixed(1)} ${(y + down * height).toFixed(1)}${mark}`;
    })
    .join('');

/** Path data with one mark at each step along a line. */
export const repeat = (count: number, x: number, y: number, step: number, mark: string): string =>
  range(count)
    .map((index) => `M${x + index * step} ${y}${mark}`)
    .join('');

/** A paint is the name of a private colour variable. */
export const fill = (paint: string, d: string): SVGElement =>
  svgElement('path', { fill: `var(--_${paint})`, d });

export const stroke = (
  paint: string,
  width: number,
  d: string,
  more?: Record<string, string | number>,
): SVGElement =>
  svgElement('path', { stroke: `var(--_${paint})`, 'stroke-width': width, d, ...more });

/** A drawing that keeps its shape. Its class says where it goes. */
export const picture = (name: string, viewBox: string, shapes: SVGElement[]): SVGElement =>
  svgElement('svg', { class: name, viewBox }, shapes);

/** A drawing that takes the shape of its box, for what lies on a course of any depth. */
export const stretched = (name: string, viewBox: string, shapes: SVGElement[]): SVGElement =>
  svgElement('svg', { class: name, viewBox, preserveAspectRatio: 'none' }, shapes);
