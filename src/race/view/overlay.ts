/* Renders what lies over the course, and stays where it is whatever the camera does. */

import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../data/range.js';
import { emphasisOf } from '../../templates/card-emphasis.js';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import { confetti, CONFETTI_LAYERS } from '../art/particles.js';
import { progressBar, stageIcon } from '../art/progress.js';
import { captionBeforeReveal, captionOf } from '../caption.js';
import { celebrationSize } from '../celebration.js';
import { FENCE_STAGES, type FenceStage } from '../geometry.js';
import { runningOrder, stageOf, winnersOf, type Race } from '../race.js';
import { widthInLetters } from '../text-width.js';
import { drawIf, drawCached } from './draw-if.js';
import type { Scene } from './scene.js';

const STAGES = Object.keys(FENCE_STAGES) as FenceStage[];
/** As on television, the running order lists only the leaders. */
const ORDER_LENGTH = 4;

function renderConfetti(scene: Scene): TemplateResult[] {
  const size = scene.reduced ? 0 : celebrationSize(scene.outcome);
  return range(CONFETTI_LAYERS).map(
    (layer) =>
      html`<div class="confetti" data-move="confetti-${layer}">
        ${drawIf(layer < size, confetti, layer, size)}
      </div>`,
  );
}

/** A post and the gap after it, and a card and the gap after it, as the styles lay them out. */
const POST_PITCH = 76;
const CARD_PITCH = 54;

function renderTray(): TemplateResult {
  const lefts = Object.values(FENCE_STAGES).flatMap(({ dock, cards }) =>
    cards.map((_, place) => dock + POST_PITCH + place * CARD_PITCH),
  );
  return html`<div class="tray" data-move="tray">
    ${lefts.map((left) => html`<div ${cssVariables({ left })}></div>`)}
  </div>`;
}

function renderPostAndCards(stage: FenceStage, { race, outcome, words }: Scene): TemplateResult {
  const { board } = race;
  const name = words.say(`stage.${stage}`);
  const { dock, cards } = FENCE_STAGES[stage];
  return html`<div
    class="layer group"
    data-move=${stage}
    ?data-hidden=${!board[cards[0]]}
    ${cssVariables({ dock, letters: widthInLetters(name) })}
  >
    <div part="post ${stage}">
      <span><span>${name}</span></span>
    </div>
    ${cards.map(
      (index) =>
        html`<hedge-card
          part="grass-card ${stage}"
          exportparts="card, card-face, card-back"
          class=${emphasisOf(board[index], outcome)}
          card=${board[index] ?? nothing}
        ></hedge-card>`,
    )}
  </div>`;
}

/** Shows how far the round has got. When the posts need the room, an icon replaces the stage's name. */
function renderProgress(shown: Race, { race, words }: Scene): TemplateResult {
  const stage = stageOf(shown);
  const reached = ['hole', ...STAGES].indexOf(stage) + 1;
  const isNamed = !race.board.length;
  const name = isNamed ? words.say(stage === 'idle' ? 'race.start' : 'stage.holeCards') : '';
  return html`<div part="progress">
    ${name ? html`<span>${freshText(name)}</span>` : drawCached(stageIcon, reached)}
    ${drawCached(progressBar, reached)}
  </div>`;
}

/** The running order, one line of commentary, and the host's banners. */
function renderTopBar(shown: Race, scene: Scene): TemplateResult {
  const { race, from, isSecret, words, names } = scene;
  const isStarting = !!from && stageOf(from) === 'idle';
  const isRevealed = shown === race && !isSecret && !isStarting;
  // In a replay, the run to the result can come after the stage's fence. It keeps the last caption.
  const isAfterFence = shown !== race && stageOf(shown) === stageOf(race);
  const caption =
    isRevealed || isAfterFence ? captionOf(shown, words, names) : captionBeforeReveal(race, words);
  // Before the reveal, the order is the last stage's. At the start there is none.
  const isOrdered =
    (isRevealed || shown !== race) && shown.runners.some(({ chance }) => chance !== null);
  const order = isOrdered ? runningOrder(shown.runners).slice(0, ORDER_LENGTH) : [];
  const isResult = isRevealed && winnersOf(shown).length > 0;
  const category = isResult && scene.outcome?.category;
  return html`<div class="top-bar">
    <div class=${isResult ? 'with-ribbon' : ''}>
      <p part="caption" class=${isResult ? 'result' : ''} ?data-hidden=${!caption}>
        <span class="order"
          >${order.map((lane) => html`<b data-silk=${lane}>${freshText(`${lane + 1}`)}</b>`)}</span
        >
        ${category ? html`<span class="category">${words.say(`category.${category}`)}</span>` : nothing}
        <span dir="auto">${freshText(caption)}</span>
      </p>
    </div>
    <slot name="banner"></slot>
  </div>`;
}

/** @param shown The race whose places and labels are shown: see `renderScene`. */
export function renderOverlay(shown: Race, scene: Scene): TemplateResult {
  const isPhoto = stageOf(shown) === 'river' && winnersOf(shown).length > 1;
  return html`<div class="wipe" data-move="wipe"></div>
    <div class="spotlight ${winnersOf(shown).length ? 'on' : ''}" data-move="spotlight"></div>
    ${renderConfetti(scene)}
    <div class="photo" data-move="photo">
      ${isPhoto ? html`<span>${scene.words.say('race.photo')}</span>` : nothing}
    </div>
    <div class="vignette"></div>
    ${scene.race.board.length ? renderTray() : nothing} ${renderProgress(shown, scene)}
    ${renderTopBar(shown, scene)} ${STAGES.map((stage) => renderPostAndCards(stage, scene))}`;
}
