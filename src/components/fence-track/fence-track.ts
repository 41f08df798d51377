import type { PropertyValues, TemplateResult } from 'lit';
import { parsePercents } from '../../parse/numbers.js';
import { checkDistinct, parseBoard, parseHands, type CardList } from '../../poker/cards.js';
import { silkStyles } from '../../theme/silks.js';
import { registerVariable } from '../../shared-state/register-variable.js';
import { baseStyles } from '../../theme/tokens.js';
import { DEFAULT_DURATIONS, readDurations } from '../../timing/durations.js';
import { lengthOf, type Cue, type Plan } from '../../timing/plan.js';
import { cardMarkStyles } from '../card/marks.js';
import { emit } from '../../element/events.js';
import type { GameLink } from '../../controllers/game-context.js';
import { GameView } from '../../element/game-view.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { paletteStyles } from './art/palette.styles.js';
import { GAITS } from './art/sprite.js';
import { fenceTrackStyles } from './fence-track.styles.js';
import type { FenceStage } from './geometry.js';
import { planFence, planPlaces, type Run, type Setting } from './plan.js';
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
export class HedgeFenceTrack extends GameView<Race> {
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

  protected scene = waitingRace(3);
  /** The race that the horses' places show. It is behind `scene` until a fence is cleared. */
  #placed = this.scene;
  #travel = 0;
  #gaits: number = GAITS.stand;
  #durations = DEFAULT_DURATIONS;
  #isChangingScene = false;

  override connectedCallback(): void {
    super.connectedCallback();
    for (const name of ['--_hedge-unit', '--_hedge-pixel'])
      registerVariable(name, '<length>', '1px');
  }

  protected sceneOfGame(game: GameLink): Race {
    return raceOfPosition(game.scene, game.seats);
  }

  protected sceneOfAttributes(): Race | undefined {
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
    if (!hands.length) return waitingRace(this.scene.lanes);
    const [attribute, given] = win.length ? ['percent-win', win] : ['percent-draw', draw];
    const chances = this.check(attribute, given, () => chancesOf(hands, board, win, draw));
    return chances && { lanes: hands.length, hands, board, chances };
  }

  /** New percentages wait for the fence, or for the horses to reach the places they are making for. */
  protected override absorb(next: Race): boolean {
    return stepBetween(this.scene, next) === 'places';
  }

  protected plan(from: Race): Plan | undefined {
    const step = stepBetween(from, this.scene);
    if (!step) return undefined;
    return step === 'places' ? this.#planPlaces(from, 0) : this.#planFence(from, step);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#isChangingScene = true;
    super.willUpdate(changed);
    this.#isChangingScene = false;
    if (this.timeline.playing) return;
    const { leaving, scene } = this;
    const step = leaving && stepBetween(leaving, scene);
    const hasFence = step && step !== 'places';
    this.#placed = hasFence ? leaving : scene;
    if (!step) return;
    this.#gaits = Math.max(this.#gaits, hasFence ? GAITS.jump : GAITS.gallop);
    // After rendering, reading a style would lay out the new art in this same task.
    this.#durations = readDurations(this);
  }

  protected override render(): TemplateResult {
    const { game, words, scene } = this;
    return renderScene({
      noses: nosesOf(this.#placed, scene.lanes),
      board: scene.board,
      travel: this.#travel,
      gaits: this.#gaits,
      outcome: game?.outcome,
      summary: summarise(game ? raceOfPosition(game.state, 0) : this.#placed, words),
      nameOf: (stage) => words.say(`stage.${stage}`),
    });
  }

  #setting(): Setting {
    return {
      find: (name) => this.renderRoot.querySelector(`.${name}`)!,
      durations: this.#durations,
      reduced: this.timeline.reduced,
      travel: this.#travel,
    };
  }

  #noses(race: Race): number[] {
    return nosesOf(race, this.scene.lanes);
  }

  #planPlaces(from: Race, at: number): Plan {
    const run = planPlaces(this.#setting(), this.#noses(from), this.#noses(this.scene), at);
    return { moves: run.moves, cues: [this.#comeToRest(run, at)] };
  }

  #planFence(from: Race, stage: FenceStage): Plan {
    const planned = this.#noses(this.scene);
    const run = planFence(this.#setting(), stage, this.#noses(from), planned);
    const moves = [...run.moves, ...run.takePlaces(planned)];

    const clearFence = (): void => {
      this.#place();
      const changes = run.takePlaces(this.#noses(this.scene), planned);
      const rest = this.#comeToRest({ ...run, moves: [...moves, ...changes] }, run.cleared);
      this.timeline.extend({ moves: changes, cues: [rest] });
      this.markSeen();
      const announce = (): void => void emit(this, 'hedge-fence-cleared', { stage });
      // What a listener set in the middle of an update would be lost.
      if (this.#isChangingScene) queueMicrotask(announce);
      else announce();
    };
    const jumps = run.jumps.map((at) => this.soundAt(at, 'jump'));
    const cleared = [this.soundAt(run.cleared, 'flip'), { at: run.cleared, run: clearFence }];
    return { moves, cues: [...jumps, ...cleared] };
  }

  /** Keeps the ground where a run leaves it, and goes on to any places that have arrived since. */
  #comeToRest({ moves, distance }: Run, earliest: number): Cue {
    const at = Math.max(earliest, lengthOf({ moves }));
    const run = (): void => {
      const from = this.#placed;
      this.#travel += distance;
      if (from === this.scene) return;
      this.#place();
      this.timeline.extend(this.#planPlaces(from, at));
    };
    return { at, run };
  }

  #place(): void {
    this.#placed = this.scene;
    this.requestUpdate();
  }
}
