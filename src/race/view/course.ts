/* Renders what the camera sees: the scenery, the fences and the horses. */

import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../data/range.js';
import { cssVariables } from '../../templates/css-variables.js';
import { drawStrips, isPrepared, type StripName } from '../art/horse/sprite.js';
import { fence } from '../art/fence.js';
import { infield } from '../art/infield.js';
import { hills } from '../art/landscape.js';
import { finishLine, startLine, startTape, winningPost } from '../art/obstacles.js';
import { flashes, standBacks, standCrowd, standFronts } from '../art/stands.js';
import { ground } from '../art/turf.js';
import { finishLineShot, restingShot, WIDE_SHOT } from '../camera.js';
import { celebrationSize } from '../celebration.js';
import {
  BACKDROP_SPEEDS,
  FENCE_CLEARANCE,
  FENCE_STAGES,
  FENCE_WIDTH,
  FINISH_DOCK,
  GROUND_REPEAT,
  RIVER_FENCE_DOCK,
  RIVER_ROLL,
  SCENE_WIDTH,
  type BackdropLayer,
} from '../geometry.js';
import { labelsOf, type Label } from '../labels.js';
import { depthsOf, nosesOf, panOf, startLineOf } from '../places.js';
import { stageOf, waitingRace, winnersOf, type Race, type Runner } from '../race.js';
import { drawIf, drawCached } from './draw-if.js';
import { renderRunner } from './runner.js';
import type { Scene } from './scene.js';

/** Where a fence waits when it is not in the picture. */
const FENCE_REST = -FENCE_WIDTH - FENCE_CLEARANCE;

/**
 * The strips of the sprite sheet that every horse needs. A strip that was prepared while the page
 * was idle is included early, so that no stage has to spend time on adding it.
 */
function stripsOf({ race, from }: Scene): StripName[] {
  const stage = stageOf(race);
  const isJumping = !!from && stage in FENCE_STAGES;
  const pullsUp = ({ state }: Runner): boolean =>
    state === 'folded' || (stage === 'river' && state === 'out');
  const isNeeded = {
    stand: true,
    gallop: stage !== 'idle' || isPrepared('gallop'),
    jump: isJumping || isPrepared('jump'),
    stumble: isJumping || isPrepared('stumble'),
    pullUp:
      !!from &&
      race.runners.some(
        (runner, lane) => pullsUp(runner) && from.runners[lane]?.state === 'running',
      ),
  };
  return (Object.keys(isNeeded) as (keyof typeof isNeeded)[]).filter((name) => isNeeded[name]);
}

/** A winner that has no name of its own is labelled "Winner". */
function labelsIn(race: Race, { names, words }: Scene): (Label | undefined)[] {
  const nameOf = (lane: number): string =>
    names?.[lane] || (race.runners[lane]!.state === 'winner' ? words.say('status.winner') : '');
  return labelsOf(race, range(race.runners.length).map(nameOf));
}

function renderBackdrop(shown: Race, { race, reduced }: Scene): TemplateResult {
  const layer = (name: BackdropLayer, content: unknown): TemplateResult =>
    html`<div
      class="layer"
      data-move=${name}
      ${cssVariables({ x: -panOf(shown) * BACKDROP_SPEEDS[name] })}
    >
      <div class=${name}>${content}</div>
    </div>`;
  const hasFlashes = !reduced && winnersOf(shown).length > 0;
  const stands = html`${drawCached(standBacks)}
  ${range(2).map((half) => html`<div data-move="crowd-${half}">${drawCached(standCrowd, half)}</div>`)}
  ${drawCached(standFronts)}
  ${range(2).map(
    (index) =>
      html`<div class="flashes" data-move="flashes-${index}">
        ${drawIf(hasFlashes, flashes, index)}
      </div>`,
  )}`;
  const rolled = stageOf(shown) === 'river' ? RIVER_ROLL % GROUND_REPEAT : 0;
  return html`${layer('hills', drawCached(hills))} ${layer('stands', stands)}
    ${layer('infield', drawCached(infield))}
    <div class="layer ground" data-move="ground" ${cssVariables({ x: -rolled })}>
      ${drawCached(ground, race.runners.length)}
    </div>`;
}

function renderObstacles(shown: Race, { race, from, reduced }: Scene): TemplateResult {
  const stage = stageOf(race);
  const lanes = race.runners.length;
  // With reduced motion the finish does not ride in. It appears when the camera cuts to it.
  const isRiver = stageOf(reduced ? shown : race) === 'river';
  // Fence 0 comes last, with the stage's post. Only the flop has the other two. To keep the start
  // of a stage quick, the fences are drawn out of sight once the idle work is done.
  const fences = [2, 1, 0].map((index) => {
    const stays = isRiver && index === 0;
    const passes = !!from && stage in FENCE_STAGES && (index === 0 || stage === 'flop');
    const x = stays ? RIVER_FENCE_DOCK : FENCE_REST;
    return html`<div class="layer" data-move="fence-${index}" ${cssVariables({ x })}>
      <div part="fence" class=${index ? 'across faint' : 'across'}>
        <div data-move="hedge-${index}">
          ${drawIf(stays || passes || isPrepared('victory'), fence)}
        </div>
      </div>
    </div>`;
  });
  return html`<div
      class="layer"
      data-move="finish"
      ?data-hidden=${!isRiver}
      ${cssVariables({ x: FINISH_DOCK })}
    >
      <div part="finish" class="across">
        ${drawIf(isRiver, finishLine, lanes)}
        <div data-move="winning-post">${drawIf(isRiver, winningPost)}</div>
      </div>
    </div>
    ${fences}`;
}

/** The starting line is drawn before the deal, and while the horses leave it. */
function renderStart({ race, from }: Scene): TemplateResult | typeof nothing {
  if (stageOf(from ?? race) !== 'idle') return nothing;
  const lanes = race.runners.length;
  const { left, slant } = startLineOf(lanes);
  const x = stageOf(race) === 'idle' ? left : -SCENE_WIDTH;
  return html`<div class="layer" data-move="start" ${cssVariables({ x, slant })}>
    <div class="across start">
      ${drawCached(startLine, lanes, slant)}
      <div class="tape" data-move="start-tape">${drawCached(startTape, lanes, slant)}</div>
    </div>
  </div>`;
}

function renderField(shown: Race, strips: readonly StripName[], scene: Scene): unknown[] {
  const { race, backed, reduced } = scene;
  const hasStarted = stageOf(race) !== 'idle';
  const labels = labelsIn(shown, scene);
  const depths = depthsOf(shown);
  const isSoleWinner = (of: Race, lane: number): boolean => String(winnersOf(of)) === String(lane);
  return nosesOf(shown).map((nose, lane) => {
    const pose = isSoleWinner(shown, lane) ? 'victory' : 'gallop';
    return renderRunner({
      lane,
      nose,
      drift: depths[lane]! - lane,
      state: shown.runners[lane]!.state,
      isBacked: !!backed?.includes(lane),
      label: labels[lane],
      needsLabel: !!scene.names?.[lane] || winnersOf(race).includes(lane),
      heldIn: hasStarted ? pose : 'stand',
      strips: isSoleWinner(race, lane) ? [...strips, 'victory'] : strips,
      hasParticles: hasStarted && !reduced,
      celebration: lane === winnersOf(shown)[0] ? celebrationSize(scene.outcome) : 0,
    });
  });
}

/** The shot at rest, and the shots that the plan's keyframes name. */
function shotsOf(shown: Race, scene: Scene): Record<string, string> {
  const { race, from } = scene;
  const shotOf = (of: Race): string => restingShot(of, labelsIn(of, scene));
  const after = shotOf(race);
  // The number of lanes can change at a deal, and the race then starts with the new number.
  const start = from && (from.hands.length ? from : waitingRace(race.runners.length));
  const before = start ? shotOf(start) : after;
  return {
    shot: shown === race ? after : before,
    'shot-before': before,
    'shot-finish-line': from && stageOf(race) === 'river' ? finishLineShot(race) : WIDE_SHOT,
    'shot-after': after,
  };
}

/** @param shown The race whose places and labels are shown: see `renderScene`. */
export function renderCourse(shown: Race, scene: Scene): TemplateResult {
  const strips = stripsOf(scene);
  const hasVictory = winnersOf(scene.race).length > 0 || isPrepared('victory');
  return html`<svg class="strips">${drawStrips(hasVictory ? [...strips, 'victory'] : strips)}</svg>
    <div class="camera" data-move="camera" ${cssVariables(shotsOf(shown, scene))}>
      ${scene.omitsScenery ? nothing : renderBackdrop(shown, scene)} ${renderStart(scene)}
      ${renderObstacles(shown, scene)} ${renderField(shown, strips, scene)}
    </div>`;
}
