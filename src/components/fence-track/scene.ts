import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Outcome } from '../../game/outcome.js';
import { markOf } from '../card/marks.js';
import { finish, hedge } from './art/obstacles.js';
import { SCENERY } from './art/scenery.js';
import { drawGaits, SHEET_VIEW, spriteSheet } from './art/sprite.js';
import { cssVariables } from './css-variables.js';
import {
  dirtDepth,
  FENCE_STAGES,
  fenceWidth,
  laneDepth,
  PARALLAX,
  SCENE_WIDTH,
  sceneHeight,
  WINNER_NOSE,
  type FenceStage,
  type Scenery,
} from './geometry.js';

/** The race at rest. */
export interface Scene {
  /** Where each horse's nose is; behind 0 once it is out. */
  readonly noses: readonly number[];
  readonly board: readonly string[];
  /** How far the ground has rolled. */
  readonly travel: number;
  /** How many of the horse's gaits to draw. */
  readonly gaits: number;
  readonly outcome: Outcome | null | undefined;
  readonly summary: string;
  readonly nameOf: (stage: FenceStage) => string;
}

const drawing = (lanes: number, draw: (lanes: number) => unknown): unknown =>
  guard([lanes], () => draw(lanes));

function scenery(name: Scenery, { noses, travel }: Scene): TemplateResult {
  return html`<div
    class="layer ${name}"
    data-move=${name.replace('faint ', '')}
    ${cssVariables({ x: -((travel * PARALLAX[name]) % SCENE_WIDTH) })}
  >
    <svg viewBox="0 0 680 680">
      <g id=${name}>${drawing(noses.length, SCENERY[name])}</g>
      <use href="#${name}" x="680" />
      <use href="#${name}" x="1360" />
    </svg>
  </div>`;
}

const fence = (name: string): TemplateResult =>
  html`<div class="layer ${name}" data-move=${name.replace('faint ', '')}>
    <div part="fence">
      <svg viewBox="0 0 680 680"><use href="#hedge" /></svg>
    </div>
  </div>`;

function horse(nose: number, lane: number, gaits: number): TemplateResult {
  return html`<div
    class="layer lane lane-${lane}"
    data-silk=${lane}
    data-move="lane-${lane}"
    ${cssVariables({ x: nose, y: laneDepth(lane) })}
  >
    <div class="shadow"></div>
    <div part=${nose > 0 ? 'horse' : 'horse out'} data-move="horse-${lane}">
      <div class="frame" data-number=${lane + 1}>
        <div class="sheet" data-move="sheet-${lane}">
          <svg viewBox=${SHEET_VIEW}>${spriteSheet(gaits)}</svg>
        </div>
      </div>
      <b ?data-winner=${nose === WINNER_NOSE}>${lane + 1}</b>
    </div>
  </div>`;
}

function signAndCards(stage: FenceStage, { board, outcome, nameOf }: Scene): TemplateResult {
  const name = nameOf(stage);
  const { dock, cards } = FENCE_STAGES[stage];
  return html`<div
    class="layer group ${stage}"
    data-move=${stage}
    ?data-hidden=${!board[cards[0]]}
    ${cssVariables({ dock, letters: name.length })}
  >
    <div part="post ${stage}"><span>${name}</span></div>
    ${cards.map(
      (index) =>
        html`<hedge-card
          part="grass-card ${stage}"
          class=${markOf(board[index], outcome)}
          card=${board[index] ?? nothing}
        ></hedge-card>`,
    )}
  </div>`;
}

/** Whatever moves is an HTML box, so that the compositor can move it alone. */
export function renderScene(scene: Scene): TemplateResult {
  const { noses, board, gaits, summary } = scene;
  const lanes = noses.length;
  const sizes = { height: sceneHeight(lanes), depth: dirtDepth(lanes), fence: fenceWidth(lanes) };
  return html`<div class="scene" role="img" aria-label=${summary} ${cssVariables(sizes)}>
    <div class="course" aria-hidden="true" dir="ltr">
      <svg>
        <defs>${drawGaits(gaits)}${svg`<g id="hedge">${drawing(lanes, hedge)}</g>`}</defs>
      </svg>
      ${(Object.keys(PARALLAX) as Scenery[]).map((name) => scenery(name, scene))}
      <div class="layer finish" data-move="finish" ?data-hidden=${board.length < 5}>
        <div part="finish"><svg viewBox="0 0 680 680">${drawing(lanes, finish)}</svg></div>
      </div>
      ${['faint fence-2', 'faint fence-1', 'fence-0'].map(fence)}
      ${noses.map((nose, lane) => horse(nose, lane, gaits))}
      ${(Object.keys(FENCE_STAGES) as FenceStage[]).map((stage) => signAndCards(stage, scene))}
    </div>
  </div>`;
}
