import { svgElement } from '../../../templates/svg-element.js';
import { SUIT_SHAPES } from './glyphs.js';

/** One path of a card's drawing. `paint` is the class in `cardArtStyles` that colours it. */
export const shape = (paint: string, d: string | undefined, transform?: string): SVGElement =>
  svgElement('path', { class: paint, d, transform });

/** A suit's sign with its centre at `x` and `y`. It is about 40 units across at a scale of 1. */
export const suitAt = (suit: string, x: number, y: number, scale: number): SVGElement =>
  shape('pip', `M0 0${SUIT_SHAPES[suit]}`, `translate(${x} ${y}) scale(${scale})`);

/** The drawing of one side of a card, which is 200 units wide and 280 tall. */
export const cardArt = (shapes: SVGElement[], suit?: string): SVGElement =>
  svgElement(
    'svg',
    { class: 'card-art', 'data-suit': suit, viewBox: '0 0 200 280', 'aria-hidden': 'true' },
    shapes,
  );
