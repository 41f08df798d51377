import { html, type TemplateResult } from 'lit';
import type { Outcome } from '../../game/outcome.js';
import { cardEmphasisStyles } from '../../templates/card-emphasis.js';
import { cssVariables } from '../../templates/css-variables.js';
import { silkStyles } from '../../theme/silks.js';
import { coatStyles } from '../art/horse/coats.styles.js';
import { sky } from '../art/landscape.js';
import { paletteStyles } from '../art/palette.styles.js';
import { courseDepth, leastLaneGap, sceneHeight } from '../geometry.js';
import { hasReveal, type Race } from '../race.js';
import { summarise, type RunnerWords } from '../summary.js';
import { renderCourse } from './course.js';
import { courseStyles } from './course.styles.js';
import { drawIf } from './draw-if.js';
import { layoutStyles } from './layout.styles.js';
import { renderOverlay } from './overlay.js';
import { overlayStyles } from './overlay.styles.js';
import { runnerStyles } from './runner.styles.js';

/** The styles that `renderScene` needs, besides `baseStyles`. */
export const sceneStyles = [
  silkStyles,
  paletteStyles,
  coatStyles,
  layoutStyles,
  courseStyles,
  runnerStyles,
  overlayStyles,
  cardEmphasisStyles,
];

/** All that the picture depends on. */
export interface Scene extends RunnerWords {
  /** The race at rest, or the race at the end of the step that is playing. */
  readonly race: Race;
  /** The race at the start of that step. */
  readonly from?: Race;
  /** Whether the step's plan has passed its `reveal` cue. */
  readonly revealed?: boolean;
  /** Whether the game is still waiting to reveal this stage, as it does while cards are dealt. */
  readonly isSecret?: boolean;
  /** Whether the viewer has asked for reduced motion. The picture then has no particles. */
  readonly reduced?: boolean;
  /** Whether to leave out the sky, the stands and the ground for now. */
  readonly omitsScenery?: boolean;
  /** The winning cards and, in a game, what the player staked and won. */
  readonly outcome?: (Pick<Outcome, 'cards'> & Partial<Outcome>) | null;
  /** A description for screen readers, to use in place of the default one. */
  readonly summary?: string;
}

/**
 * Renders the race. Everything that moves is an HTML element with a `data-move` name, so that a
 * plan can find it and the compositor can move it without any script.
 */
export function renderScene(scene: Scene): TemplateResult {
  const { race, from, revealed } = scene;
  // Until a step's reveal, the places, labels and captions are those of the race that it left.
  const shown = from && !revealed && hasReveal(from, race) ? from : race;
  const lanes = race.runners.length;
  const sizes = {
    'own-height': sceneHeight(lanes),
    depth: courseDepth(lanes),
    'least-lane-gap': leastLaneGap(lanes),
  };
  return html`<div
    class="scene"
    role="img"
    aria-label=${scene.summary ?? summarise(shown, scene)}
    ${cssVariables(sizes)}
  >
    <div class="course" part="course" aria-hidden="true" dir="ltr" translate="no">
      ${drawIf(!scene.omitsScenery, sky)} ${renderCourse(shown, scene)}
      ${renderOverlay(shown, scene)}
    </div>
  </div>`;
}
