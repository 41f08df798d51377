import { svgElement } from '../../../templates/svg-element.js';
import { aceOfSpades } from './ace-of-spades.js';
import { gem, type Court, type Layer } from './courts/drawing.js';
import { COURTS } from './courts/index.js';
import { RANK_STROKES } from './glyphs.js';
import { PIP_GRID, pipPath } from './pips.js';
import { cardArt, shape, suitAt } from './shape.js';

const UPSIDE_DOWN = 'rotate(180 100 140)';
const FLIPPED = 'matrix(-1 0 0 1 200 0)';

const COURT_FRAME = 'M40 15H160V265H40Z';
/** The belt hides the seam where the two halves of a figure meet. */
const BELT: readonly Layer[] = [
  ['gold', `M40 135H160V145H40Z${gem(100, 140, 10)}`],
  ['ruby', gem(100, 140, 5) + [56, 76, 124, 144].map((x) => gem(x, 140, 2.6)).join('')],
];

function figure(layers: readonly Layer[], hairColor?: string, transform?: string): SVGElement {
  const shapes = layers.map(([paint, path]) => shape(paint, path));
  return svgElement('g', { class: 'figure', 'data-hair': hairColor, transform }, shapes);
}

/** The rank over a small suit, in the top left corner. */
const cornerIndex = (rank: string, suit: string): SVGElement[] => [
  shape('numeral', RANK_STROKES[rank], 'translate(11 17) scale(1 1.1)'),
  suitAt(suit, 21, 76, 0.66),
];

/** Draws a half of the card twice, the second time upside down. */
const twoHalves = (half: (isUpright: boolean) => SVGElement[]): SVGElement[] => [
  svgElement('g', {}, half(true)),
  svgElement('g', { transform: UPSIDE_DOWN }, half(false)),
];

function courtFace(rank: string, suit: string, court: Court): SVGElement[] {
  const { clothes, head, emblem, hairColor, isFlipped } = court;
  return [
    shape('court-frame', COURT_FRAME),
    ...twoHalves(() => [
      ...cornerIndex(rank, suit),
      figure([...clothes, ...head, ...emblem], hairColor, isFlipped ? FLIPPED : undefined),
      suitAt(suit, isFlipped ? 146 : 54, 31, 0.48),
    ]),
    figure(BELT),
  ];
}

function aceFace(suit: string): SVGElement[] {
  const centre = suit === 's' ? aceOfSpades() : [suitAt(suit, 100, 140, 2.2)];
  return [...twoHalves(() => cornerIndex('A', suit)), ...centre];
}

const numberFace = (rank: string, suit: string): SVGElement[] =>
  twoHalves((isUpright) => [
    ...cornerIndex(rank, suit),
    shape('pip', pipPath(rank, suit, isUpright), PIP_GRID),
  ]);

/** The face of a small card: one large rank and one large suit. */
const compactFace = (rank: string, suit: string): SVGElement[] => [
  shape('numeral', RANK_STROKES[rank], 'translate(38 28) scale(3.9 3.2)'),
  suitAt(suit, 126, 209, 2.6),
];

/** A small court card has its rank and suit along the top, and the figure's portrait below. */
const compactCourtFace = (rank: string, suit: string, court: Court): SVGElement[] => [
  figure(
    [['robe', 'M62 112Q66 98 88 94L112 94Q134 98 138 112Z'], ...court.head],
    court.hairColor,
    'translate(-46 94) scale(1.62)',
  ),
  shape('numeral', RANK_STROKES[rank], 'translate(22 24) scale(3.1 2.8)'),
  suitAt(suit, 146, 66, 2.15),
];

/**
 * The face of a card such as `As` or `Th`. It holds a full drawing and a compact one, and
 * `cardArtStyles` shows the one that fits the card's width.
 */
export function cardFace(card: string): SVGElement {
  const [rank = '', suit = ''] = card;
  const court = COURTS[rank]?.[suit];
  const [full, compact] = court
    ? [courtFace(rank, suit, court), compactCourtFace(rank, suit, court)]
    : [rank === 'A' ? aceFace(suit) : numberFace(rank, suit), compactFace(rank, suit)];
  return cardArt(
    [
      svgElement('g', { class: 'full-face' }, full),
      svgElement('g', { class: 'compact-face' }, compact),
    ],
    suit,
  );
}
