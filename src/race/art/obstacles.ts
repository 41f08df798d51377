import { dirtDepth, FENCE_WIDTH, HEDGE_WIDTH, SLANT } from '../geometry.js';
import { fill, picture, scatter, stretched, stroke, type Area } from './marks.js';

/** A lane's depth in most scenes, so that what stretches is seldom far from its drawn shape. */
const USUAL_PITCH = 44;
const SQUARE_ENDS = { 'stroke-linecap': 'butt' };

/** What stands at one end of something that crosses the course, with the ground at y = 0. */
const end = (which: 'far' | 'near', shapes: SVGElement[]): SVGElement =>
  picture(`${which}-end`, '0 0 100 100', shapes);

/** Clumps of leaves, each lit from above. */
function foliage(area: Area, paint: string, light: string, lean = 0): SVGElement[] {
  const clumps = Math.round((area[2] * area[3]) / 13);
  return [
    stroke(paint, 7.5, scatter(clumps, area, 'h.1', lean)),
    stroke(light, 1.8, scatter(clumps + 1, area, 'l1-1.8', lean)),
  ];
}

/** A hedge across every lane: a sloping face behind a take-off board, and a wing at the far end. */
export function hedge(lanes: number): SVGElement[] {
  const depth = Math.round(dirtDepth(lanes) * USUAL_PITCH);
  const view = `0 0 ${FENCE_WIDTH} ${depth}`;
  const band = (x: number, width: number): string => `M${x} 0h${width}l${SLANT} ${depth}h${-width}`;
  const board = `M2 0l${SLANT} ${depth}`;
  return [
    end('far', [
      stroke('paint', 2.6, 'M2 0V-22L30-46V0M2-10 30-30M16-34V0'),
      fill('hedge-side', 'M3 2 13-28h16V2'),
    ]),
    stretched('stretched', view, [
      fill('shade', band(8, HEDGE_WIDTH + 7)),
      fill('hedge-side', band(2, 26)),
      ...foliage([8, 0, 5, depth - 6], 'hedge-side', 'hedge', SLANT),
      stroke('turn', 4.4, board, SQUARE_ENDS),
      stroke('white', 4.4, board, { ...SQUARE_ENDS, 'stroke-dasharray': '8 14' }),
    ]),
    stretched('stretched raised', view, [
      fill('hedge', band(12, 19)),
      ...foliage([13, 2, 6, depth], 'hedge', 'hedge-top', SLANT),
      ...foliage([21, -2, 10, depth], 'hedge-top', 'leaf', SLANT),
    ]),
    end('near', [
      fill('hedge-side', 'M2 1Q6-16 12-26H32L31 1'),
      ...foliage([12, -22, 17, 16], 'hedge-side', 'hedge'),
    ]),
  ];
}

export function finishLine(lanes: number): SVGElement {
  const depth = dirtDepth(lanes) * USUAL_PITCH;
  const squares = (x: number, offset: number): SVGElement =>
    stroke('leather', 6, `M${x} 0l${SLANT} ${depth}`, {
      ...SQUARE_ENDS,
      'stroke-dasharray': 6,
      'stroke-dashoffset': offset,
    });
  return stretched('stretched', `0 0 ${SLANT + 12} ${depth}`, [
    fill('white', `M0 0h12l${SLANT} ${depth}h-12`),
    squares(3, 0),
    squares(9, 6),
  ]);
}

/** A ring on a post. Its disc is green, or the far lane's red and white jockey would be lost against it. */
export const winningPost = (): SVGElement =>
  end('far', [
    stroke('white', 5, 'M5 0v-24'),
    stroke('roof', 27, 'M5-36h.1'),
    stroke('white', 4, 'M5-42.5a6.5 6.5 0 1 0 .1 0'),
  ]);

/** The near side of one starting stall, in a horse's box, with a gate in its colours. */
export const stall = (): SVGElement =>
  picture('', '0 -100 116 100', [
    stroke('shade', 4, 'M2 7H126'),
    stroke('roof', 4.5, 'M0 5V-44M104 5V-44M0-26H104'),
    stroke('white', 2.4, 'M0-44h.1M104-44h.1M0-28H104M104-8l18-5v-34l-18 5'),
    fill('silk', 'M105-18l16-4v-24l-16 4'),
  ]);
