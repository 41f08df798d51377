import { fill, picture, repeat, SQUARE_ENDS, stretched, stroke } from './drawing.js';

const STAGES = 4;

const horseshoe = (): SVGElement[] => [
  stroke('gold', 7, 'M22 5h3q-6 7-5 14q2 12 13 12t13-12q1-7-5-14h3', SQUARE_ENDS),
  stroke('ink', 2, 'M21 13h.1M21 22h.1M27 29h.1M39 29h.1M45 22h.1M45 13h.1'),
];

const hurdle = (): SVGElement[] => [
  fill('hedge-tip', `M15 35V27${'a4.5 4.5 0 0 1 9 0'.repeat(4)}V35z`),
  stroke('white', 5, 'M12 8h42M12 17h42M11 35V1M55 35V1', SQUARE_ENDS),
  stroke('flop', 5, 'M21 8h8m8 0h8M21 17h8m8 0h8', SQUARE_ENDS),
];

const chequeredFlag = (): SVGElement[] => [
  stroke('white', 3, 'M16 35V3'),
  stroke('white', 1.6, 'M17 3h36v27h-36'),
  fill(
    'white',
    [0, 1, 2].map((row) => repeat(2, 17 + (row % 2) * 9, 3 + row * 9, 18, 'h9v9h-9z')).join(''),
  ),
];

/** An icon for the current stage. `reached` counts the stages so far, from 1 at the deal. */
export function stageIcon(reached: number): SVGElement {
  const icon = reached === STAGES ? chequeredFlag : reached > 1 ? hurdle : horseshoe;
  return picture('stage-icon', '0 0 66 36', icon());
}

/** A bar with one piece for each stage. The first `reached` of them are gold. */
export function progressBar(reached: number): SVGElement {
  const pieces = (count: number): string => repeat(count, 0, 0, 17, 'h15v7h-15z');
  return stretched('progress-bar', '0 0 66 7', [
    fill('steel', pieces(STAGES)),
    fill('gold', pieces(reached)),
  ]);
}
