import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { HedgeElement } from '../../element/hedge-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { emit } from '../../events/events.js';
import type { GameState, Stage, Table } from '../../game/table.js';
import { STREETS, type HandRecord, type UnreadableHand } from '../../history/hand-record.js';
import { replayWords } from '../../i18n/english-replay.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { Language } from '../../i18n/language.js';
import { parseNames } from '../../input/names.js';
import { parseIndex, parseMeasure } from '../../input/numbers.js';
import { oneOf, parseFlag, parseText } from '../../input/text.js';
import type { CardList } from '../../poker/cards.js';
import { prepareSceneArt } from '../../race/view/scene-art.js';
import { readDurations } from '../../timing/durations.js';
import type { Timeline } from '../../timing/timeline.js';
import { Commentary } from './commentary.js';
import { snapshotsOf } from './hand-snapshots.js';
import { HandSource } from './hand-source.js';
import { Picker } from './picker.js';
import { Playhead } from './playhead.js';
import { ReplayLanguage } from './replay-language.js';
import { playKeyOf } from './replayed-hand.js';
import { Schedule } from './schedule.js';
import { styles } from './styles.js';
import { renderEmpty, renderReplay } from './view.js';
import { VisibilityController } from './visibility-controller.js';

/** With more hands than this, the list and the first race are drawn in separate tasks. */
const LONG_SESSION = 1000;

/**
 * The replay reads its hand from the first of these that is set: `record`, `src`, `hands` with
 * `board`, or a hand history in a child `<pre>` or `<script type="text/plain">`.
 *
 * To register this tag, import `hedge-elements/replay.js` or load one of the replay's single files.
 * The game's files do not include it.
 *
 * @tag hedge-replay
 * @summary Shows one hand of Texas Hold'em as a race that the viewer can play, step through and scrub.
 * @fires {CustomEvent<StageDetail>} hedge-stage-end - Playback has passed the end of a stage.
 * @fires {CustomEvent<StageDetail>} hedge-stage-change - `stage` has changed, by playing, by seeking or by loading a hand.
 * @fires {CustomEvent<DecisionDetail>} hedge-decision - Playback has reached the moment before a player checks, bets, calls, raises or folds.
 * @fires {CustomEvent<PickDetail>} hedge-pick - The reader has chosen a hand in the picker, which has set `index`.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - The hand could not be fetched or read.
 * @slot banner - Banners that hang above the course, such as your logo.
 * @slot hole - Your note for the betting before the flop.
 * @slot flop - Your note for the flop.
 * @slot turn - Your note for the turn.
 * @slot river - Your note for the river.
 * @slot result - Your note for the end of the hand.
 * @exportsparts hedge-fence-track
 * @csspart replay - The box around the whole replay.
 * @csspart controls - The row that holds the buttons and the scrubber.
 * @csspart play-button - The button that plays and pauses. Also `playing` or `paused`.
 * @csspart step-button - A button that moves by one stage or action. Also `previous`, `next`, `previous-action` or `next-action`, and `disabled`.
 * @csspart scrubber - The slider that shows and sets the current time.
 * @csspart scrubber-thumb - The scrubber's handle.
 * @csspart message - The line that says what has just happened. Also `result`, at the end.
 * @csspart hands - The list of players.
 * @csspart hand - One runner. Also `runner-1` to `runner-10`, and `running`, `folded`, `beaten` or `winner`.
 * @csspart hand-name - A runner's name.
 * @csspart share - A runner's share of the pot, as a percentage.
 * @csspart status - A runner's status, such as "Folded" or "Winner".
 * @csspart holding - The poker hand that a runner holds, such as "Pair of kings".
 * @csspart player - A player who has no horse, in a hand with betting. Also `folded`.
 * @csspart position - A player's position, such as "BTN".
 * @csspart stack - What a player has left.
 * @csspart last-action - A player's latest action on this street, such as "Raise $6".
 * @csspart pot - The whole pot.
 * @csspart side-pots - The line that divides the pot into the main pot, side pots and rake.
 * @csspart actions - The list of the actions so far.
 * @csspart picker - The list from which the reader chooses a hand.
 * @csspart note - The notes, which say for example which players are not in the race, and why.
 * @csspart bets - The list of bets, when the replay shows a round of the game.
 * @csspart bet - One bet or side bet. Also `won`, `lost` or `cashed-out`.
 * @csspart cash-out - The row in the list of bets that gives the amount cashed out.
 * @csspart error - The message that says why the hand cannot be shown.
 * @cssproperty [--hedge-color-surface] - The background of the panel under the race.
 * @cssproperty [--hedge-color-text] - The colour of the text in that panel.
 * @cssproperty [--hedge-color-accent] - The colour of the play button, the scrubber's handle and the winner's outline.
 * @cssproperty [--hedge-track-speed=400] - How fast the horses run. It changes `duration`, so the replay reads it only when a hand loads.
 * @cssproperty [--hedge-radius=12px] - The radius of the corners.
 */
export class HedgeReplay extends HedgeElement {
  static override styles = styles;

  /** The hands to race: two to ten hands of two cards each, such as `AcAd KhKs`. */
  @parsedProperty() hands: CardList | null = null;

  /** The community cards that go with `hands`. Give none, three, four or five cards. */
  @parsedProperty() board: CardList | null = null;

  /** Names in place of the record's, such as `Ann, Bo`. Give one for each horse, or one for each player. */
  @parsedProperty() names: string | readonly string[] | null = null;

  /** The URL of a hand history from PokerStars, GGPoker or Winamax, or in PHH or OHH format. */
  @parsedProperty({ parse: parseText }) src: string = '';

  /** Which hand to show when the history has several. The first hand is 0. */
  @parsedProperty({ parse: parseIndex }) index: number = 0;

  /** With `showdown`, all cards but the hero's stay face down, and no shares appear, until the players show. */
  @parsedProperty({ parse: oneOf('all', 'showdown') }) reveal: 'all' | 'showdown' = 'all';

  /** The street at which the replay opens. */
  @parsedProperty({ parse: oneOf(...STREETS) }) start: 'hole' | 'flop' | 'turn' | 'river' = 'hole';

  /** With `bb`, amounts are shown in big blinds. With `money`, they are as the history has them. */
  @parsedProperty({ parse: oneOf('money', 'bb') }) units: 'money' | 'bb' = 'money';

  /** Names each player by position, such as "Button", in place of the name in the history. */
  @parsedProperty({ parse: parseFlag }) anonymous: boolean = false;

  /** Shows a list to choose from, if the history has several hands. */
  @parsedProperty({ parse: parseFlag }) picker: boolean = false;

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
    start: () => this.start,
    onStageEnd: (stage) => emit(this, 'hedge-stage-end', { stage }),
    onDecision: (stage, player) => emit(this, 'hedge-decision', { stage, player }),
  });
  readonly #picker = new Picker(this, (index) => {
    this.index = index;
    emit(this, 'hedge-pick', { index });
  });
  /** @internal */
  protected readonly timeline: Timeline = this.#playhead.timeline;
  #names: readonly string[] = [];
  #loadedHandKey: string | undefined;
  /** The stage that was last rendered, and the last one that `hedge-stage-change` reported. */
  #stages: { rendered: Stage; reported: Stage } = { rendered: 'idle', reported: 'idle' };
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

  /** The latest stage whose cards are in the picture at `currentTime`, or `idle` while there is no hand. */
  get stage(): Stage {
    return this.#updatedPlayhead.current?.shown.stage ?? 'idle';
  }

  /** The record of the hand on show, if it comes from a history. Otherwise it is `null`. */
  get currentRecord(): HandRecord | null {
    if (this.hasUpdated) this.flush();
    return this.#source.hand?.record ?? null;
  }

  /** Plays from `currentTime`. If the replay is at its end, it plays again from `start`. */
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
    const key = hand ? this.reveal + playKeyOf(hand) : undefined;
    const playhead = this.#playhead;
    if (key !== this.#loadedHandKey) {
      this.#loadedHandKey = key;
      const opensSession = !playhead.schedule && this.#source.records.length > LONG_SESSION;
      if (opensSession) this.#visibility.postponeArt();
      playhead.load(
        hand ? new Schedule(snapshotsOf(hand, this.reveal), readDurations(this)) : undefined,
      );
    } else if (hand && changed.has('start')) playhead.seek(playhead.startTime);
    this.#hasBeenUsed ||= playhead.time !== playhead.startTime || !playhead.paused;
    this.#visibility.needsArt ||= this.#hasBeenUsed;
    this.#stages.rendered = playhead.current?.shown.stage ?? 'idle';
  }

  protected override render(): TemplateResult {
    const { hand, records } = this.#source;
    const { anonymous, reveal } = this;
    const words = new ReplayLanguage(this.#words, this.#replayWords, this.units);
    const commentary =
      hand && new Commentary(hand, words, { names: this.#names, anonymous, reveal });
    const needs = { art: this.#visibility.showsArt, announcements: this.#hasBeenUsed };
    return html`<div part="replay" role="group" aria-label=${words.say('replay.label')}>
      ${this.picker && records.length > 1 ? this.#picker.render(records, this.index, words) : nothing}
      ${commentary ? renderReplay(this.#playhead, commentary, needs) : renderEmpty(this.#source, words)}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { rendered: stage, reported } = this.#stages;
    this.#stages.reported = stage;
    if (stage !== reported) emit(this, 'hedge-stage-change', { stage });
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
