import { isSameFields, isSameJson } from '../data/same-json.js';
import { DEFAULT_RTP } from '../game/price.js';
import type { GameState } from '../game/table.js';
import { Listeners } from '../subscriptions/listeners.js';
import { ChipChoice } from './chips.js';
import { DealChecker } from './deal-checker.js';
import { DealClock } from './deal-clock.js';
import { DealerChoice } from './dealer-choice.js';
import { ignoreReportedError } from './dealer-request.js';
import { EMPTY_LEDGER, shownTable, type Ledger } from './ledger.js';
import { hasNewTerms, noticeAfter, type Notice } from './notices.js';
import {
  acceptLocalOptions,
  DEFAULT_OPTIONS,
  isSameLocalOptions,
  type GameOptions,
  type LocalOptions,
} from './options.js';
import type { RequestContext } from './request-context.js';
import {
  REQUEST_HANDLERS,
  type RequestDetails,
  type RequestName,
  type RequestResult,
  type RequestTarget,
} from './requests.js';
import { SentSeeds } from './sent-seeds.js';
import { takeSnapshot, type GameSnapshot } from './snapshot.js';
import { StageDriver } from './stage-driver.js';
import { hasTable, StateMachine } from './state-machine.js';
import type { StoreEvent } from './store-events.js';
import type { StoreHost } from './store-host.js';
import { TabStorage } from './tab-storage.js';

/** A subscriber is called once for each change, with the new snapshot and what happened. */
export type Subscriber = (snapshot: GameSnapshot, events: readonly StoreEvent[]) => void;

/**
 * Holds one game, and uses no DOM. Options go in through `configure`, and requests through
 * `request`. A frozen snapshot and events come out through `subscribe`.
 */
export class GameStore implements RequestTarget {
  readonly #subscribers = new Listeners<Parameters<Subscriber>>();
  readonly #chips: ChipChoice;
  readonly #machine: StateMachine;
  readonly #stages: StageDriver;
  readonly #dealers: DealerChoice;
  readonly #dealClock: DealClock;
  readonly #dealChecker: DealChecker;
  readonly #requestContext: RequestContext;
  #options = DEFAULT_OPTIONS;
  /** The local dealer's options, after validation. */
  #localOptions: LocalOptions = {};
  #notice: Notice | null = null;
  #isOnPage = true;
  #snapshot: GameSnapshot;
  /** The state in the last `state-changed` event. */
  #lastReportedState: GameState;

  constructor(host: StoreHost) {
    const storage = new TabStorage(host.getStorage);
    const save = (ledger: Ledger): void => this.#dealers.save(ledger);
    const report = (event: StoreEvent): void => this.#publish([event]);
    this.#chips = new ChipChoice(storage);
    this.#dealClock = new DealClock(storage);
    this.#dealChecker = new DealChecker(new SentSeeds(new TabStorage(host.getSharedStorage)));
    this.#machine = new StateMachine({ onUpdate: (events) => this.#publish(events), save });
    this.#dealers = new DealerChoice(this.#machine, storage, (error) =>
      report({ type: 'failed', fault: 'bad-save', error }),
    );
    this.#stages = new StageDriver(this.#machine, host.presenter, {
      handCount: () => this.#nextHandCount,
      msUntilDeal: () => this.#msUntilDeal(),
      isOnPage: () => this.#isOnPage,
      recordDeal: () => this.#recordDeal(),
      sendAdvance: (...request) => this.#dealChecker.send(...request),
      save,
    });
    this.#requestContext = {
      host,
      machine: this.#machine,
      stages: this.#stages,
      dealers: this.#dealers,
      chips: this.#chips,
      options: () => this.#options,
      snapshot: () => this.#snapshot,
      clearNotice: () => (this.#notice = null),
      report,
    };
    this.#snapshot = this.#takeSnapshot();
    this.#lastReportedState = this.#snapshot.state;
  }

  get snapshot(): GameSnapshot {
    return this.#snapshot;
  }

  /** Returns a function that unsubscribes. */
  subscribe(subscriber: Subscriber): () => void {
    return this.#subscribers.add(subscriber);
  }

  /** Sets all the options. A new dealer, or new rules for it, take effect between stages. */
  configure(options: GameOptions): void {
    const last = this.#options;
    this.#options = options;
    const errors = isSameLocalOptions(options.local, last.local) ? [] : this.#readLocalOptions();
    const lastKind = this.#dealers.wanted.kind;
    if (this.#dealers.choose(options, this.#localOptions)) {
      if (lastKind !== this.#dealers.wanted.kind) this.#notice = null;
      this.#stages.betweenStages(() => this.#dealers.apply()).catch(ignoreReportedError);
    }
    this.#stages.recalculateWait();
    this.#publish(errors);
  }

  /** Carries out a request. `requests.ts` lists them all. */
  request<Name extends RequestName>(
    name: Name,
    ...details: RequestDetails<Name>
  ): RequestResult<Name> {
    // TypeScript cannot match a handler to its details here, but callers are checked.
    const handler = REQUEST_HANDLERS[name] as (...args: unknown[]) => RequestResult<Name>;
    const result = handler(this.#requestContext, ...details);
    this.#publish();
    return result;
  }

  /** Call this when the page becomes visible again. The player may have played in another tab. */
  pageShown({ fromCache = false } = {}): void {
    this.#stages
      .betweenStages(() => {
        if (fromCache) this.#dealers.restartIfSaveRemoved();
        this.#dealers.loadNewerSave();
      })
      .catch(ignoreReportedError);
    if (this.#machine.state.ledger.pending.length === 0) this.#loadSilently();
  }

  /**
   * Call this when the game is added to the page or removed from it. A removed game stops waiting
   * for its dealer. When the game is added again, it loads the table to learn how the interrupted
   * request ended.
   */
  setOnPage(isOnPage: boolean): void {
    if (isOnPage === this.#isOnPage) return;
    this.#isOnPage = isOnPage;
    this.#stages.recalculateWait();
    if (!isOnPage && this.#dealers.wanted.kind !== 'local') this.#machine.abandonRequest();
    if (isOnPage && this.#snapshot.activity === 'failed') this.#loadSilently();
  }

  /** The number of hands that the host page has fixed, or 0. */
  get #hostHandCount(): number {
    return this.#dealers.fixedHandCount || (this.#options.handCount ?? 0);
  }

  get #nextHandCount(): number {
    const { fourHands, hasFourthSeat } = this.#options;
    return this.#hostHandCount || (fourHands && hasFourthSeat ? 4 : 3);
  }

  /** Accepts the valid options for the local dealer, and returns an event for each invalid one. */
  #readLocalOptions(): StoreEvent[] {
    const { accepted, errors } = acceptLocalOptions(this.#options.local, this.#localOptions);
    if (!isSameLocalOptions(accepted, this.#localOptions)) this.#localOptions = accepted;
    return [...errors].map(([name, error]) => ({ type: 'bad-option', name, error }));
  }

  #recordDeal(): void {
    const { minRoundMs, persist } = this.#options;
    this.#dealClock.recordDeal(minRoundMs ? persist : null);
  }

  #msUntilDeal(): number | null {
    const { minRoundMs, persist, disabled } = this.#options;
    if (this.#dealers.hasNewerSave) return null;
    const remainingMs = minRoundMs - this.#dealClock.msSinceDeal(persist);
    if (remainingMs <= 0) return 0;
    return disabled || !this.#isOnPage ? null : remainingMs;
  }

  #loadSilently(): void {
    const { busy, phase } = this.#machine.state;
    if (this.#dealers.wanted.kind !== 'host' || busy || phase.name === 'loading') return;
    void this.#machine.load({ isSilent: true });
  }

  #takeSnapshot(): GameSnapshot {
    const { state } = this.#machine;
    const table = state.ledger === EMPTY_LEDGER ? undefined : state.ledger.table;
    const defaultRtp = this.#dealers.wanted.kind === 'local' ? DEFAULT_RTP : null;
    const inputs = {
      options: this.#options,
      hostHandCount: this.#hostHandCount,
      nextHandCount: this.#nextHandCount,
      earliestDealAt: this.#dealClock.dealtAtDate + this.#options.minRoundMs,
      rtp: (this.#localOptions.rtp as number | null | undefined) ?? defaultRtp,
      chips: this.#chips.offer(this.#options, table),
      notice: this.#notice,
      dealChecker: this.#dealChecker,
    };
    return takeSnapshot(state, inputs, this.#snapshot);
  }

  /**
   * Removes a refusal notice when the balance or the limits change between stages. After a dealer
   * refuses bets, the game loads the table again. That load is part of the stage, so it does not
   * remove the dealer's refusal.
   */
  #clearOutdatedRefusal(): void {
    const last = this.#snapshot;
    const { state } = this.#machine;
    if (this.#notice?.kind !== 'refusal' || last.state.busy) return;
    if (!last.hasTable || !hasTable(state)) return;
    if (hasNewTerms(last.table, shownTable(state.ledger))) this.#notice = null;
  }

  /** Calls the subscribers if anything has changed or happened. Nothing else calls them. */
  #publish(reported: readonly StoreEvent[] = []): void {
    const events = [...reported, ...this.#checkDeal()];
    this.#clearOutdatedRefusal();
    this.#notice = events.reduce(noticeAfter, this.#notice);
    const snapshot = this.#takeSnapshot();
    const allEvents = [...this.#chips.takeErrors(), ...this.#stateChange(snapshot), ...events];
    if (allEvents.length === 0 && isSameFields(snapshot, this.#snapshot)) return;
    this.#snapshot = snapshot;
    this.#subscribers.notify(snapshot, allEvents);
  }

  /** Returns a `failed` event if the table that is now shown breaks its dealer's commitment. */
  #checkDeal(): StoreEvent[] {
    const { ledger, ledgerDealer } = this.#machine.state;
    const error = this.#dealChecker.see(ledger.table, ledgerDealer);
    return error ? [{ type: 'failed', fault: 'bad-proof', error }] : [];
  }

  /** Returns a `state-changed` event if the public state differs from the last one reported. */
  #stateChange({ state }: GameSnapshot): StoreEvent[] {
    // Nothing is reported while a new dealer loads. Otherwise a page that passes a new dealer object
    // after every state change would loop for ever.
    const machineState = this.#machine.state;
    const isChangingDealer = !hasTable(machineState) && machineState.phase.name === 'loading';
    const last = this.#lastReportedState;
    if (isChangingDealer || state === last || isSameJson(state, last)) return [];
    this.#lastReportedState = state;
    return [{ type: 'state-changed', state }];
  }
}
