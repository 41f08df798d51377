import type { ReactiveController } from 'lit';
import { isInSimulatedDom } from '../../browser/simulated-dom.js';
import type { Announcement, GameLink, Piece, StageView } from '../../context/game-context.js';
import { hasMessageLine, hasSeatForFourth } from '../../controllers/game-pieces.js';
import type { HedgeElement } from '../../element/hedge-element.js';
import { emit, emitInOrder } from '../../events/events.js';
import { outcomeOf } from '../../game/outcome.js';
import type { Table } from '../../game/table.js';
import { announcementOf, describeRefusal } from '../../i18n/commentary.js';
import { GameLanguage } from '../../i18n/game-language.js';
import { kebabCase } from '../../input/text.js';
import type { SoundCue } from '../../sound/cues.js';
import { Speaker } from '../../sound/speaker.js';
import { alreadyReported, GameStore } from '../../store/game-store.js';
import type { GameOptions } from '../../store/options.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import type { StoreEvent } from '../../store/store-events.js';
import { Listeners } from '../../subscriptions/listeners.js';
import { reportPresence } from './page-presence.js';
import { StagePresenter } from './stage-presenter.js';

/** The two taps of a double tap come closer together than this. */
const PRESS_MS = 500;

/** Joins a store to its element: presses go in; DOM events, announcements and sound come out. */
export class StoreBinding implements GameLink, ReactiveController {
  readonly changes = new Listeners();
  readonly words: GameLanguage;
  readonly views: Set<StageView>;
  readonly pieces = new Map<Element, Piece>();
  hiddenSettings: readonly string[] = [];
  announcement: Announcement = { id: 0, text: '' };

  readonly #game: HedgeElement;
  readonly #store: GameStore;
  readonly #speaker: Speaker;
  readonly #applyAttributes: () => void;
  /** Events held back while the element is updating, when what a listener set would be lost. */
  #held: StoreEvent[] | undefined;

  /** `applyAttributes` has the element call `configure` now, if anything has been set. */
  constructor(game: HedgeElement, applyAttributes: () => void) {
    const presenter = new StagePresenter(game);
    this.#game = game;
    this.#applyAttributes = applyAttributes;
    this.words = new GameLanguage(game);
    this.views = presenter.views;
    this.#speaker = new Speaker(game, () => game.speedContext.settings.sound);
    this.#store = new GameStore(presenter, () => sessionStorage);
    this.#store.subscribe((event) => this.#onEvent(event));
    reportPresence(game, this.#store);
    game.addController(this);
  }

  get snapshot(): GameSnapshot {
    return this.#store.snapshot;
  }

  /** The store, with any attribute set earlier in this task applied. */
  get store(): GameStore {
    if (!this.#held) this.#applyAttributes();
    return this.#store;
  }

  /** Call it from `willUpdate`. */
  configure(options: GameOptions): void {
    this.#held ??= [];
    this.#store.configure(options);
  }

  hostUpdated(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const event of held) this.#tellPage(event);
  }

  setPiece(element: Element, piece: Piece | undefined): void {
    const facts = (): string => `${hasMessageLine(this)} ${hasSeatForFourth(this)}`;
    const before = facts();
    if (piece) this.pieces.set(element, piece);
    else this.pieces.delete(element);
    if (facts() !== before) this.#game.requestUpdate();
  }

  press(): void {
    const isAtOnce = this.#game.speedContext.motion === 'none' || isInSimulatedDom(this.#game);
    this.store.run(isAtOnce ? 0 : PRESS_MS).catch(alreadyReported);
  }

  bet(hand: number, stakeMinor: number): boolean {
    return this.store.bet(hand, stakeMinor, ({ price }) =>
      emit(this.#game, 'hedge-before-bet', { hand, stakeMinor, price }),
    );
  }

  back(hand: number): void {
    this.bet(hand, this.store.snapshot.chipMinor);
  }

  sound(cue: SoundCue, skipped = false): void {
    if (emit(this.#game, 'hedge-sound', { cue }) && !skipped) this.#speaker.play(cue);
  }

  #onEvent(event: StoreEvent): void {
    const text = announcementOf(this.words, event, this.snapshot);
    if (text) this.announcement = { id: this.announcement.id + 1, text };
    if (text || event.type === 'changed') {
      this.#game.requestUpdate();
      this.changes.notify();
    }
    if (event.type === 'bad-option') {
      this.#game.check(kebabCase(event.name), Reflect.get(this.#game, event.name), () => {
        throw event.error;
      });
    } else if (this.#held) this.#held.push(event);
    else this.#tellPage(event);
  }

  #tellPage(event: StoreEvent): void {
    switch (event.type) {
      case 'state-changed':
        return emitInOrder(this.#game, 'hedge-state-change', event.state);
      case 'bet-placed':
      case 'bets-returned':
        return this.sound('chip');
      case 'revealed':
        return this.snapshot.outcome?.isProfit ? this.sound('win') : undefined;
      case 'refused': {
        const message = describeRefusal(this.words, event.refusal);
        return void emit(this.#game, 'hedge-refused', { reason: event.refusal.reason, message });
      }
      case 'stage-ended':
        return this.#tellStageEnd(event.table);
      case 'failed':
        return this.#game.report(event.error.code, event.error.message);
    }
  }

  #tellStageEnd(table: Table): void {
    emit(this.#game, 'hedge-stage-end', { stage: table.stage });
    const outcome = outcomeOf(table);
    if (!outcome) return;
    const { winners, stakeMinor, winMinor } = outcome;
    emit(this.#game, 'hedge-round-end', { roundId: table.roundId, winners, stakeMinor, winMinor });
  }
}
