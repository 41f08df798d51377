import { svgElement } from '../../../templates/svg-element.js';

/** `paint` is the class in `cardArtStyles` that colours it. */
export const shape = (paint: string, d: string | undefined, transform?: string): SVGElement =>
  svgElement('path', { class: paint, d, transform });

/** One side of a card, which is 200 by 280. */
export const cardArt = (shapes: SVGElement[], suit?: string): SVGElement =>
  svgElement(
    'svg',
    { class: 'card-art', 'data-suit': suit, viewBox: '0 0 200 280', 'aria-hidden': 'true' },
    shapes,
  );
