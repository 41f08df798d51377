import { HedgeError } from '../errors/hedge-error.js';
import { EMPTY_TABLE, isSamePosition } from '../game/position.js';
import { combineBets, totalStakeMinor } from '../game/price.js';
import { nextStage, type Bet, type Dealer, type Table } from '../game/table.js';
import { askDealer, type DealerRequest, type Reply } from './dealer-request.js';
import { EMPTY_LEDGER, takeAnswer, takeFirstAnswer, type LedgerChange } from './ledger.js';
import { isMidStage, nextPhase, type Phase, type PhaseEvents } from './phases.js';
import type { Presenter, RoundEvent, RoundRules } from './round-host.js';
import { Sleeper } from './sleeper.js';

/** Talks to the dealer, and moves through the phases of `phases.ts`. */
export class Round {
  phase: Phase = { name: 'no-dealer' };
  /** What has been revealed. */
  ledger = EMPTY_LEDGER;
  /** Whether the dealer has dealt some other number of hands than it was asked for. */
  dealerSetsHands = false;

  readonly #presenter: Presenter;
  readonly #rules: RoundRules;
  readonly #tell: (event: RoundEvent) => void;
  readonly #sleeper = new Sleeper();
  readonly #afterStage: (() => void)[] = [];
  #dealer: Dealer | undefined;
  /** The dealer whose table the ledger holds. */
  #answeredBy: Dealer | undefined;
  #running: Promise<void> | undefined;

  constructor(presenter: Presenter, rules: RoundRules, tell: (event: RoundEvent) => void) {
    this.#presenter = presenter;
    this.#rules = rules;
    this.#tell = tell;
  }

  /** From a call of `run` to the end of its stage, including any wait for a load. */
  get busy(): boolean {
    return this.#running !== undefined;
  }

  get dealer(): Dealer | undefined {
    return this.#dealer;
  }

  /** False until the present dealer has answered. */
  get hasTable(): boolean {
    return this.#dealer !== undefined && this.#dealer === this.#answeredBy;
  }

  /** Does it now, or when the stage under way has ended. */
  betweenStages(task: () => Promise<void> | void): Promise<void> {
    if (!isMidStage(this.phase)) return Promise.resolve(task());
    this.#sleeper.wake();
    return new Promise((resolve) => this.#afterStage.push(() => resolve(task())));
  }

  /** Starts from a given ledger, which is the dealer's own table if `isLoaded`. */
  restart(dealer: Dealer | undefined, change: LedgerChange, isLoaded: boolean): void {
    this.#abandonLoad();
    this.#dealer = dealer;
    this.#answeredBy = isLoaded ? dealer : undefined;
    this.dealerSetsHands = false;
    this.#move(dealer ? 'dealer-set' : 'dealer-removed');
    this.#show(change);
  }

  /** Asks for the dealer's table. A load that a later one replaces ends when that one does. */
  load(dealer = this.#dealer, isSilent = false): Promise<void> {
    if (!dealer) return Promise.resolve();
    this.#abandonLoad();
    this.#dealer = dealer;
    const request = this.#ask((options) => dealer.load(options));
    const done = request.reply.then((reply) => this.#takeLoad(request, reply));
    this.#move('load', { request, done, isSilent });
    this.#tell({ type: 'changed' });
    return done;
  }

  /** Plays the next stage, or repeats the request that failed. While busy it only waits. */
  run(leastMs: number): Promise<void> {
    if (this.#running || !this.#dealer) return this.#running ?? Promise.resolve();
    const running = (this.#running = this.#run(performance.now() + leastMs));
    this.#tell({ type: 'changed' });
    return running;
  }

  setPending(pending: readonly Bet[]): void {
    this.#commit({ ledger: { ...this.ledger, pending } });
  }

  /** For when the answer of one of the rules may have changed. */
  reviewWait(): void {
    this.#sleeper.wake();
  }

  /** Stops waiting for the dealer. It counts as a failure, though nobody is told. */
  abandonRequest(): void {
    if ('request' in this.phase) this.phase.request.abandon();
  }

  #move<Event extends keyof PhaseEvents>(event: Event, detail?: PhaseEvents[Event]): void {
    this.phase = nextPhase(this.phase, event, detail);
  }

  #show({ ledger, dropped }: LedgerChange): void {
    this.ledger = ledger;
    this.#tell({ type: 'changed' });
    if (dropped) this.#tell({ type: 'refused', refusal: dropped });
  }

  #commit(change: LedgerChange): void {
    this.#tell({ type: 'committed', ledger: change.ledger });
    this.#show(change);
  }

  #ask(send: Parameters<typeof askDealer>[0]): DealerRequest {
    return askDealer(send, () => {
      this.#move('slow');
      this.#tell({ type: 'changed' });
    });
  }

  #fail(reply: Exclude<Reply, { kind: 'table' }>): void {
    const fault = this.phase.name === 'loading' ? 'load-failed' : 'advance-failed';
    this.#move('failed');
    this.#tell({ type: 'changed' });
    if (reply.kind === 'abandoned') return;
    this.#tell({ type: 'failed', fault, error: reply.error });
    throw reply.error;
  }

  #abandonLoad(): void {
    if (this.phase.name !== 'loading') return;
    this.phase.request.abandon();
    this.#move('unchanged');
  }

  #takeLoad(request: DealerRequest, reply: Reply): Promise<void> | void {
    const { phase, ledger, hasTable } = this;
    if (phase.name !== 'loading') return;
    if (phase.request !== request) return phase.done;
    if (reply.kind !== 'table') return phase.isSilent ? this.#abandonLoad() : this.#fail(reply);

    const { table } = reply;
    const { ledger: next, dropped } = (hasTable ? takeAnswer : takeFirstAnswer)(ledger, table);
    const hasMoved = !isSamePosition(ledger.table, table);
    const wasAdvancing = phase.from.name === 'advance-failed';
    if (!hasTable && hasMoved) this.dealerSetsHands = false;
    this.#answeredBy = this.#dealer;
    // A lost advance may yet arrive, so its bets stay held until the table has moved.
    this.#move(wasAdvancing && !hasMoved && next.pending.length ? 'unchanged' : 'loaded');
    this.#commit({ ledger: next });
    const wasPlayed = hasTable && wasAdvancing && hasMoved && table.stage !== 'idle';
    if (wasPlayed) this.#tell({ type: 'revealed' });
    if (dropped) this.#tell({ type: 'refused', refusal: dropped });
    if (wasPlayed) this.#tell({ type: 'stage-ended', table });
  }

  async #run(endsAt: number): Promise<void> {
    let played: Table | undefined;
    try {
      // Listeners hear that it is busy before the dealer is asked, and may change the dealer.
      await Promise.resolve();
      played = await this.#playStage(endsAt);
    } finally {
      this.#running = undefined;
      this.#tell({ type: 'changed' });
      if (played) this.#tell({ type: 'stage-ended', table: played });
      for (const task of this.#afterStage.splice(0)) task();
    }
  }

  /** Gives the table that it played to, if any. */
  async #playStage(endsAt: number): Promise<Table | undefined> {
    if (this.phase.name === 'loading' && this.phase.isSilent) this.#abandonLoad();
    const isRetryOfLoad = this.phase.name !== 'loading' && !this.#canAdvance;
    if (isRetryOfLoad) await this.load();
    while (this.phase.name === 'loading') await this.phase.done;
    if (isRetryOfLoad || !this.#canAdvance) return undefined;

    const isDeal = nextStage(this.ledger.table.stage) === 'hole';
    if (isDeal && this.#rules.msUntilDeal() !== 0 && !(await this.#pauseForDeal()))
      return undefined;
    const table = await this.#advance();
    if (!table) return undefined;
    const change = takeAnswer(this.ledger, table);
    if (table.stage === 'idle') {
      this.#move('loaded');
      this.#commit(change);
      return undefined;
    }
    await this.#present(change, isDeal);
    await this.#sleeper.sleep(() => (this.#rules.isOnPage() ? endsAt - performance.now() : 0));
    this.#move('settled');
    return table;
  }

  get #canAdvance(): boolean {
    return this.hasTable && this.phase.name !== 'load-failed';
  }

  /** False if the deal was called off while it waited. */
  async #pauseForDeal(): Promise<boolean> {
    this.#move('pause');
    this.#tell({ type: 'changed' });
    await this.#sleeper.sleep(() => this.#rules.msUntilDeal() ?? 0);
    if (this.#rules.msUntilDeal() !== null) return true;
    this.#move('unchanged');
    return false;
  }

  /** Gives nothing if the dealer refused, or was not waited for. */
  async #advance(): Promise<Table | void> {
    const { table: from, pending } = this.ledger;
    const handCount = this.#rules.handCount();
    const advance = {
      roundId: from.roundId,
      stage: from.stage,
      bets: combineBets(pending),
      handCount,
    };
    const request = this.#ask((options) => this.#dealer!.advance(advance, options));
    this.#move('advance', { request });
    this.#tell({ type: 'changed' });

    const reply = await request.reply;
    if (reply.kind === 'error' && reply.error.code === 'refused') {
      const droppedMinor = totalStakeMinor(pending);
      const dealerMessage = reply.error.message;
      this.#move('refused');
      this.#commit({
        ledger: { ...this.ledger, pending: [] },
        dropped: { reason: 'dealer', table: from, droppedMinor, dealerMessage },
      });
      return this.load();
    }
    if (reply.kind !== 'table') return this.#fail(reply);
    const { table } = reply;
    if (isSamePosition(from, table)) {
      const message = `stage is ${table.stage}: expected the one after it.`;
      return this.#fail({ kind: 'error', error: new HedgeError('bad-table', message) });
    }
    if (table.stage === 'hole') this.dealerSetsHands ||= table.hands.length !== handCount;
    return table;
  }

  async #present({ ledger, dropped }: LedgerChange, isDeal: boolean): Promise<void> {
    const { table } = ledger;
    this.#tell({ type: 'committed', ledger });
    await this.#presenter.prepare();
    if (this.ledger.table.stage === 'river') {
      // In case the page is reloaded before the deal that follows.
      this.#tell({ type: 'dealt' });
      this.#move('gather', { ...EMPTY_TABLE, roundId: table.roundId });
      this.#tell({ type: 'changed' });
      await this.#presenter.gather();
      await this.#presenter.prepare();
    }
    if (isDeal) this.#tell({ type: 'dealt' });
    this.#move('show', table);
    this.#tell({ type: 'changed' });
    await this.#presenter.play(table, () => {
      this.#move('revealed');
      this.#show({ ledger });
      this.#tell({ type: 'revealed' });
      if (dropped) this.#tell({ type: 'refused', refusal: dropped });
    });
  }
}
