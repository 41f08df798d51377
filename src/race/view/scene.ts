import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Outcome } from '../../game/outcome.js';
import { cardEmphasisStyles, emphasisOf } from '../../templates/card-emphasis.js';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import { silkStyles } from '../../theme/silks.js';
import { coatStyles } from '../art/horse/coats.styles.js';
import { drawStrips, isPrepared, type StripName } from '../art/horse/sprite.js';
import { finishLine, hedge, stall, winningPost } from '../art/obstacles.js';
import { paletteStyles } from '../art/palette.styles.js';
import { ground } from '../art/scenery.js';
import { crowd, standBacks, standFronts } from '../art/stands.js';
import {
  dirtDepth,
  FENCE_CLEARANCE,
  FENCE_STAGES,
  FENCE_WIDTH,
  FINISH_DOCK,
  GROUND_REPEAT,
  RIVER_FENCE_DOCK,
  RIVER_ROLL,
  sceneHeight,
  START_NOSE,
  type FenceStage,
} from '../geometry.js';
import { hasReveal, nosesOf, panOf, stageOf, winnersOf, type Race } from '../race.js';
import { summarise, type Labels } from '../summary.js';
import { courseStyles } from './course.styles.js';
import { renderRunner } from './runner.js';
import { runnerStyles } from './runner.styles.js';
import { signStyles } from './signs.styles.js';

/** With `baseStyles`, all that `renderScene` needs. */
export const sceneStyles = [
  silkStyles,
  paletteStyles,
  coatStyles,
  courseStyles,
  runnerStyles,
  signStyles,
  cardEmphasisStyles,
];

/** All that the picture depends on. */
export interface Scene extends Labels {
  /** The race at rest, or at the end of the step that is playing. */
  readonly race: Race;
  /** Where that step started. */
  readonly from?: Race;
  /** Whether its plan has passed the `reveal` cue. */
  readonly revealed?: boolean;
  readonly outcome?: Pick<Outcome, 'cards'> | null;
  /** In place of the summary of the race on show. */
  readonly summary?: string;
}

const RUNNING_STRIPS = ['stand', 'gallop', 'pullUp', 'jump'] as const;
const FENCE_REST = -FENCE_WIDTH - FENCE_CLEARANCE;

/** The race that places and labels show: until a step's reveal, the one that it left. */
const shownRace = ({ race, from, revealed }: Omit<Scene, keyof Labels>): Race =>
  from && !revealed && hasReveal(from, race) ? from : race;

/** Art is drawn only while it can be seen, and again only when its numbers change. */
const art = <Inputs extends unknown[]>(
  isNeeded: boolean,
  draw: (...inputs: Inputs) => unknown,
  ...inputs: Inputs
): unknown => guard([isNeeded, ...inputs], () => (isNeeded ? draw(...inputs) : nothing));

/** Those that the race needs, and any that were prepared while idle, so that no stage has to draw them. */
function stripsOf({ hands, board }: Race): StripName[] {
  const needed = board.length ? RUNNING_STRIPS.length : hands.length ? 3 : 1;
  return RUNNING_STRIPS.filter((name, index) => index < needed || isPrepared(name));
}

function backdrop(shown: Race): TemplateResult {
  const pan = panOf(shown);
  const rolled = stageOf(shown) === 'river' ? RIVER_ROLL % GROUND_REPEAT : 0;
  return html`<div class="layer stands" data-move="stands" ${cssVariables({ x: -pan })}>
      <div class="panorama">
        ${art(true, standBacks)}
        <div data-move="crowd-0">${art(true, crowd, 0)}</div>
        <div data-move="crowd-1">${art(true, crowd, 1)}</div>
        ${art(true, standFronts)}
      </div>
      <div class="hoarding"><slot name="banner"></slot></div>
    </div>
    <div class="layer ground" data-move="ground" ${cssVariables({ x: -rolled })}>
      ${art(true, ground, shown.runners.length)}
    </div>`;
}

function obstacles({ race, from }: Scene): TemplateResult {
  const stage = stageOf(race);
  const lanes = race.runners.length;
  const isRiver = stage === 'river';
  // The signed fence is the last.
  const fences = [2, 1, 0].map((fence) => {
    const stays = isRiver && !fence;
    const passes = !!from && stage in FENCE_STAGES && (!fence || stage === 'flop');
    const x = stays ? RIVER_FENCE_DOCK : FENCE_REST;
    return html`<div class="layer" data-move="fence-${fence}" ${cssVariables({ x })}>
      <div part="fence" class=${fence ? 'across faint' : 'across'}>
        ${art(stays || passes, hedge, lanes)}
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
        ${art(isRiver, finishLine, lanes)}
        <div data-move="winning-post">${art(isRiver, winningPost)}</div>
      </div>
    </div>
    ${fences}`;
}

/** Each stall is drawn after its horse and before the next, so that the horses stand inside them. */
function field(shown: Race, strips: readonly StripName[], scene: Scene): unknown[] {
  const { race, from } = scene;
  const hasStarted = stageOf(race) !== 'idle';
  const hasStalls = !hasStarted || (!!from && stageOf(from) === 'idle');
  const isFinishing = stageOf(race) === 'river';
  return nosesOf(shown).map((nose, lane) => [
    renderRunner(
      {
        lane,
        nose,
        runner: shown.runners[lane]!,
        strips: winnersOf(race).includes(lane) ? [...strips, 'victory'] : strips,
        isFinishing,
      },
      scene,
    ),
    hasStalls
      ? html`<div
          class="layer"
          data-move="stall-${lane}"
          data-silk=${lane}
          ?data-passed=${hasStarted}
          ${cssVariables({ x: START_NOSE, lane })}
        >
          <div class="stall">${art(true, stall)}</div>
        </div>`
      : nothing,
  ]);
}

function signAndCards(stage: FenceStage, { race, outcome, words }: Scene): TemplateResult {
  const { board } = race;
  const name = words.say(`stage.${stage}`);
  const { dock, cards } = FENCE_STAGES[stage];
  return html`<div
    class="layer group"
    data-move=${stage}
    ?data-hidden=${!board[cards[0]]}
    ${cssVariables({ dock, letters: name.length })}
  >
    <div part="post ${stage}"><span>${name}</span></div>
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

/** The name of the stage reached. */
function progress(shown: Race, { words }: Scene): TemplateResult {
  const stage = stageOf(shown);
  const name = words.say(
    stage === 'idle' ? 'race.start' : `stage.${stage === 'hole' ? 'holeCards' : stage}`,
  );
  return html`<div part="progress" ${cssVariables({ letters: name.length })}>
    <span>${freshText(name)}</span>
  </div>`;
}

/** Whatever moves is an HTML box, so that the compositor can move it alone. */
export function renderScene(scene: Scene): TemplateResult {
  const { race } = scene;
  const shown = shownRace(scene);
  const lanes = race.runners.length;
  const strips = stripsOf(race);
  const isPhoto = stageOf(shown) === 'river' && winnersOf(shown).length > 1;
  return html`<div
    class="scene"
    role="img"
    aria-label=${scene.summary ?? summarise(shown, scene)}
    ${cssVariables({ height: sceneHeight(lanes), depth: dirtDepth(lanes) })}
  >
    <div class="course" part="course" aria-hidden="true" dir="ltr" translate="no">
      <svg class="strips">
        ${drawStrips(winnersOf(race).length ? [...strips, 'victory'] : strips)}
      </svg>
      ${backdrop(shown)} ${obstacles(scene)} ${field(shown, strips, scene)}
      ${progress(shown, scene)}
      ${(Object.keys(FENCE_STAGES) as FenceStage[]).map((stage) => signAndCards(stage, scene))}
      <div class="photo" data-move="photo">
        ${isPhoto ? html`<span>${scene.words.say('race.photo')}</span>` : nothing}
      </div>
    </div>
  </div>`;
}
