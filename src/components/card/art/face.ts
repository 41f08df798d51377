import { svgElement } from '../../../templates/svg-element.js';
import { COURTS } from './courts.js';
import { RANK_STROKES, SUIT_SHAPES } from './glyphs.js';
import { PIP_GRID, pipPath } from './pips.js';
import { cardArt, shape } from './shape.js';

const COURT_FRAME = 'M42 16h116v248H42z';
const COURT_BELT = 'M42 135h116v10H42zM100 129l13 11-13 11-13-11z';

function suitAt(suit: string, x: number, y: number, scale: number): SVGElement {
  return shape('pip', `M0 0${SUIT_SHAPES[suit]}`, `translate(${x} ${y})scale(${scale})`);
}

/** A corner index with its half of the pips or the figure. A card is two, one turned about. */
function half(rank: string, suit: string, isUpright: boolean): SVGElement {
  const figure = COURTS[rank]?.map(([paint, path]) => shape(`figure ${paint}`, path));
  return svgElement('g', { transform: isUpright ? undefined : 'rotate(180 100 140)' }, [
    shape('numeral', RANK_STROKES[rank], 'translate(12 17)scale(1 1.1)'),
    suitAt(suit, 22, 76, 0.66),
    ...(figure
      ? [...figure, suitAt(suit, 57, 33, 0.5)]
      : [shape('pip', pipPath(rank, suit, isUpright), PIP_GRID)]),
  ]);
}

/** The face of a card such as `As` or `Th`. `cardArtStyles` shows the full or the compact one. */
export function cardFace(card: string): SVGElement {
  const [rank = '', suit = ''] = card;
  const halves = [half(rank, suit, true), half(rank, suit, false)];
  const full = COURTS[rank]
    ? [shape('figure court-frame', COURT_FRAME), ...halves, shape('figure gold', COURT_BELT)]
    : [...halves, ...(rank === 'A' ? [suitAt(suit, 100, 140, suit === 's' ? 2.7 : 2)] : [])];
  const compact = [
    shape('numeral', RANK_STROKES[rank], 'translate(38 28)scale(3.9 3.2)'),
    suitAt(suit, 126, 209, 2.6),
  ];
  return cardArt(
    [
      svgElement('g', { class: 'full-face' }, full),
      svgElement('g', { class: 'compact-face' }, compact),
    ],
    suit,
  );
}
