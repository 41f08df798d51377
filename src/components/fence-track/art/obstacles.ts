import { svg, type SVGTemplateResult } from 'lit';
import { dirtDepth, HEDGE_SLANT, HEDGE_WIDTH } from '../geometry.js';
import { fill, scatter, stroke, type Area } from './marks.js';

// Both are drawn from the far edge of the dirt, at y = 0.

/** Clumps of leaves, each lit from above and casting a shadow below. */
function foliage([x, y, width, height]: Area, paint: string, light: string): SVGTemplateResult {
  const clumps = Math.round((width * height) / 17);
  const area: Area = [0, 0, width, height];
  return svg`<g transform="translate(${x} ${y})">
    ${stroke(paint, 9, scatter(clumps, area))}
    ${stroke('shade', 1.6, scatter(clumps >> 1, area, 'q2 2 4 0'))}
    ${stroke(light, 2, scatter(clumps + 1, area, 'l1-1.5'))}
  </g>`;
}

/** A hedge across every lane, with a flag at its far end and a guard rail on the take-off side. */
export function hedge(lanes: number): SVGTemplateResult {
  const depth = dirtDepth(lanes) - 4;
  const near = depth * HEDGE_SLANT;
  const along = (x: number, up: number): string => `M${x} ${2 - up}l${near} ${depth}`;
  const ridge = (
    x: number,
    up: number,
    width: number,
    paint: string,
    light: string,
  ): SVGTemplateResult =>
    svg`<g transform="matrix(1 0 ${HEDGE_SLANT} 1 0 ${-up})">
      ${fill(paint, `M${x} 0h${width}v${depth}H${x}`)}${foliage([x, 0, width, depth], paint, light)}
    </g>`;
  return svg`
    ${fill('shade', `M8 0h${HEDGE_WIDTH}l${near} ${depth + 5}h-${HEDGE_WIDTH + 6}`)}
    ${stroke('white', 1.8, 'M16-6v-46')}${fill('flop', 'M17-53l13 5-13 5')}
    ${ridge(6, 8, 8, 'hedge-side', 'hedge')}
    ${ridge(12, 20, 8, 'hedge', 'hedge-top')}
    ${ridge(19, 29, 13, 'hedge-top', 'leaf')}
    <g transform="translate(${near} ${depth})">
      ${fill('hedge-side', 'M2 2L18-22Q36-34 35 2')}
      ${foliage([9, -12, 23, 9], 'hedge-side', 'hedge')}
      ${foliage([16, -24, 16, 10], 'hedge', 'hedge-top')}
      ${stroke('paint', 2.6, 'M2 2V-9H35V2M2-3H35M18-9V2')}
    </g>
    ${stroke('turn', 4, along(2, 1))}${stroke('paint', 2.6, along(2, 11))}
  `;
}

/** The chequered line, and the winning post on the far side of it. */
export function finish(lanes: number): SVGTemplateResult {
  const depth = dirtDepth(lanes);
  return svg`
    ${fill('white', `M0 0h18v${depth}H0`)}
    <path stroke="var(--_leather)" stroke-width="6" stroke-linecap="butt" stroke-dasharray="6"
      d="M3 0v${depth}M9 6V${depth}M15 0v${depth}" />
    ${stroke('shade', 6, 'M10-2v-70')}${stroke('white', 4, 'M9-2v-70')}
    ${stroke('flop', 4, 'M9-14v-6m0-14v-6m0-14v-6')}
    ${stroke('white', 34, 'M9-82h.1')}${stroke('flop', 29, 'M9-82h.1')}${stroke('white', 16, 'M9-82h.1')}
  `;
}
