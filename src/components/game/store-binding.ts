import type { Point } from '../../browser/measure.js';
import type { GameContext, PieceAnswers, PieceSnapshot } from '../../context/game-context.js';
import type { GameStatus } from '../../context/game-status.js';
import { isSameJson } from '../../data/same-json.js';
import type { HedgeElement } from '../../element/hedge-element.js';
import { holdEventsDuring, queueEvent } from '../../events/event-queue.js';
import { announcementOf } from '../../i18n/commentary.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { kebabCase } from '../../input/text.js';
import type { SoundCue } from '../../sound/cues.js';
import { GameStore } from '../../store/game-store.js';
import type { GameOptions } from '../../store/options.js';
import type { RequestDetails, RequestName, RequestResult } from '../../store/requests.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import type { StoreEvent } from '../../store/store-events.js';
import { Listeners } from '../../subscriptions/listeners.js';
import { summarizeLayout } from './layout-summary.js';
import { reportPresence } from './page-presence.js';
import { PublicEvents } from './public-events.js';
import { StagePresenter } from './stage-presenter.js';
import { StatusPublisher } from './status-publisher.js';

/**
 * Connects a `<hedge-game>` to its store, and is the context that its pieces share. It passes
 * requests up to the store. It passes each snapshot down to the pieces, and then fires the store's
 * events as DOM events on the game.
 */
export class StoreBinding implements GameContext {
  readonly changes = new Listeners();
  /** One callback for each piece. `#ask` uses them to call the handlers of the pieces. */
  readonly questions: GameContext['questions'] = new Listeners();
  /** The translator. It returns phrases and formats numbers in the game's language. */
  readonly words: GameLanguage;
  snapshot: PieceSnapshot;
  layout = summarizeLayout([]);
  containsOwnLayout = false;

  readonly #game: HedgeElement;
  readonly #store: GameStore;
  readonly #publicEvents: PublicEvents;
  readonly #statusPublisher: StatusPublisher;
  readonly #beforeRequest: () => void;
  #isConfiguring = false;

  /** `beforeRequest` must call `configure` if any attribute has changed since the last call. */
  constructor(game: HedgeElement, beforeRequest: () => void) {
    this.#game = game;
    this.#beforeRequest = beforeRequest;
    this.words = new GameLanguage(game);
    this.#publicEvents = new PublicEvents(game, this.words);
    this.#statusPublisher = new StatusPublisher(game, this.words, () => this.snapshot);
    this.#store = new GameStore({
      presenter: new StagePresenter(game, (reveal) => this.#ask((p) => p.showScene?.(reveal))),
      getStorage: () => sessionStorage,
      getSharedStorage: () => localStorage,
      approveBet: (bet) => this.#publicEvents.approveBet(bet),
    });
    this.snapshot = Object.freeze({ ...this.#store.snapshot, announcement: { id: 0, text: '' } });
    this.#store.subscribe((snapshot, events) => this.#onStoreChange(snapshot, events));
    reportPresence(game, this.#store);
  }

  get status(): GameStatus {
    return this.#statusPublisher.status;
  }

  setContainsOwnLayout(containsOwnLayout: boolean): void {
    if (containsOwnLayout === this.containsOwnLayout) return;
    this.containsOwnLayout = containsOwnLayout;
    this.changes.notify();
  }

  /** Gives the store new options. No event is fired until the store has applied them all. */
  configure(options: GameOptions): void {
    holdEventsDuring(() => {
      this.#isConfiguring = true;
      try {
        this.#store.configure(options);
      } finally {
        this.#isConfiguring = false;
      }
    });
  }

  /** Every request passes through here, whether it comes from a piece, a key or a public method. */
  request<Name extends RequestName>(
    name: Name,
    ...details: RequestDetails<Name>
  ): RequestResult<Name> {
    if (!this.#isConfiguring) this.#beforeRequest();
    return this.#store.request(name, ...details);
  }

  layoutChanged(): void {
    const layout = summarizeLayout(this.#ask((piece) => piece.describeSelf?.()));
    if (isSameJson(layout, this.layout)) return;
    this.layout = layout;
    this.#game.requestUpdate();
  }

  locateHand(index: number): Point | undefined {
    return this.#ask((piece) => piece.locateHand?.(index))[0];
  }

  playSound(cue: SoundCue, skipped = false): void {
    this.#publicEvents.playSound(cue, skipped);
  }

  stopLastingSounds(): void {
    this.#publicEvents.stopLastingSounds();
  }

  /**
   * Calls `question` with the handlers of each piece in the game. Returns the results that are not
   * `undefined`.
   */
  #ask<Answer>(question: (piece: PieceAnswers) => Answer | undefined): Answer[] {
    const answers: Answer[] = [];
    this.questions.notify((piece) => {
      const answer = question(piece);
      if (answer !== undefined) answers.push(answer);
    });
    return answers;
  }

  #onStoreChange(snapshot: GameSnapshot, events: readonly StoreEvent[]): void {
    let { announcement } = this.snapshot;
    for (const event of events) {
      const text = announcementOf(this.words, event, snapshot);
      if (text) announcement = { id: announcement.id + 1, text };
    }
    this.snapshot = Object.freeze({ ...snapshot, announcement });
    this.#game.requestUpdate();
    this.changes.notify();
    const isAboutState = ({ type }: StoreEvent): boolean =>
      type === 'state-changed' || type === 'bad-option';
    // A watcher may change the game. The event for this state is queued before any watcher runs, so
    // that it comes before the event for the newer state.
    holdEventsDuring(() => {
      this.#statusPublisher.publish();
      for (const event of events) if (isAboutState(event)) this.#forward(event, snapshot);
    });
    for (const event of events) if (!isAboutState(event)) this.#forward(event, snapshot);
  }

  #forward(event: StoreEvent, snapshot: GameSnapshot): void {
    if (event.type === 'bad-option') {
      const value: unknown = Reflect.get(this.#game, event.name);
      return this.#game.refuseAttribute(kebabCase(event.name), value, event.error);
    }
    const fire = (): void => this.#publicEvents.fire(event, snapshot);
    if (this.#isConfiguring || event.type === 'state-changed') queueEvent(fire);
    else fire();
  }
}
