import type { PropertyValues, TemplateResult } from 'lit';
import { parsePercents } from '../../parse/numbers.js';
import { checkDistinct, parseBoard, parseHands, type CardList } from '../../poker/cards.js';
import { silkStyles } from '../../theme/silks.js';
import { registerVariable } from '../../shared-state/register-variable.js';
import { baseStyles } from '../../theme/tokens.js';
import { DEFAULT_DURATIONS, readDurations } from '../../timing/durations.js';
import { type Cue, type Plan } from '../../timing/plan.js';
import { cardMarkStyles } from '../card/marks.js';
import { emit } from '../../element/events.js';
import { GameViewController } from '../../controllers/game-view-controller.js';
import { SceneController } from '../../controllers/scene-controller.js';
import { AnimatedElement } from '../../element/animated-element.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { paletteStyles } from './art/palette.styles.js';
import { GAITS } from './art/sprite.js';
import { fenceTrackStyles } from './fence-track.styles.js';
import { fenceStageOf } from './geometry.js';
import { planFence, planPlaces, type Setting } from './plan.js';
import {
  chancesOf,
  nosesOf,
  oneEach,
  raceOfPosition,
  stepBetween,
  waitingRace,
  type Race,
} from './race.js';
import { renderScene } from './scene.js';
import { summarise } from './summary.js';

/**
 * Inside a game it follows the game. Alone, it follows its attributes, and works out from the
 * cards any percentages that are left out. Its height follows its width and the number of hands.
 *
 * @tag hedge-fence-track
 * @summary The race: each hand is a horse, and each stage a fence with its cards beside it.
 * @fires {CustomEvent<StageDetail>} hedge-fence-cleared - The last running horse has passed the stage's signed fence.
 * @fires {CustomEvent<null>} hedge-settled - After every change, once every horse is at rest.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart post - A stage's sign post.
 * @csspart grass-card - A board card on the verge.
 * @csspart flop - The flop's post and cards.
 * @csspart turn - The turn's post and card.
 * @csspart river - The river's post and card.
 * @csspart fence - A hedge.
 * @csspart finish - The finish line and its post.
 * @csspart horse - A horse with its jockey and number.
 * @csspart out - A horse with no chance left.
 * @cssproperty [--hedge-track-speed=400] - Units a second, in a scene 680 units wide.
 * @cssproperty [--hedge-duration-settle=800ms] - Horses take new places.
 * @cssproperty [--hedge-color-grass] - The verge, and the fields behind the course.
 * @cssproperty [--hedge-radius] - The scene's corners.
 */
export class HedgeFenceTrack extends AnimatedElement<Race> {
  static override styles = [
    baseStyles,
    silkStyles,
    paletteStyles,
    fenceTrackStyles,
    cardMarkStyles,
  ];

  /** Two to six hands of two cards, as in `AcKd QsJs`. With none, the horses wait at the start. */
  @parsedProperty({ attribute: 'hands' }) hands: CardList | null = null;

  /** None, three, four or five cards, as in `Ah 3s 9d`. Their number gives the stage. */
  @parsedProperty({ attribute: 'board' }) board: CardList | null = null;

  /** Each hand's chance to win alone, from 0 to 100, as in `62.5 30 7.5`. */
  @parsedProperty({ attribute: 'percent-win' }) percentWin: string | readonly number[] | null =
    null;

  /** Each hand's chance to share the win, from 0 to 100. */
  @parsedProperty({ attribute: 'percent-draw' }) percentDraw: string | readonly number[] | null =
    null;

  protected readonly scenes: SceneController<Race> = new SceneController(this, {
    initial: waitingRace(3),
    plan: (from, to) => this.#plan(from, to),
    // New percentages wait for the fence, or for the horses to reach the places they are making for.
    merge: (next) => {
      if (stepBetween(this.scenes.scene, next) !== 'places') return undefined;
      return this.#shown === this.scenes.scene ? 'follow' : 'replace';
    },
    onCue: (name, { board }) => {
      const stage = fenceStageOf(board.length);
      if (name === 'cleared' && stage) emit(this, 'hedge-fence-cleared', { stage });
    },
  });
  readonly #view = new GameViewController(this, this.scenes, {
    ofGame: (game) => raceOfPosition(game.scene, game.seats),
    ofAttributes: () => this.#raceOfAttributes(),
  });
  readonly #words = new GameLanguage(this);
  /** How far the ground had rolled before the last plan, and after it. */
  #ground: { from?: Race; before: number; after: number } = { before: 0, after: 0 };
  #gaits: number = GAITS.stand;
  #durations = DEFAULT_DURATIONS;

  override connectedCallback(): void {
    super.connectedCallback();
    for (const name of ['--_hedge-unit', '--_hedge-pixel'])
      registerVariable(name, '<length>', '1px');
  }

  #raceOfAttributes(): Race | undefined {
    const hands = this.check('hands', this.hands, () => parseHands(this.hands));
    const board = this.check('board', this.board, () => {
      const cards = parseBoard(this.board);
      checkDistinct([...(hands ?? []).flat(), ...cards]);
      return cards;
    });
    const percents = (attribute: string, given: unknown): number[] | undefined =>
      this.check(attribute, given, () => oneEach(parsePercents(given ?? []), hands?.length));
    const win = percents('percent-win', this.percentWin);
    const draw = percents('percent-draw', this.percentDraw);
    if (!hands || !board || !win || !draw) return undefined;
    if (!hands.length) return waitingRace(this.scenes.scene.lanes);
    const [attribute, given] = win.length ? ['percent-win', win] : ['percent-draw', draw];
    const chances = this.check(attribute, given, () => chancesOf(hands, board, win, draw));
    return chances && { lanes: hands.length, hands, board, chances };
  }

  /** The race that the horses' places show. It is the last one until a fence is cleared. */
  get #shown(): Race {
    const { leaving, scene } = this.scenes;
    const step = leaving && stepBetween(leaving, scene);
    return step && step !== 'places' && !this.scenes.hasPassed('reveal') ? leaving : scene;
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#view.read(changed);
    const { leaving, scene } = this.scenes;
    const step = leaving && stepBetween(leaving, scene);
    if (!step || this.timeline.sequence) return;
    this.#gaits = Math.max(this.#gaits, step === 'places' ? GAITS.gallop : GAITS.jump);
    // After rendering, reading a style would lay out the new art in this same task.
    this.#durations = readDurations(this);
  }

  protected override render(): TemplateResult {
    const game = this.#view.game?.snapshot;
    const { scene } = this.scenes;
    const words = this.#words;
    return renderScene({
      noses: nosesOf(this.#shown, scene.lanes),
      board: scene.board,
      travel: this.#ground.after,
      gaits: this.#gaits,
      outcome: game?.outcome,
      summary: summarise(game ? raceOfPosition(game.state, 0) : this.#shown, words),
      nameOf: (stage) => words.say(`stage.${stage}`),
    });
  }

  #plan(from: Race, to: Race): Plan | undefined {
    const step = stepBetween(from, to);
    if (!step) return undefined;
    const travel = this.#ground.from === from ? this.#ground.before : this.#ground.after;
    const setting: Setting = { durations: this.#durations, reduced: this.timeline.reduced, travel };
    const [before, after] = [nosesOf(from, to.lanes), nosesOf(to, to.lanes)];
    if (step === 'places') {
      const run = planPlaces(setting, before, after, 0);
      this.#ground = { from, before: travel, after: travel + run.distance };
      return run;
    }
    const run = planFence(setting, step, before, after);
    this.#ground = { from, before: travel, after: travel + run.distance };
    const cues: Cue[] = [
      ...run.jumps.map((at): Cue => ({ at, name: 'jump' })),
      ...(['flip', 'cleared', 'reveal'] as const).map((name) => ({ at: run.cleared, name })),
    ];
    return { moves: [...run.moves, ...run.takePlaces(after)], cues };
  }
}
