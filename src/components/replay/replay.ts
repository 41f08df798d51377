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
import { HandSource } from './hand-source.js';
import { Playhead } from './playhead.js';
import { positionsOf } from './positions.js';
import { controlStyles, replayStyles } from './replay.styles.js';
import { Schedule } from './schedule.js';
import { Sight } from './sight.js';
import { renderEmpty, renderReplay } from './view.js';

/**
 * It takes its hand from `record`, or else from `src`, from `hands` and `board`, or from a history
 * in a child `<script type="text/plain">`. It is registered by `hedge-elements/replay.js` and the
 * replay's single files, not by the game's.
 *
 * @tag hedge-replay
 * @summary One hand of Texas Hold'em as a race that can be played, stepped and scrubbed.
 * @fires {CustomEvent<StageDetail>} hedge-stage-end - Playing has passed the end of a stage.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - The hand could not be fetched or read.
 * @slot banner - Hoardings beside the course.
 * @exportsparts hedge-fence-track
 * @csspart replay - The box round everything.
 * @csspart controls - The row of buttons and the scrubber.
 * @csspart play-button - Play and pause. Also `playing` or `paused`.
 * @csspart step-button - Also `previous` or `next`, and `disabled`.
 * @csspart scrubber - The line of time.
 * @csspart scrubber-thumb - Its marker.
 * @csspart message - What has just happened. Also `result`, at the end.
 * @csspart hands - The list of runners.
 * @csspart hand - One runner. Also `runner-1` to `runner-10`, and `running`, `folded`, `beaten` or `winner`.
 * @csspart hand-name - Its name.
 * @csspart share - Its share of the pot.
 * @csspart status - Its standing in words.
 * @csspart holding - What it holds.
 * @csspart note - The small print: who does not run, and why.
 * @csspart bets - A game's bets.
 * @csspart bet - One bet. Also `won` or `lost`.
 * @csspart error - Why there is no hand.
 * @cssproperty [--hedge-color-surface] - The panel under the race.
 * @cssproperty [--hedge-color-text] - Its text.
 * @cssproperty [--hedge-color-accent] - The play button, the thumb and the winner's outline.
 * @cssproperty [--hedge-track-speed=400] - Read as a hand is loaded, since it sets `duration`.
 * @cssproperty [--hedge-radius=12px] - The corners.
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

  /** Two to ten hands of two cards, as in `AcAd KhKs`. */
  @parsedProperty() hands: CardList | null = null;

  /** The board for `hands`: none, three, four or five cards. */
  @parsedProperty() board: CardList | null = null;

  /** A name for each player, as in `Seat 1, Seat 4`, in place of any that the record has. */
  @parsedProperty() names: string | readonly string[] | null = null;

  /** The address of a hand history, in PHH or PokerStars text. */
  @parsedProperty({ parse: parseText }) src: string = '';

  /** Which hand of a history to play, from 0. */
  @parsedProperty({ parse: parseIndex }) index: number = 0;

  /** What `parseHandHistory` gives or one hand of it, a game's `state`, or a dealer's table. */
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
  readonly #sight = new Sight(this);
  readonly #playhead = new Playhead(this, {
    playback: () => this.speedContext,
    isOutOfSight: () => this.#sight.isOutOfSight,
    onStageEnd: (stage) => emit(this, 'hedge-stage-end', { stage }),
  });
  /** @internal */
  protected readonly timeline: Timeline = this.#playhead.timeline;
  #names: readonly string[] = [];
  /** The cards and folds of the hand that is loaded. */
  #loaded: string | undefined;
  #isUpdating = false;
  /** Until it is used it stays silent, or a page of twenty would speak as it loads. */
  #isUsed = false;

  constructor() {
    super();
    prepareSceneArt(this);
  }

  /** Whether it is stopped. It is also held, but not `paused`, out of view or by its provider. */
  get paused(): boolean {
    return this.#current.paused;
  }

  /** Authored seconds, before Fast Play and game speed. `NaN` while there is no hand. */
  get duration(): number {
    return (this.#current.schedule?.length ?? NaN) / 1000;
  }

  /** The moment on show, in authored seconds. Setting it seeks. */
  get currentTime(): number {
    return this.#current.time / 1000;
  }
  set currentTime(value: number) {
    const read = (): number =>
      value === Infinity ? value : parseMeasure(value ?? 0, 'a time in seconds', ['s'])[0];
    const seconds = this.check('currentTime', value, read);
    // Rounded, because 1.1 × 1000 is a hair over 1100.
    if (seconds !== undefined) this.#current.seek(Math.round(seconds * 1e9) / 1e6);
  }

  /** The stage revealed at `currentTime`; `idle` while there is no hand. */
  get stage(): Stage {
    return this.#current.moment?.shown.stage ?? 'idle';
  }

  /** Plays from `currentTime`, or from the start if it is at the end. */
  async play(): Promise<void> {
    this.#current.play();
  }

  /** Stops on the frame now showing. */
  pause(): void {
    this.#current.pause();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A time set before the script loaded hides the accessor that should have taken it.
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
    // A framework may hand over an equal record at every render, which must not start it again.
    const cards = hand
      ? JSON.stringify([hand.board, hand.players.map((p) => [p.cards, p.folded])])
      : undefined;
    if (cards !== this.#loaded) {
      this.#loaded = cards;
      this.#playhead.load(hand ? new Schedule(positionsOf(hand), readDurations(this)) : undefined);
    }
    this.#isUsed ||= this.#playhead.time > 0 || !this.#playhead.paused;
    this.#sight.isWanted ||= this.#isUsed;
  }

  protected override render(): TemplateResult {
    const { hand } = this.#source;
    const words = this.#replayWords;
    const commentary = hand && new Commentary(hand, this.#names, this.#words, words);
    const needs = { art: this.#sight.isWanted, announcements: this.#isUsed };
    return html`<div part="replay" role="group" aria-label=${words.say('replay.label')}>
      ${commentary ? renderReplay(this.#playhead, commentary, needs) : renderEmpty(this.#source, words)}
    </div>`;
  }

  /** The playhead, once it has heard of any input set in this same task. */
  get #current(): Playhead {
    if (this.hasUpdated) this.flush();
    return this.#playhead;
  }
}
