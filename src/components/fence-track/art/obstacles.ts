import { svg, type SVGTemplateResult } from 'lit';
import { dirtDepth, HEDGE_SLANT, HEDGE_WIDTH } from '../geometry.js';
import { fill, scatter, stroke, type Area } from './marks.js';

// Both are drawn from the far edge of the dirt, at y = 0.

const HEIGHT = 27;

const foliage = (area: Area, dark: string, light: string): SVGTemplateResult[] => {
  const count = Math.round((area[2] * area[3]) / 22);
  return [
    stroke(dark, 8, scatter(count, area)),
    stroke('shade', 2.4, scatter(count >> 1, area, 'l1 1')),
    stroke(light, 2.4, scatter(count + 1, area, 'l1-1')),
  ];
};

/** A clipped hedge across every lane: its take-off side, its top and its near end. */
export function hedge(lanes: number): SVGTemplateResult {
  const depth = dirtDepth(lanes);
  const near = depth * HEDGE_SLANT;
  const slant = (up: number): string => `matrix(1 0 ${HEDGE_SLANT} 1 0 ${-up})`;
  const along = (x: number, up: number): string => `M${x} ${-up}l${near} ${depth}`;
  return svg`
    ${fill('shade', `M8 0h${HEDGE_WIDTH}l${near} ${depth + 2}h-${HEDGE_WIDTH + 6}`)}
    ${stroke('paint', 2, 'M5 0v-46')}${fill('flop', 'M6-47l13 5-13 5')}
    ${fill('hedge-side', `M1 0l4-${HEIGHT}h20l${near} ${depth + HEIGHT}H${near + 1}`)}
    <g transform=${slant(14)}>${foliage([5, 0, 5, depth], 'hedge-side', 'hedge')}</g>
    <g transform=${slant(HEIGHT)}>
      ${fill('hedge-top', `M10 0h20v${depth}H10`)}
      ${foliage([12, 0, 18, depth], 'hedge-top', 'leaf')}
    </g>
    <g transform="translate(${near} ${depth})">
      ${fill('hedge', `M3 0l6-${HEIGHT}h22V0`)}
      ${foliage([9, 3 - HEIGHT, 21, HEIGHT - 8], 'hedge', 'hedge-top')}
      ${stroke('paint', 3, 'M2-1H32V-11H3z')}
    </g>
    ${stroke('turn', 4, along(2, 2))}${stroke('paint', 2.4, along(2, 11))}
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
