import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { HedgeElement } from '../../element/hedge-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { emit } from '../../events/events.js';
import type { GameState, Stage, Table } from '../../game/table.js';
import type { HandRecord, UnreadableHand } from '../../history/hand-record.js';
import { replayWords } from '../../i18n/english-replay.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { Language } from '../../i18n/language.js';
import { parseNames } from '../../input/names.js';
import { parseIndex, parseMeasure } from '../../input/numbers.js';
import { parseText } from '../../input/text.js';
import type { CardList } from '../../poker/cards.js';
import { prepareSceneArt } from '../../race/view/scene-art.js';
import { sceneStyles } from '../../race/view/scene.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { readDurations } from '../../timing/durations.js';
import type { Timeline } from '../../timing/timeline.js';
import { betListStyles } from './bet-list.styles.js';
import { Commentary } from './commentary.js';
import { handListStyles } from './hand-list.styles.js';
import { snapshotsOf } from './hand-snapshots.js';
import { HandSource } from './hand-source.js';
import { Playhead } from './playhead.js';
import { controlStyles, replayStyles } from './replay.styles.js';
import { Schedule } from './schedule.js';
import { renderEmpty, renderReplay } from './view.js';
import { VisibilityController } from './visibility-controller.js';

/**
 * The replay reads its hand from the first of these that is set: `record`, `src`, `hands` with
 * `board`, or a hand history in a child `<script type="text/plain">`.
 *
 * To register this tag, import `hedge-elements/replay.js` or load one of the replay's single files.
 * The game's files do not include it.
 *
 * @tag hedge-replay
 * @summary Shows one hand of Texas Hold'em as a race that the viewer can play, step through and scrub.
 * @fires {CustomEvent<StageDetail>} hedge-stage-end - Playback has passed the end of a stage.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - The hand could not be fetched or read.
 * @slot banner - Banners that hang above the course, such as your logo.
 * @exportsparts hedge-fence-track
 * @csspart replay - The box around the whole replay.
 * @csspart controls - The row that holds the buttons and the scrubber.
 * @csspart play-button - The button that plays and pauses. Also `playing` or `paused`.
 * @csspart step-button - A button that moves by one stage. Also `previous` or `next`, and `disabled`.
 * @csspart scrubber - The slider that shows and sets the current time.
 * @csspart scrubber-thumb - The scrubber's handle.
 * @csspart message - The line that says what has just happened. Also `result`, at the end.
 * @csspart hands - The list of runners.
 * @csspart hand - One runner. Also `runner-1` to `runner-10`, and `running`, `folded`, `beaten` or `winner`.
 * @csspart hand-name - A runner's name.
 * @csspart share - A runner's share of the pot, as a percentage.
 * @csspart status - A runner's status, such as "Folded" or "Winner".
 * @csspart holding - The poker hand that a runner holds, such as "Pair of kings".
 * @csspart note - The notes, which say for example which players are not in the race, and why.
 * @csspart bets - The list of bets, when the replay shows a round of the game.
 * @csspart bet - One bet. Also `won` or `lost`.
 * @csspart error - The message that says why the hand cannot be shown.
 * @cssproperty [--hedge-color-surface] - The background of the panel under the race.
 * @cssproperty [--hedge-color-text] - The colour of the text in that panel.
 * @cssproperty [--hedge-color-accent] - The colour of the play button, the scrubber's handle and the winner's outline.
 * @cssproperty [--hedge-track-speed=400] - How fast the horses run. It changes `duration`, so the replay reads it only when a hand loads.
 * @cssproperty [--hedge-radius=12px] - The radius of the corners.
 */
export class HedgeReplay extends HedgeElement {
  static override styles = [
    baseStyles,
    buttonStyles,
    sceneStyles,
    replayStyles,
    controlStyles,
    handListStyles,
    betListStyles,
  ];

  /** The hands to race: two to ten hands of two cards each, such as `AcAd KhKs`. */
  @parsedProperty() hands: CardList | null = null;

  /** The community cards that go with `hands`. Give none, three, four or five cards. */
  @parsedProperty() board: CardList | null = null;

  /** A name for each player, such as `Seat 1, Seat 4`. These replace the names in the record. */
  @parsedProperty() names: string | readonly string[] | null = null;

  /** The URL of a hand history from PokerStars, GGPoker or Winamax, or in PHH or OHH format. */
  @parsedProperty({ parse: parseText }) src: string = '';

  /** Which hand to show when the history has several. The first hand is 0. */
  @parsedProperty({ parse: parseIndex }) index: number = 0;

  /**
   * The hand to show, as an object. It can be the array that `parseHandHistory` returns, one item
   * of that array, a game's `state`, or a table from a dealer.
   */
  @property({ attribute: false })
  record:
    | HandRecord
    | UnreadableHand
    | readonly (HandRecord | UnreadableHand)[]
    | GameState
    | Table
    | null = null;

  readonly #words = new GameLanguage(this);
  readonly #replayWords = new Language(this, replayWords);
  readonly #source = new HandSource(this);
  readonly #visibility = new VisibilityController(this);
  readonly #playhead = new Playhead(this, {
    playback: () => this.speedContext,
    isOutOfView: () => this.#visibility.isOutOfView,
    onStageEnd: (stage) => emit(this, 'hedge-stage-end', { stage }),
  });
  /** @internal */
  protected readonly timeline: Timeline = this.#playhead.timeline;
  #names: readonly string[] = [];
  /** The cards and folds of the loaded hand as JSON, to detect when the hand really changes. */
  #loadedHandKey: string | undefined;
  #isUpdating = false;
  /**
   * Whether the replay has been played, or moved to another time. Until then it announces nothing,
   * or a screen reader would read out every replay on the page as it loads.
   */
  #hasBeenUsed = false;

  constructor() {
    super();
    prepareSceneArt(this);
  }

  /**
   * Whether the replay is paused. Playback also waits while the replay is out of view or its
   * provider is paused, but that does not make this property true.
   */
  get paused(): boolean {
    return this.#updatedPlayhead.paused;
  }

  /**
   * The length of the replay in seconds at normal speed, before Fast Play and the game speed are
   * applied. It is `NaN` while there is no hand.
   */
  get duration(): number {
    return (this.#updatedPlayhead.schedule?.length ?? NaN) / 1000;
  }

  /** The current time, in the same seconds as `duration`. Set it to seek. */
  get currentTime(): number {
    return this.#updatedPlayhead.time / 1000;
  }
  set currentTime(value: number) {
    const read = (): number =>
      value === Infinity ? value : parseMeasure(value ?? 0, 'a time in seconds', ['s'])[0];
    const seconds = this.check('currentTime', value, read);
    // Rounding removes floating-point error, which could put the time just past a boundary.
    if (seconds !== undefined) this.#updatedPlayhead.seek(Math.round(seconds * 1e9) / 1e6);
  }

  /** The latest stage that has been revealed at `currentTime`, or `idle` while there is no hand. */
  get stage(): Stage {
    return this.#updatedPlayhead.current?.shown.stage ?? 'idle';
  }

  /** Plays from `currentTime`. If the replay is at its end, it plays from the start. */
  async play(): Promise<void> {
    this.#updatedPlayhead.play();
  }

  /** Pauses on the current frame. */
  pause(): void {
    this.#updatedPlayhead.pause();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // If a page sets `currentTime` before this tag is defined, it creates an own property that
    // hides the accessor. Remove that property, and pass its value to the setter.
    if (!Object.hasOwn(this, 'currentTime')) return;
    const { currentTime } = this;
    Reflect.deleteProperty(this, 'currentTime');
    this.currentTime = currentTime;
  }

  protected override performUpdate(): void {
    if (this.#isUpdating) return;
    this.#isUpdating = true;
    try {
      super.performUpdate();
    } finally {
      this.#isUpdating = false;
    }
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isDone = await super.getUpdateComplete();
    if (!this.isConnected) return isDone;
    await Promise.all(
      [...this.renderRoot.querySelectorAll('hedge-card')].map((card) => card.updateComplete),
    );
    return isDone;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('names')) {
      this.#names =
        this.check('names', this.names, () => parseNames(this.names ?? [])) ?? this.#names;
    }
    this.#source.read(changed);
    const { hand } = this.#source;
    // A framework may pass an equal record on every render. That must not restart the replay.
    const cards = hand
      ? JSON.stringify([
          hand.board,
          hand.stopsEarly,
          hand.players.map((p) => [p.cards, p.folded, p.won, p.hasMucked]),
        ])
      : undefined;
    if (cards !== this.#loadedHandKey) {
      this.#loadedHandKey = cards;
      this.#playhead.load(hand ? new Schedule(snapshotsOf(hand), readDurations(this)) : undefined);
    }
    this.#hasBeenUsed ||= this.#playhead.time > 0 || !this.#playhead.paused;
    this.#visibility.needsArt ||= this.#hasBeenUsed;
  }

  protected override render(): TemplateResult {
    const { hand } = this.#source;
    const words = this.#replayWords;
    const commentary = hand && new Commentary(hand, this.#names, this.#words, words);
    const needs = { art: this.#visibility.needsArt, announcements: this.#hasBeenUsed };
    return html`<div part="replay" role="group" aria-label=${words.say('replay.label')}>
      ${commentary ? renderReplay(this.#playhead, commentary, needs) : renderEmpty(this.#source, words)}
    </div>`;
  }

  /**
   * Returns the playhead after applying any pending update. This lets a page set `hands` and read
   * `duration` in the same task.
   */
  get #updatedPlayhead(): Playhead {
    if (this.hasUpdated) this.flush();
    return this.#playhead;
  }
}
