import { css, type PropertyValues, type TemplateResult } from 'lit';
import { GameViewController } from '../../controllers/game-view-controller.js';
import { SceneController } from '../../controllers/scene-controller.js';
import { AnimatedElement } from '../../element/animated-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { emit } from '../../events/events.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { parseNames } from '../../input/names.js';
import { parsePercents } from '../../input/numbers.js';
import { checkDistinct, parseBoard, parseHands, type CardList } from '../../poker/cards.js';
import { fenceStageOf } from '../../race/geometry.js';
import { planStep } from '../../race/plans/plan-step.js';
import { stepBetween, waitingRace, type Race } from '../../race/race.js';
import { chancesOf, oneEach, raceOf, raceOfPosition } from '../../race/read-race.js';
import { summarise } from '../../race/summary.js';
import { prepareSceneArt } from '../../race/view/scene-art.js';
import { renderScene, sceneStyles } from '../../race/view/scene.js';
import { baseStyles, fillsItsPlace, intrinsicWidthFallback } from '../../theme/tokens.js';
import { DEFAULT_DURATIONS, readDurations } from '../../timing/durations.js';
import { endTask } from '../../timing/end-task.js';

const hostStyles = css`
  :host {
    ${fillsItsPlace}
    grid-template-rows: minmax(0, 1fr);
  }
`;

/**
 * Inside a game it follows the game. Alone, it follows its attributes, and works out from the
 * cards any percentages that are left out. Its height follows its width and the number of hands.
 *
 * @tag hedge-fence-track
 * @summary The race: each hand is a horse, and each stage a fence with its cards beside it.
 * @fires {CustomEvent<StageDetail>} hedge-fence-cleared - The last running horse has passed the stage's signed fence.
 * @fires {CustomEvent<null>} hedge-settled - After every change, once every horse is at rest.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @slot banner - Hoardings beside the course: pictures or a few words, with nothing to press.
 * @csspart course - The whole picture.
 * @csspart progress - The sign of how far the round has got.
 * @csspart post - A stage's sign post.
 * @csspart grass-card - A board card on the verge.
 * @csspart card - Any card.
 * @csspart card-face - A card's face.
 * @csspart card-back - A card's back.
 * @csspart flop - The flop's post and cards.
 * @csspart turn - The turn's post and card.
 * @csspart river - The river's post and card.
 * @csspart fence - A hedge.
 * @csspart finish - The finish line and its post.
 * @csspart horse - A horse with its jockey and number.
 * @csspart runner-1 - The horse in lane 1.
 * @csspart runner-2 - The horse in lane 2.
 * @csspart runner-3 - The horse in lane 3.
 * @csspart runner-4 - The horse in lane 4.
 * @csspart runner-5 - The horse in lane 5.
 * @csspart runner-6 - The horse in lane 6.
 * @csspart runner-7 - The horse in lane 7.
 * @csspart runner-8 - The horse in lane 8.
 * @csspart runner-9 - The horse in lane 9.
 * @csspart runner-10 - The horse in lane 10.
 * @csspart out - A horse with no chance left.
 * @csspart winner - A horse that has won.
 * @csspart backed - A horse that the player has a bet on.
 * @csspart runner-number - A horse's number.
 * @csspart runner-name - A horse's name.
 * @cssproperty [--hedge-track-speed=400] - Units a second, in a scene 680 units wide.
 * @cssproperty [--hedge-duration-settle=800ms] - Horses take new places.
 * @cssproperty [--hedge-color-grass] - The verge, and the fields behind the course.
 * @cssproperty [--hedge-color-sky] - The top of the sky, which also tints the distance.
 * @cssproperty [--hedge-color-dirt] - The course.
 * @cssproperty [--hedge-color-silk-1] - The racing colours of runner 1.
 * @cssproperty [--hedge-color-silk-2] - The racing colours of runner 2.
 * @cssproperty [--hedge-color-silk-3] - The racing colours of runner 3.
 * @cssproperty [--hedge-color-silk-4] - The racing colours of runner 4.
 * @cssproperty [--hedge-color-silk-5] - The racing colours of runner 5.
 * @cssproperty [--hedge-color-silk-6] - The racing colours of runner 6.
 * @cssproperty [--hedge-color-silk-7] - The racing colours of runner 7.
 * @cssproperty [--hedge-color-silk-8] - The racing colours of runner 8.
 * @cssproperty [--hedge-color-silk-9] - The racing colours of runner 9.
 * @cssproperty [--hedge-color-silk-10] - The racing colours of runner 10.
 * @cssproperty [--hedge-radius] - The scene's corners.
 */
export class HedgeFenceTrack extends AnimatedElement<Race> {
  static override styles = [baseStyles, sceneStyles, hostStyles, intrinsicWidthFallback];

  /** Two to ten hands of two cards, as in `AcKd QsJs`. With none, the horses wait at the start. */
  @parsedProperty() hands: CardList | null = null;

  /** None, three, four or five cards, as in `Ah 3s 9d`. Their number gives the stage. */
  @parsedProperty() board: CardList | null = null;

  /** Each hand's chance to win alone, from 0 to 100, as in `62.5 30 7.5`. */
  @parsedProperty() percentWin: string | readonly number[] | null = null;

  /** Each hand's chance to share the win, from 0 to 100. */
  @parsedProperty() percentDraw: string | readonly number[] | null = null;

  /** A name for each horse, as in `Ann, Bo`. One left empty goes by its number. */
  @parsedProperty() names: string | readonly string[] | null = null;

  protected readonly scenes: SceneController<Race> = new SceneController(this, {
    initial: waitingRace(3),
    plan: (from, to) =>
      planStep(from, to, { durations: this.#durations, reduced: this.timeline.reduced }),
    merge: (next) => this.#merge(next),
    onCue: (name, { board }) => {
      const stage = fenceStageOf(board.length);
      if (name === 'cleared' && stage) emit(this, 'hedge-fence-cleared', { stage });
    },
  });
  readonly #view: GameViewController<Race> = new GameViewController(this, this.scenes, {
    ofGame: ({ scene, seats }) => raceOfPosition(scene, seats, this.scenes.scene),
    ofAttributes: () => this.#raceOfAttributes(),
  });
  readonly #words = new GameLanguage(this);
  readonly #idleWork = prepareSceneArt(this);
  #names: readonly string[] = [];
  #durations = DEFAULT_DURATIONS;

  /** The table has much to draw at a deal, so the race starts in the task after. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const isDeal =
      this.#view.game?.snapshot.scene.stage === 'hole' && !this.scenes.scene.hands.length;
    if (!isDeal || !this.hasUpdated || !this.timeline.movesFreely) return super.scheduleUpdate();
    return endTask().then(() => super.scheduleUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('names')) {
      const names = this.check('names', this.names, () => parseNames(this.names ?? []));
      this.#names = names ?? this.#names;
    }
    this.#view.read(changed);
    if (this.scenes.leaving) this.#idleWork.stop();
    // After rendering, reading a style would lay out the new art in this same task.
    if (this.scenes.leaving && !this.timeline.sequence) this.#durations = readDurations(this);
  }

  protected override render(): TemplateResult {
    const { scene: race, leaving: from } = this.scenes;
    const picture = { race, from, revealed: this.scenes.hasPassed('reveal'), words: this.#words };
    const game = this.#view.game?.snapshot;
    if (!game) return renderScene({ ...picture, names: this.#names });
    const { state, scene, names, outcome } = game;
    // From the gather until the next reveal, the game's state is still the last round's.
    const bets = state.roundId === scene.roundId ? state.bets : [];
    const labels = { words: this.#words, names, backed: bets.map(({ hand }) => hand) };
    const summary = summarise(raceOfPosition(state, 0, race), labels);
    return renderScene({ ...picture, ...labels, outcome, summary });
  }

  /** New percentages apply at the fence if it is still ahead, and else once the horses are at rest. */
  #merge(next: Race): 'replace' | 'follow' | undefined {
    const { leaving, scene } = this.scenes;
    if (stepBetween(scene, next) !== 'places') return undefined;
    const hasFence = leaving && stepBetween(leaving, scene) !== 'places';
    return hasFence && !this.scenes.hasPassed('cleared') ? 'replace' : 'follow';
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
    if (!hands.length) return waitingRace(this.scenes.scene.runners.length);
    const [attribute, given] = win.length ? ['percent-win', win] : ['percent-draw', draw];
    const chances = this.check(attribute, given, () => chancesOf(hands, board, win, draw));
    return chances && raceOf(hands, board, chances, this.scenes.scene);
  }
}
