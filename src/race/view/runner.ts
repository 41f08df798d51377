import { html, nothing, type TemplateResult } from 'lit';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { SHEET_VIEW, showFrame, STRIPS, useStrips, type StripName } from '../art/horse/sprite.js';
import { brush, rays, spray } from '../art/particles.js';
import type { Label } from '../labels.js';
import { heldFrameOf } from '../plans/strides.js';
import type { Runner } from '../race.js';
import { widthInLetters } from '../text-width.js';
import { drawIf } from './draw-if.js';

/** All that the picture of one horse depends on. */
export interface RunnerPicture {
  readonly lane: number;
  readonly nose: number;
  /** How far the horse has moved out of its lane towards the viewer, in lane gaps. */
  readonly drift: number;
  readonly state: Runner['state'];
  readonly isBacked: boolean;
  readonly label: Label | undefined;
  /** Whether the horse has a label at any time in this step. */
  readonly needsLabel: boolean;
  /** The strip of the sprite sheet in which the horse is held when nothing is playing. */
  readonly heldIn: 'stand' | 'gallop' | 'victory';
  /** The strips that the horse may need during this step. */
  readonly strips: readonly StripName[];
  /** Whether to draw thrown earth and brush. */
  readonly hasParticles: boolean;
  /** How large the rays behind a winner are, from 0 to 3. */
  readonly celebration: number;
}

function heldFrame({ lane, heldIn }: RunnerPicture): string {
  const { column, row, frames } = STRIPS[heldIn];
  return showFrame(column, row + (heldIn === 'gallop' ? heldFrameOf(lane) : frames - 1));
}

/** The label repeats the saddle number, because it cannot always be right beside its horse. */
function renderLabel({ lane, nose, label }: RunnerPicture): TemplateResult {
  const { name = '', left = nose, right = nose, isBehind } = label ?? {};
  const sizes = {
    'label-x': left - nose,
    'label-width': right - left,
    letters: widthInLetters(name),
  };
  const tag = html`<span part="runner-name" data-number=${lane + 1}
    ><bdi>${freshText(name)}</bdi></span
  >`;
  return html`<div
    class=${isBehind ? 'label behind' : 'label'}
    data-move="label-${lane}"
    ${cssVariables(sizes)}
  >
    ${name ? tag : nothing}
  </div>`;
}

/** Renders a horse in its lane, with its label. */
export function renderRunner(runner: RunnerPicture): TemplateResult {
  const { lane, nose, drift, state, isBacked, strips, hasParticles, celebration } = runner;
  const part = partNames(`horse runner-${lane + 1}`, {
    winner: state === 'winner',
    out: state !== 'winner' && state !== 'running',
    backed: isBacked,
  });
  return html`<div
    class="layer lane"
    data-silk=${lane}
    data-move="lane-${lane}"
    ${cssVariables({ x: nose, lane })}
  >
    <div
      class=${isBacked ? 'runner backed' : 'runner'}
      data-move="runner-${lane}"
      ${cssVariables({ drift })}
    >
      <div class="shadow" data-move="shadow-${lane}"></div>
      <div class="rays" data-move="rays-${lane}">${drawIf(celebration > 0, rays, celebration)}</div>
      <div class="spray" data-move="spray-${lane}" ?data-hidden=${!hasParticles}>
        ${drawIf(hasParticles, spray, lane)}
      </div>
      <div class="streaks" data-move="streaks-${lane}"></div>
      <div part=${part} data-move="horse-${lane}">
        <div class="frame">
          <div
            class="sheet"
            data-move="sheet-${lane}"
            ${cssVariables({ 'held-frame': heldFrame(runner) })}
          >
            <svg class="" viewBox=${SHEET_VIEW}>${useStrips(strips)}</svg>
          </div>
        </div>
        <b part="runner-number">${lane + 1}</b> ${runner.needsLabel ? renderLabel(runner) : nothing}
      </div>
      <div class="brush" data-move="brush-${lane}">
        ${drawIf(hasParticles && strips.includes('jump'), brush, lane)}
      </div>
    </div>
  </div>`;
}
