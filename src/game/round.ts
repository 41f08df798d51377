import type { HedgeError } from '../input/hedge-error.js';
import { DEFAULT_CURRENCY } from './money.js';
import { Ledger } from './round-ledger.js';
import { ask, checkProgress } from './round-requests.js';
import { Timers } from './round-timers.js';
import { nextStage, type Dealer, type Position, type Table } from './table.js';

/**
 * `waiting` is for a dealer that is slow or not yet given, and `pausing` for the least time between
 * deals. `failed` lasts until a retry succeeds.
 */
export type Activity = 'ready' | 'playing' | 'pausing' | 'waiting' | 'failed';

/** A request that is waiting for a retry. */
export interface Failure {
  readonly request: 'load' | 'advance';
  readonly error: HedgeError;
}

/** A dealer, and the ledger to start from if it does not carry on from the last. */
export type Seating = (ledger: Ledger) => { dealer: Dealer; ledger?: Ledger };

/** Whoever shows the round. */
export interface RoundHost {
  handCount(): number;
  minRoundMs(): number;
  changed(): void;
  /** What a reload must find. During a stage it is ahead of what is shown. */
  save(ledger: Ledger): void;
  /** Clears the cards away. */
  gather(): Promise<void>;
  /** Plays the scene, calling `reveal` once its cards have been seen. */
  play(reveal: () => void): Promise<void>;
  ended(position: Position): void;
  failed(error: HedgeError): void;
}

export const EMPTY_TABLE: Table = {
  roundId: 0,
  stage: 'idle',
  board: [],
  hands: [],
  bets: [],
  balanceMinor: 0,
  winMinor: 0,
  currency: DEFAULT_CURRENCY,
  minBetMinor: 0,
  maxBetMinor: 0,
};

/** The round's state machine. Loads and stages take turns, so no two requests overlap. */
export class Round {
  readonly timers = new Timers();
  /** What has been revealed. */
  ledger = new Ledger(EMPTY_TABLE);
  /** What is being played towards. */
  scene: Position = EMPTY_TABLE;
  dealer: Dealer | undefined;
  failure: Failure | undefined;
  /** Whether the dealer has dealt some other number of hands than it was asked for. */
  dealerSetsHands = false;

  readonly #host: RoundHost;
  #queue: Promise<unknown> = Promise.resolve();
  #running: Promise<void> | undefined;
  #isSeated = false;
  #delay: 'waiting' | 'pausing' | undefined;
  #lastDeal = -Infinity;

  constructor(host: RoundHost) {
    this.#host = host;
  }

  get busy(): boolean {
    return this.#running !== undefined;
  }

  get activity(): Activity {
    if (!this.#isSeated) return 'waiting';
    return this.#delay ?? (this.busy ? 'playing' : this.failure ? 'failed' : 'ready');
  }

  /** Why no bet may be placed or taken back just now. */
  get hold(): 'busy' | 'frozen' | null {
    return this.busy ? 'busy' : this.failure || !this.#isSeated ? 'frozen' : null;
  }

  /** Changes dealer once any stage has ended, and loads its table. With none, the round waits. */
  seat(seating: Seating | undefined): Promise<void> {
    this.#isSeated = seating !== undefined;
    return this.#inTurn(async () => {
      const { dealer, ledger = this.ledger } = seating?.(this.ledger) ?? {};
      this.dealer = dealer;
      this.dealerSetsHands = false;
      if (dealer) return this.#load(ledger);
      this.failure = undefined;
      this.#show(new Ledger(EMPTY_TABLE));
    });
  }

  refresh(): Promise<void> {
    return this.#inTurn(() => this.#load(this.ledger));
  }

  /** Plays the next stage, or repeats the request that failed. While busy it only waits. */
  run(): Promise<void> {
    if (this.#running || !this.#isSeated) return this.#running ?? Promise.resolve();
    const retried = this.failure;
    const running = this.#inTurn(async () => {
      let played: Position | undefined;
      try {
        if (this.failure && this.failure !== retried) throw this.failure.error;
        if (this.failure?.request === 'load') await this.#load(this.ledger);
        else played = await this.#playStage();
      } finally {
        this.#running = undefined;
        this.#host.changed();
      }
      if (played) this.#host.ended(played);
    });
    this.#running = running;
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

  #inTurn(task: () => Promise<void>): Promise<void> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  #setDelay(delay?: 'waiting' | 'pausing'): void {
    this.#delay = delay;
    this.#host.changed();
  }

  async #ask(request: Parameters<typeof ask>[0]): Promise<Table> {
    try {
      return await ask(request, this.timers, () => this.#setDelay('waiting'));
    } finally {
      this.#delay = undefined;
    }
  }

  #fail(request: 'load' | 'advance', error: HedgeError): never {
    // Until an advance is answered, its bets may or may not have been taken.
    this.failure = { request: this.failure?.request === 'advance' ? 'advance' : request, error };
    this.#host.changed();
    this.#host.failed(error);
    throw error;
  }

  #show(ledger: Ledger): void {
    this.ledger = ledger;
    this.scene = ledger.table;
    this.#host.changed();
  }

  async #load(from: Ledger): Promise<void> {
    const { dealer } = this;
    if (!dealer) return;
    const table = await this.#ask((options) => dealer.load(options)).catch((error: HedgeError) =>
      this.#fail('load', error),
    );
    if (this.failure?.request === 'load' || !from.isAt(table)) this.failure = undefined;
    const ledger = from.following(table);
    this.#host.save(ledger);
    this.#show(ledger);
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
    await this.#host.play(() => this.#show(ledger));
    return table;
  }

  /** False if the game left the page while it waited. */
  async #pauseForDeal(): Promise<boolean> {
    const remaining = (): number => this.#lastDeal + this.#host.minRoundMs() - performance.now();
    let isPresent = true;
    // Timers round their delay, and may fire a little early.
    while (isPresent && remaining() > 0) {
      this.#setDelay('pausing');
      isPresent = await new Promise((resolve) => {
        this.timers.after(
          Math.ceil(remaining()),
          () => resolve(true),
          () => resolve(false),
        );
      });
      this.#setDelay();
    }
    return isPresent;
  }

  /** `undefined` if the dealer refused. */
  async #advance(): Promise<Table | undefined> {
    const { dealer, ledger } = this;
    if (!dealer) return undefined;
    const { roundId, stage } = ledger.table;
    const handCount = this.#host.handCount();
    const from = { roundId, stage, bets: ledger.pending.map((bet) => ({ ...bet })), handCount };
    let isForgotten = false;
    try {
      const table = await this.#ask((options) => dealer.advance(from, options));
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
      await this.#load(ledger);
      return undefined;
    }
  }
}
