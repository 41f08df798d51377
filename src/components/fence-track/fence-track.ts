import { css, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { GameViewController } from '../../controllers/game-view-controller.js';
import { SceneController } from '../../controllers/scene-controller.js';
import { AnimatedElement } from '../../element/animated-element.js';
import { LoneRound } from '../../element/lone-round.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { emit } from '../../events/events.js';
import { DEFAULT_CURRENCY, parseKnownCurrency } from '../../game/money.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { parseNames } from '../../input/names.js';
import { parseHandIndexes, parsePercents } from '../../input/numbers.js';
import {
  BOARD_SIZE,
  checkDistinct,
  parseBoard,
  parseHands,
  parseKnownCards,
  type CardList,
} from '../../poker/cards.js';
import { fenceStageOf } from '../../race/geometry.js';
import { planStep } from '../../race/plans/plan-step.js';
import { hasReveal, stepBetween, waitingRace, type Race } from '../../race/race.js';
import {
  chancesOf,
  checkOnePerHand,
  raceBefore,
  raceOf,
  raceOfPosition,
} from '../../race/read-race.js';
import { summarise } from '../../race/summary.js';
import { prepareSceneArt } from '../../race/view/scene-art.js';
import { renderScene, sceneStyles } from '../../race/view/scene.js';
import { containedViewStyles } from '../../theme/contained-view.styles.js';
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
 * Inside a game, the track shows that game's race. On its own, it shows the race that its attributes
 * describe, and calculates from the cards any percentages that you leave out. Its height depends on
 * its width and on the number of hands.
 *
 * @tag hedge-fence-track
 * @summary The race. Each hand is a horse, and each stage is a fence with its cards beside it.
 * @fires {CustomEvent<StageDetail>} hedge-fence-cleared - Every running horse has passed the stage's last fence.
 * @fires {CustomEvent<null>} hedge-settled - A change has ended, and every horse is at rest.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute had a value that cannot be used.
 * @slot banner - Banners that hang above the course. Use pictures or a few words, with nothing to press.
 * @csspart course - The whole picture.
 * @csspart caption - The running order and the line of commentary.
 * @csspart progress - The sign that shows how far the round has got.
 * @csspart post - The post with a stage's name.
 * @csspart grass-card - A community card beside the course.
 * @csspart card - Any card.
 * @csspart card-face - A card's face.
 * @csspart card-back - A card's back.
 * @csspart flop - The flop's post and cards.
 * @csspart turn - The turn's post and card.
 * @csspart river - The river's post and card.
 * @csspart fence - A fence.
 * @csspart finish - The finish line and the winning post.
 * @csspart horse - A horse with its jockey, number and name.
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
 * @csspart out - A horse that has no chance left.
 * @csspart winner - A horse that has won.
 * @csspart backed - A horse that the player has a bet on.
 * @csspart runner-number - The number on a horse's saddle cloth.
 * @csspart runner-name - The label with a horse's name.
 * @cssproperty [--hedge-track-speed=400] - The speed of the ground, in units a second. The scene is 680 units wide.
 * @cssproperty [--hedge-duration-settle=800ms] - The time in which horses move to their new places.
 * @cssproperty [--hedge-color-grass] - The grass on both sides of the course. It also tints the fences and trees.
 * @cssproperty [--hedge-color-sky] - The top of the sky, which also tints the distance.
 * @cssproperty [--hedge-color-dirt] - The turf that the horses run on.
 * @cssproperty [--hedge-color-accent] - The flags, awnings and banners.
 * @cssproperty [--hedge-color-felt] - The roofs of the stands, and the boards beside the course.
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
 * @cssproperty [--hedge-radius] - The radius of the picture's corners.
 */
export class HedgeFenceTrack extends AnimatedElement<Race> {
  static override styles = [
    baseStyles,
    sceneStyles,
    hostStyles,
    intrinsicWidthFallback,
    containedViewStyles(260),
  ];

  /** Two to ten hands of two cards, as in `AcKd QsJs`. With none, the horses wait at the start. */
  @parsedProperty() hands: CardList | null = null;

  /** None, three, four or five cards, as in `Ah 3s 9d`. The number of cards sets the stage. */
  @parsedProperty() board: CardList | null = null;

  /** Each hand's chance to win alone, from 0 to 100, as in `62.5 30 7.5`. */
  @parsedProperty() percentWin: string | readonly number[] | null = null;

  /** Each hand's chance to share the win, from 0 to 100. */
  @parsedProperty() percentDraw: string | readonly number[] | null = null;

  /** A name for each horse, as in `Ann, Bo`. A horse with an empty name shows only its number. */
  @parsedProperty() names: string | readonly string[] | null = null;

  /** Outside a game, this sets the hands to mark as backed, as in `0 2`. The first hand is 0. */
  @parsedProperty({ parse: parseHandIndexes }) backed: string | readonly number[] | null = null;

  /**
   * Outside a game, this sets the community cards to highlight, as in `Ah Td`. The others are
   * dimmed.
   */
  @parsedProperty({ parse: parseKnownCards }) highlight: CardList | null = null;

  /**
   * Outside a game, this sets the bets on `hands`, as in `10 on AcKd; flop: 5 on QsJs`. The track
   * marks those horses. At the river it highlights the winning cards, and celebrates a profit.
   */
  @parsedProperty() bets: string | null = null;

  /** Outside a game, this sets the currency of `bets`: an ISO 4217 code, or `points`. */
  @parsedProperty({ parse: parseKnownCurrency }) currency: string = DEFAULT_CURRENCY;

  /**
   * The default layout sets this for a moment while the page loads, to split up the first render.
   * @internal
   */
  @property({ attribute: false }) omitsScenery: boolean = false;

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
  readonly #loneRound: LoneRound = new LoneRound(this);
  #names: readonly string[] = [];
  #durations = DEFAULT_DURATIONS;

  /**
   * `<hedge-table>` has a lot to render when the hands are dealt. Starting the race one task later
   * keeps both tasks short.
   */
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
    this.#view.fillBoxIfContained();
    if (this.scenes.leaving) this.#idleWork.stop();
    // Read the durations before rendering. Afterwards, it would force a layout of the new art.
    if (this.scenes.leaving && !this.timeline.sequence) this.#durations = readDurations(this);
  }

  protected override render(): TemplateResult {
    const { scene: race, leaving: from } = this.scenes;
    const picture = {
      race,
      from,
      revealed: this.scenes.hasPassed('reveal'),
      reduced: this.timeline.reduced,
      omitsScenery: this.omitsScenery,
      words: this.#words,
    };
    const game = this.#view.game?.snapshot;
    if (!game) {
      const cards = this.highlight as string[] | null;
      const round = this.#loneRound.snapshot;
      const backed = (this.backed as number[] | null) ?? round?.state.bets.map(({ hand }) => hand);
      const isRevealed = !from || picture.revealed || !hasReveal(from, race);
      const result = isRevealed && race.board.length === BOARD_SIZE ? round?.outcome : null;
      const outcome = cards?.length ? { ...result, cards } : result;
      return renderScene({ ...picture, names: this.#names, backed, outcome });
    }
    const { state, scene, names, outcome } = game;
    // Until the new deal is revealed, the game's state is still that of the last round.
    const bets = state.roundId === scene.roundId ? state.bets : [];
    const labels = { words: this.#words, names, backed: bets.map(({ hand }) => hand) };
    const summary = summarise(raceOfPosition(state, 0, race), labels);
    const isSecret = state.roundId !== scene.roundId || state.stage !== scene.stage;
    return renderScene({ ...picture, ...labels, outcome, summary, isSecret });
  }

  /**
   * Handles percentages that change during an animation. If the horses still have a fence to clear,
   * the current animation uses the new values. Otherwise, a second animation follows it.
   */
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
      this.check(attribute, given, () =>
        checkOnePerHand(parsePercents(given ?? []), hands?.length),
      );
    const win = percents('percent-win', this.percentWin);
    const draw = percents('percent-draw', this.percentDraw);
    if (!hands || !board || !win || !draw) return undefined;
    this.#loneRound.readBets(this.bets === null ? undefined : { hands, board });
    if (!hands.length) return waitingRace(this.scenes.scene.runners.length);
    const [attribute, given] = win.length ? ['percent-win', win] : ['percent-draw', draw];
    const chances = this.check(attribute, given, () => chancesOf(hands, board, win, draw));
    const { scene } = this.scenes;
    // If the page gave its own percentages, we cannot calculate its values for the previous stage.
    // So compare with the race that was last shown.
    const last = given.length ? scene : raceBefore(hands, board, scene);
    return chances && raceOf(hands, board, chances, last);
  }
}
