import { html, nothing, type TemplateResult } from 'lit';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import { SHEET_VIEW, useStrips, type StripName } from '../art/horse/sprite.js';
import type { Runner } from '../race.js';
import type { Labels } from '../summary.js';

/** Past here a name has more room behind its horse than ahead. */
const MIDDLE = 400;

export interface PlacedRunner {
  readonly lane: number;
  readonly nose: number;
  readonly runner: Runner;
  readonly strips: readonly StripName[];
  /** Whether the race is at the river, when a label ahead would reach the line before its horse. */
  readonly isFinishing: boolean;
}

/** A horse in its lane, with its number and any name. */
export function renderRunner(
  { lane, nose, runner: { state }, strips, isFinishing }: PlacedRunner,
  { names, backed, words }: Labels,
): TemplateResult {
  const isWinner = state === 'winner';
  const parts = [
    `horse runner-${lane + 1}`,
    isWinner ? 'winner' : state !== 'running' && 'out',
    backed?.includes(lane) && 'backed',
  ];
  const name = names?.[lane] || (isWinner ? words.say('status.winner') : '');
  const isBehind = isFinishing || (!!name && (nose > MIDDLE || nose < 0));
  const tag = html`<span part="runner-name" ${cssVariables({ letters: name.length })}
    ><bdi>${freshText(name)}</bdi></span
  >`;
  return html`<div
    class="layer lane"
    data-silk=${lane}
    data-move="lane-${lane}"
    ${cssVariables({ x: nose, lane })}
  >
    <div class="runner" data-move="runner-${lane}">
      <div part=${parts.filter(Boolean).join(' ')} data-move="horse-${lane}">
        <div class="frame" data-number=${lane + 1}>
          <div class="sheet" data-move="sheet-${lane}">
            <svg viewBox=${SHEET_VIEW}>${useStrips(strips)}</svg>
          </div>
        </div>
        <div class=${isBehind ? 'label behind' : 'label'}>
          <b part="runner-number">${lane + 1}</b> ${name ? tag : nothing}
        </div>
      </div>
    </div>
  </div>`;
}
