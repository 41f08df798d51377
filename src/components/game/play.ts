import type { PropertyValues, ReactiveController } from 'lit';
import { outcomeOf, type Outcome } from '../../game/outcome.js';
import type { Activity } from '../../game/round-host.js';
import { EMPTY_TABLE } from '../../game/ledger.js';
import { Round } from '../../game/round.js';
import type { GameState, Position } from '../../game/table.js';
import { GameLanguage } from '../../i18n/game-language.js';
import type { HedgeError } from '../../parse/hedge-error.js';
import { parseDuration } from '../../parse/numbers.js';
import { Listeners } from '../../shared-state/listeners.js';
import type { SoundCue } from '../../sound/cues.js';
import { Speaker } from '../../sound/speaker.js';
import { emit, emitInOrder } from '../../element/events.js';
import type { GameLink, StageView } from '../../controllers/game-context.js';
import { Betting } from './betting.js';
import { describeFailure, describeStage } from './commentary.js';
import { DealerChoice } from './dealer-choice.js';
import { ViewGroup } from '../../controllers/view-group.js';
import type { HedgeGame } from './game.js';
import { Messages } from './messages.js';
import { stateOf } from './state.js';

/** Failures reach the player on screen and the host as `hedge-error`. */
const alreadyReported = (): void => {};

/** Joins a round to its element: attributes and presses go in; events, words and sound come out. */
export class Play implements GameLink, ReactiveController {
  readonly changes = new Listeners();
  readonly words: GameLanguage;
  readonly messages: Messages;
  readonly round: Round;
  readonly dealers: DealerChoice;
  readonly betting: Betting;
  state: GameState;

  readonly #game: HedgeGame;
  readonly #viewGroup: ViewGroup;
  readonly #speaker: Speaker;
  #outcome: Outcome | null = null;
  /** Events held back while the element is updating, when what a listener set would be lost. */
  #held: (() => void)[] | undefined;

  constructor(game: HedgeGame) {
    this.#game = game;
    this.words = new GameLanguage(game);
    this.messages = new Messages(game);
    this.#speaker = new Speaker(game, () => game.speedContext.settings.sound);
    this.dealers = new DealerChoice(game, (error) => this.#failed(error));
    this.round = new Round({
      handCount: () => this.#nextHandCount,
      minRoundMs: () => parseDuration(game.minRoundDuration ?? 0),
      isDisabled: () => game.disabled,
      changed: () => this.#publish(),
      save: (ledger) => this.dealers.store?.write(ledger),
      gather: () => this.#gather(),
      play: (reveal) => this.#play(reveal),
      revealed: () => this.#revealed(),
      returned: (stakeMinor) => this.messages.warn(() => this.betting.describeRefund(stakeMinor)),
      ended: (position) => this.#ended(position),
      failed: (error) => this.#failed(error),
    });
    this.betting = new Betting(game, this);
    this.#viewGroup = new ViewGroup(game, this.round.timers);
    this.state = stateOf(this.round);
    game.addController(this);
  }

  get scene(): Position {
    return this.round.scene;
  }
  get seats(): number {
    return this.scene.hands.length || this.state.hands.length || this.#nextHandCount;
  }
  get outcome(): Outcome | null {
    return this.round.ledger.isAt(this.scene) ? this.#outcome : null;
  }
  get activity(): Activity {
    return this.round.activity;
  }
  get disabled(): boolean {
    return this.#game.disabled;
  }
  get hasTable(): boolean {
    return this.round.ledger.table !== EMPTY_TABLE;
  }
  get currency(): string {
    return this.round.ledger.table.currency;
  }
  get netMinor(): number {
    return this.round.ledger.netMinor;
  }
  get rtp(): number | null {
    return this.dealers.isLocal ? this.#game.rtp : this.#game.given.rtp;
  }
  get hostSetsHands(): boolean {
    const count = this.dealers.fixedHandCount || this.#game.given.handCount;
    return !!count || this.round.dealerSetsHands;
  }
  get views(): Set<StageView> {
    return this.#viewGroup.views;
  }
  /** What the player must be told before anything else. */
  get notice(): string | undefined {
    const { failure, busy } = this.round;
    return (
      this.messages.notice?.() ??
      (failure && !busy ? describeFailure(this.words, failure) : undefined)
    );
  }
  get #nextHandCount(): number {
    const { given, speedContext } = this.#game;
    return (
      this.dealers.fixedHandCount || (given.handCount ?? (speedContext.settings.fourHands ? 4 : 3))
    );
  }

  hostConnected(): void {
    this.round.timers.suspended = false;
  }

  hostDisconnected(): void {
    // A game that is only being moved is back before this runs.
    queueMicrotask(() => (this.round.timers.suspended = !this.#game.isConnected));
  }

  /** Takes in the element's attributes. */
  configure(changed: PropertyValues): void {
    this.#held ??= [];
    const seating = this.dealers.update(changed);
    if (seating) this.round.seat(seating).catch(alreadyReported);
    this.betting.readChips();
    this.changes.notify();
  }

  hostUpdated(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const tell of held) tell();
  }

  run(): Promise<void> {
    if (this.disabled && !this.round.busy) return Promise.resolve();
    if (!this.round.busy) this.messages.clear();
    return this.round.run();
  }

  press(): void {
    this.run().catch(alreadyReported);
  }

  sound(cue: SoundCue, skipped = false): void {
    if (emit(this.#game, 'hedge-sound', { cue }) && !skipped) this.#speaker.play(cue);
  }

  #publish(): void {
    const state = stateOf(this.round);
    const isNew = JSON.stringify(state) !== JSON.stringify(this.state);
    if (isNew) {
      this.state = state;
      this.#outcome = outcomeOf(state);
    }
    this.betting.readChips();
    this.#game.requestUpdate();
    this.changes.notify();
    if (isNew) this.#tell(() => emitInOrder(this.#game, 'hedge-state-change', state));
  }

  #tell(tell: () => void): void {
    if (this.#held) this.#held.push(tell);
    else tell();
  }

  #gather(): Promise<void> {
    this.#publish();
    return this.#viewGroup.settle();
  }

  async #play(reveal: () => void): Promise<void> {
    this.#publish();
    await this.#viewGroup.play(this.scene, reveal);
    // "Wait for the cards" is out of date now.
    this.messages.clear();
  }

  #revealed(): void {
    this.messages.clear();
    this.messages.announce(describeStage(this.words, this));
    if (this.outcome?.isProfit) this.sound('win');
  }

  #ended(position: Position): void {
    emit(this.#game, 'hedge-stage-end', { stage: position.stage });
    const outcome = outcomeOf(position);
    if (!outcome) return;
    const { winners, stakeMinor, winMinor } = outcome;
    emit(this.#game, 'hedge-round-end', {
      roundId: position.roundId,
      winners,
      stakeMinor,
      winMinor,
    });
  }

  #failed(error: HedgeError): void {
    const { words, round, messages } = this;
    // A failure stays on screen for as long as it lasts, so it need only be said.
    if (error === round.failure?.error) messages.announce(describeFailure(words, round.failure));
    else messages.warn(() => describeFailure(words, { request: 'advance', error }));
    if (error.code !== 'refused') this.#tell(() => this.#game.report(error.code, error.message));
  }
}
