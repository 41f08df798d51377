import type { PropertyValues, ReactiveController } from 'lit';
import type { LocalDealer } from '../../game/create-dealer.js';
import { defaultChipsMinor } from '../../game/money.js';
import { outcomeOf, type Outcome } from '../../game/round-outcome.js';
import { EMPTY_TABLE, Round, type Activity, type Refusal } from '../../game/round.js';
import type { GameState, Position } from '../../game/table.js';
import { GameLanguage } from '../../i18n/game-language.js';
import type { HedgeError } from '../../input/hedge-error.js';
import { parseDuration } from '../../input/numbers.js';
import { Listeners } from '../../page/listeners.js';
import type { SoundCue } from '../../sound/cues.js';
import { Speaker } from '../../sound/speaker.js';
import { emit } from '../shared/events.js';
import type { GameLink, Performer } from '../shared/game-context.js';
import { chipsInMinor, openingChip } from './chips.js';
import { describeStage } from './commentary.js';
import { DealerChoice } from './dealer-choice.js';
import { Director } from './director.js';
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
  state: GameState;
  chipsMinor: readonly number[] = [];
  /** Resolves once the local dealer, which never keeps anyone waiting, has been seated. */
  seated: Promise<void> | undefined;

  readonly #game: HedgeGame;
  readonly #director: Director;
  readonly #dealers: DealerChoice;
  readonly #speaker: Speaker;
  #outcome: Outcome | null = null;
  #chosenChip = 0;
  #chipsRead = '';

  constructor(game: HedgeGame) {
    this.#game = game;
    this.words = new GameLanguage(game);
    this.messages = new Messages(game);
    this.#speaker = new Speaker(game, () => game.scope.settings.sound);
    this.#dealers = new DealerChoice(game, (error) => this.#failed(error));
    this.round = new Round({
      handCount: () => this.#nextHandCount,
      minRoundMs: () => parseDuration(game.minRoundDuration ?? 0),
      changed: () => this.#publish(),
      save: (ledger) => this.#dealers.store?.write(ledger),
      gather: () => this.#gather(),
      play: (reveal) => this.#play(reveal),
      ended: (position) => this.#ended(position),
      failed: (error) => this.#failed(error),
    });
    this.#director = new Director(game, this.round.timers);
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
  get chipMinor(): number {
    const isOffered = this.chipsMinor.includes(this.#chosenChip);
    return isOffered ? this.#chosenChip : openingChip(this.chipsMinor, this.round.ledger.table);
  }
  get canUndo(): boolean {
    return !this.disabled && !this.round.hold && this.round.ledger.pending.length > 0;
  }
  get canRefill(): boolean {
    const { dealer, hold, ledger } = this.round;
    const isPlayMoney = !this.#dealers.isExternal && !!dealer && 'refill' in dealer;
    return isPlayMoney && !this.disabled && !hold && ledger.isBroke;
  }
  get rtp(): number | null {
    return this.#dealers.isLocal ? this.#game.rtp : this.#game.given.rtp;
  }
  get hostSetsHands(): boolean {
    const count = this.#dealers.fixedHandCount || this.#game.given.handCount;
    return !!count || this.round.dealerSetsHands;
  }
  get performers(): Set<Performer> {
    return this.#director.performers;
  }
  get #nextHandCount(): number {
    const { given, scope } = this.#game;
    return this.#dealers.fixedHandCount || (given.handCount ?? (scope.settings.fourHands ? 4 : 3));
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
    const change = this.#dealers.update(changed);
    if (change) {
      const seated = this.round.seat(change.seating).catch(alreadyReported);
      this.seated = this.#dealers.isLocal && !this.round.busy ? seated : undefined;
    }
    this.#readChips();
    this.changes.notify();
  }

  run(): Promise<void> {
    if (this.disabled && !this.round.busy) return Promise.resolve();
    if (!this.round.busy) this.messages.clear();
    return this.round.run();
  }

  press(): void {
    this.run().catch(alreadyReported);
  }

  bet(hand: number, stakeMinor: number): boolean {
    if (this.#refuses(hand, stakeMinor)) return false;
    const price = this.state.hands[hand]?.price ?? 0;
    if (!emit(this.#game, 'hedge-before-bet', { hand, stakeMinor, price })) return false;
    // A listener may have run the stage, or placed a bet of its own.
    if (this.#refuses(hand, stakeMinor)) return false;
    this.round.bet(hand, stakeMinor);
    const { words } = this;
    const amount = words.money(stakeMinor, this.currency);
    this.#confirm(words.say('said.bet', { amount, number: hand + 1, price: words.price(price) }));
    return true;
  }

  takeBack(count: number): void {
    if (!this.canUndo) return;
    const amount = this.words.money(this.round.takeBack(count), this.currency);
    this.#confirm(this.words.say('said.undone', { amount }));
  }

  chooseChip(chipMinor: number): void {
    this.#chosenChip = chipMinor;
    if (!this.round.failure) this.messages.clear();
    this.#publish();
  }

  refill(): void {
    if (!this.canRefill) return;
    (this.round.dealer as LocalDealer).refill();
    this.messages.clear();
    this.round.refresh().catch(alreadyReported);
  }

  sound(cue: SoundCue, skipped = false): void {
    if (emit(this.#game, 'hedge-sound', { cue }) && !skipped) this.#speaker.play(cue);
  }

  #confirm(text: string): void {
    this.messages.clear();
    this.messages.announce(text);
    this.sound('chip');
  }

  /** Tells the player why, if it does. */
  #refuses(hand: number, stakeMinor: number): boolean {
    const { hold, ledger } = this.round;
    const refusal: Refusal | 'disabled' | null = this.disabled
      ? 'disabled'
      : (hold ?? ledger.refusal(hand, stakeMinor));
    if (!refusal) return false;
    const limit = refusal === 'below-min' ? ledger.table.minBetMinor : ledger.table.maxBetMinor;
    const { words, currency } = this;
    this.messages.warn(() =>
      words.say(`refusal.${refusal}`, { amount: words.money(limit, currency) }),
    );
    return true;
  }

  /** Chips are counted in the table's currency, which a host's dealer may be the one to name. */
  #readChips(): void {
    const { chips } = this.#game;
    const { currency, hasTable } = this;
    const key = JSON.stringify([chips, currency, hasTable]);
    if (key === this.#chipsRead) return;
    this.#chipsRead = key;
    const read = (): number[] => chipsInMinor(chips, currency);
    const given = chips && hasTable ? this.#game.check('chips', chips, read) : undefined;
    this.chipsMinor = given ?? defaultChipsMinor(currency);
  }

  #publish(): void {
    const state = stateOf(this.round);
    const isNew = JSON.stringify(state) !== JSON.stringify(this.state);
    if (isNew) {
      this.state = state;
      this.#outcome = outcomeOf(state);
    }
    this.#readChips();
    this.#game.requestUpdate();
    this.changes.notify();
    if (isNew) emit(this.#game, 'hedge-state-change', state);
  }

  #gather(): Promise<void> {
    this.#publish();
    return this.#director.settle();
  }

  async #play(reveal: () => void): Promise<void> {
    this.#publish();
    await this.#director.play(this.scene, () => {
      this.messages.clear();
      reveal();
      this.messages.announce(describeStage(this.words, this));
      if (this.outcome?.isProfit) this.sound('win');
    });
    // "Wait for the cards" is out of date now.
    this.messages.clear();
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

  #failed({ code, message }: HedgeError): void {
    if (code === 'refused') return this.messages.warn(() => message);
    const isLoad = this.round.failure?.request === 'load';
    const key = code === 'bad-save' ? 'badSave' : isLoad ? 'unavailable' : 'failed';
    this.messages.warn(() => this.words.say(`prompt.${key}`));
    this.#game.report(code, message);
  }
}
