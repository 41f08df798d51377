import type { HedgeError } from '../parse/hedge-error.js';
import { combineBets, totalStakeMinor } from './price.js';
import type { Activity, Failure, RoundHost, Seating } from './round-host.js';
import { EMPTY_TABLE, Ledger } from './ledger.js';
import { ask, checkProgress, type DealerRequest, type Question } from './round-requests.js';
import { Timers } from './round-timers.js';
import { nextStage, type Dealer, type Position, type Table } from './table.js';

/** The round's state machine. A change of dealer, or a load, waits for a stage under way. */
export class Round {
  readonly timers = new Timers();
  /** What has been revealed. */
  ledger = new Ledger();
  /** What is being played towards. */
  scene: Position = EMPTY_TABLE;
  dealer: Dealer | undefined;
  failure: Failure | undefined;
  /** Whether the dealer has dealt some other number of hands than it was asked for. */
  dealerSetsHands = false;

  readonly #host: RoundHost;
  #running: Promise<void> | undefined;
  #loading: Promise<void> | undefined;
  #loadRequest: DealerRequest | undefined;
  /** Present from a stage's start to its end. */
  #afterStage: (() => void)[] | undefined;
  #delay: 'waiting' | 'pausing' | undefined;
  #lastDeal = -Infinity;

  constructor(host: RoundHost) {
    this.#host = host;
  }

  get busy(): boolean {
    return this.#running !== undefined;
  }

  get activity(): Activity {
    if (!this.dealer) return 'waiting';
    return this.#delay ?? (this.busy ? 'playing' : this.failure ? 'failed' : 'ready');
  }

  /** Why no bet may be placed or taken back just now. */
  get hold(): 'busy' | 'frozen' | null {
    return this.busy ? 'busy' : this.failure || !this.dealer ? 'frozen' : null;
  }

  /** Changes dealer, and loads its table. */
  seat(seating: Seating): Promise<void> {
    return this.#betweenStages(async () => {
      const { dealer, ledger, isLoaded } = seating(this.ledger);
      this.#dropLoad();
      this.dealer = dealer;
      this.dealerSetsHands = false;
      if (ledger !== this.ledger) this.failure = undefined;
      this.#show(ledger);
      if (!isLoaded) await this.#load();
    });
  }

  refresh(): Promise<void> {
    return this.#betweenStages(() => this.#load());
  }

  /** Plays the next stage, or repeats the request that failed. While busy it only waits. */
  run(): Promise<void> {
    if (this.#running || !this.dealer) return this.#running ?? Promise.resolve();
    const running = (this.#running = this.#run(this.failure?.request === 'load'));
    this.#host.changed();
    return running;
  }

  /** Call it only for a bet that neither `hold` nor the ledger refuses. */
  bet(hand: number, stakeMinor: number): void {
    this.ledger.place(hand, stakeMinor);
    this.#host.save(this.ledger);
    this.#host.changed();
  }

  /** Takes back this stage's last `count` bets, and returns their stakes. Not during a `hold`. */
  takeBack(count: number): number {
    const refundMinor = this.ledger.takeBack(count);
    this.#host.save(this.ledger);
    this.#host.changed();
    return refundMinor;
  }

  async #run(isReload: boolean): Promise<void> {
    let played: Position | undefined;
    try {
      do await this.#loading;
      while (this.#loading);
      this.#afterStage = [];
      if (isReload) await this.#load();
      else played = await this.#playStage();
    } finally {
      const tasks = this.#afterStage ?? [];
      this.#running = this.#afterStage = undefined;
      for (const task of tasks) task();
      this.#host.changed();
    }
    if (played) this.#host.ended(played);
  }

  #betweenStages(task: () => Promise<void>): Promise<void> {
    const tasks = this.#afterStage;
    return tasks ? new Promise((resolve) => tasks.push(() => resolve(task()))) : task();
  }

  #setDelay(delay?: 'waiting' | 'pausing'): void {
    this.#delay = delay;
    this.#host.changed();
  }

  #ask(question: Question): DealerRequest {
    const { table, abort } = ask(question, this.timers, () => this.#setDelay('waiting'));
    return { table: table.finally(() => (this.#delay = undefined)), abort };
  }

  #fail(request: 'load' | 'advance', error: HedgeError): never {
    // Until an advance is answered, its bets may or may not have been taken.
    this.failure = { request: this.failure?.request === 'advance' ? 'advance' : request, error };
    this.#host.changed();
    this.#host.failed(error);
    throw error;
  }

  #show(ledger: Ledger): void {
    const before = this.ledger;
    this.ledger = ledger;
    this.scene = ledger.table;
    this.#host.changed();
    const droppedMinor = totalStakeMinor(before.pending) - totalStakeMinor(ledger.pending);
    if (droppedMinor > 0 && before.isAt(ledger.table)) this.#host.returned(droppedMinor);
  }

  #dropLoad(): void {
    this.#loadRequest?.abort();
    this.#loading = this.#loadRequest = undefined;
  }

  /** A load that a later one replaces ends when that one does. */
  async #load(): Promise<void> {
    const { dealer } = this;
    if (!dealer) return;
    this.#dropLoad();
    const request = (this.#loadRequest = this.#ask((options) => dealer.load(options)));
    const unlessReplaced = (take: () => void): Promise<void> | void => {
      if (request !== this.#loadRequest) return this.#loading;
      this.#loading = this.#loadRequest = undefined;
      take();
    };
    await (this.#loading = request.table.then(
      (table) => unlessReplaced(() => this.#takeLoaded(table)),
      (error: HedgeError) => unlessReplaced(() => this.#fail('load', error)),
    ));
  }

  #takeLoaded(table: Table): void {
    const wasAdvancing = this.failure?.request === 'advance';
    const hasMoved = !this.ledger.isAt(table);
    if (hasMoved || !wasAdvancing) this.failure = undefined;
    const ledger = this.ledger.following(table);
    this.#host.save(ledger);
    this.#show(ledger);
    if (!wasAdvancing || !hasMoved || table.stage === 'idle') return;
    // The advance whose answer was lost had been played after all.
    this.#host.revealed();
    this.#host.ended(table);
  }

  /** `undefined` if no stage was played. */
  async #playStage(): Promise<Position | undefined> {
    const { stage } = this.ledger.table;
    const isDeal = nextStage(stage) === 'hole';
    if (isDeal && !(await this.#pauseForDeal())) return undefined;
    const table = await this.#advance();
    if (!table) return undefined;
    const ledger = this.ledger.following(table);
    this.#host.save(ledger);
    if (stage === 'river') {
      this.scene = { ...EMPTY_TABLE, roundId: table.roundId };
      await this.#host.gather();
    }
    if (isDeal) this.#lastDeal = performance.now();
    this.scene = table;
    await this.#host.play(() => {
      this.#show(ledger);
      this.#host.revealed();
    });
    return table;
  }

  /** False if the game left the page, or was disabled, while it waited. */
  async #pauseForDeal(): Promise<boolean> {
    const remaining = (): number => this.#lastDeal + this.#host.minRoundMs() - performance.now();
    let mayDeal = true;
    // Timers round their delay, and may fire a little early.
    while (mayDeal && remaining() > 0) {
      this.#setDelay('pausing');
      mayDeal = await new Promise((resolve) => {
        this.timers.after(
          Math.ceil(remaining()),
          () => resolve(true),
          () => resolve(false),
        );
      });
      this.#setDelay();
      mayDeal &&= !this.#host.isDisabled();
    }
    return mayDeal;
  }

  /** `undefined` if the dealer refused. */
  async #advance(): Promise<Table | undefined> {
    const { dealer, ledger } = this;
    if (!dealer) return undefined;
    const { roundId, stage } = ledger.table;
    const handCount = this.#host.handCount();
    const from = { roundId, stage, bets: combineBets(ledger.pending), handCount };
    let isForgotten = false;
    try {
      const table = await this.#ask((options) => dealer.advance(from, options)).table;
      isForgotten = table.stage === 'idle' && stage !== 'idle';
      checkProgress(ledger.table, table);
      this.failure = undefined;
      if (table.stage === 'hole') this.dealerSetsHands ||= table.hands.length !== handCount;
      return table;
    } catch (caught) {
      const error = caught as HedgeError;
      this.failure = undefined;
      // Repeating an advance to a dealer that no longer has the round would fail for ever.
      if (error.code !== 'refused') this.#fail(isForgotten ? 'load' : 'advance', error);
      ledger.takeBack(Infinity);
      this.#host.failed(error);
      await this.#load();
      return undefined;
    }
  }
}
