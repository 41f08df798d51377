/* Helpers for drawing the scenery as SVG. Many small shapes share one path, to keep the DOM small. */

import { range } from '../../data/range.js';
import { svgElement } from '../../templates/svg-element.js';

export type Area = readonly [x: number, y: number, width: number, height: number];

/** Returns a function that gives numbers from 0 to 1. A seed gives the same numbers in any browser. */
export function randomFrom(seed: number): () => number {
  const modulus = 2_147_483_647;
  let state = seed * 7919 + 104_729;
  return () => (state = (state * 48_271) % modulus) / modulus;
}

/** Rounds a coordinate to one decimal, because short path data is quicker to parse. */
export const round = (value: number): number => Math.round(value * 10) / 10;

/** Path data that moves the pen to a point. */
export const moveTo = (x: number, y: number): string => `M${round(x)} ${round(y)}`;

/** Path data for a rectangle. */
export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `${moveTo(x, y)}h${width}v${height}h${-width}z`;

/** Path data for a circle, or for an ellipse if the second radius is given. */
export function disc(x: number, y: number, radius: number, radiusY = radius): string {
  const across = round(radius);
  const arc = `a${across} ${round(radiusY)} 0 1 1`;
  return `${moveTo(x - across, y)}${arc} ${2 * across} 0${arc} ${-2 * across} 0`;
}

/** Path data for a shape that is drawn at many random places in an area. */
export function scatter(
  seed: number,
  count: number,
  [x, y, width, height]: Area,
  shapeAt: (x: number, y: number, random: () => number) => string,
): string {
  const random = randomFrom(seed);
  return range(count)
    .map((index) => {
      // One shape goes in each equal slice of the width, which avoids clumps and bare patches.
      const across = (index + random()) / count;
      return shapeAt(x + across * width, y + random() * height, random);
    })
    .join('');
}

/** Path data for a shape that is repeated at even steps along a horizontal line. */
export const repeat = (count: number, x: number, y: number, step: number, shape: string): string =>
  range(count)
    .map((index) => moveTo(x + index * step, y) + shape)
    .join('');

/** A filled path. `paint` names a colour variable, without its `--_` prefix. */
export const fill = (paint: string, d: string): SVGElement =>
  svgElement('path', { fill: `var(--_${paint})`, d });

/** A stroked path. `paint` names a colour variable, without its `--_` prefix. */
export const stroke = (
  paint: string,
  width: number,
  d: string,
  attributes?: Record<string, string | number>,
): SVGElement =>
  svgElement('path', { stroke: `var(--_${paint})`, 'stroke-width': width, d, ...attributes });

export const SQUARE_ENDS = { 'stroke-linecap': 'butt' };

/** A drawing that keeps its proportions. The styles place it by its class. */
export const picture = (className: string, viewBox: string, shapes: SVGElement[]): SVGElement =>
  svgElement('svg', { class: className, viewBox }, shapes);

/** A drawing that stretches to fill its box, for things that lie on a course of any depth. */
export const stretched = (className: string, viewBox: string, shapes: SVGElement[]): SVGElement =>
  svgElement('svg', { class: className, viewBox, preserveAspectRatio: 'none' }, shapes);
