import { isSameJson } from '../data/same-json.js';
import { betAt, betRefusal } from '../game/bet-refusal.js';
import type { LocalDealer } from '../game/dealers/create-dealer.js';
import { DEFAULT_RTP, totalStakeMinor } from '../game/price.js';
import type { Bet } from '../game/table.js';
import { Listeners } from '../subscriptions/listeners.js';
import { ChipChoice, usableChips } from './chips.js';
import { DealClock } from './deal-clock.js';
import { DealerChoice } from './dealer-choice.js';
import { EMPTY_LEDGER } from './ledger.js';
import type { Notice, Refusal } from './notices.js';
import {
  acceptLocalOptions,
  DEFAULT_OPTIONS,
  isSameLocalOptions,
  type GameOptions,
  type LocalOptions,
} from './options.js';
import type { Presenter, RoundEvent } from './round-host.js';
import { Round } from './round.js';
import { takeSnapshot, type GameSnapshot } from './snapshot.js';
import type { StoreEvent } from './store-events.js';
import { TabStorage, type GetStorage } from './tab-storage.js';

/** A failure reaches subscribers as an event, so a request that nobody awaits may drop it. */
export const alreadyReported = (): void => {};

/** One game, with no DOM: options and requests go in; a frozen snapshot and events come out. */
export class GameStore {
  snapshot: GameSnapshot;

  readonly #events = new Listeners<[StoreEvent]>();
  readonly #round: Round;
  readonly #dealers: DealerChoice;
  readonly #clock: DealClock;
  readonly #chips = new ChipChoice((error) =>
    this.#events.notify({ type: 'bad-option', name: 'chips', error }),
  );
  #options = DEFAULT_OPTIONS;
  #localOptions: LocalOptions = {};
  #notice: Notice | null = null;
  #isOnPage = true;
  #toldState: GameSnapshot['state'];

  constructor(presenter: Presenter, getStorage: GetStorage) {
    const storage = new TabStorage(getStorage);
    const rules = {
      handCount: () => this.#nextHandCount,
      msUntilDeal: () => this.#msUntilDeal(),
      isOnPage: () => this.#isOnPage,
    };
    this.#round = new Round(presenter, rules, (event) => this.#onRound(event));
    this.#clock = new DealClock(storage);
    this.#dealers = new DealerChoice(this.#round, storage, (error) => {
      this.#notice = { kind: 'bad-save' };
      this.#publish({ type: 'failed', fault: 'bad-save', error });
    });
    this.snapshot = this.#takeSnapshot();
    this.#toldState = this.snapshot.state;
  }

  /** Returns the way to unsubscribe. */
  subscribe(listener: (event: StoreEvent) => void): () => void {
    return this.#events.add(listener);
  }

  /** Takes every option at once. A change of dealer, or of its rules, waits for the stage to end. */
  configure(options: GameOptions): void {
    const last = this.#options;
    this.#options = options;
    if (!isSameLocalOptions(options.local, last.local)) {
      const { accepted, errors } = acceptLocalOptions(options.local, this.#localOptions);
      if (!isSameLocalOptions(accepted, this.#localOptions)) this.#localOptions = accepted;
      for (const [name, error] of errors) this.#events.notify({ type: 'bad-option', name, error });
    }
    const { kind } = this.#dealers.wanted;
    if (this.#dealers.want(options, this.#localOptions)) {
      if (kind !== this.#dealers.wanted.kind) this.#notice = null;
      this.#round.betweenStages(() => this.#dealers.apply()).catch(alreadyReported);
    }
    this.#round.reviewWait();
    this.#publish();
  }

  /** Plays the next stage, which stays busy for at least `leastMs`. While busy it only waits. */
  run(leastMs = 0): Promise<void> {
    if (!this.#round.busy) {
      if (this.#options.disabled) return Promise.resolve();
      this.#notice = null;
      if (this.#dealers.takeNewerSave()) return Promise.resolve();
    }
    return this.#round.run(leastMs);
  }

  /** Places a bet, unless it is refused or `isAllowed`, which is asked last, says no. */
  bet(hand: number, stakeMinor: number, isAllowed?: (bet: Bet) => boolean): boolean {
    if (this.#refuses(hand, stakeMinor)) return false;
    const betNow = (): Bet => betAt(this.#round.ledger.table, hand, stakeMinor);
    // Whoever was asked may have run the stage, or placed a bet of its own.
    if (isAllowed && (!isAllowed(betNow()) || this.#refuses(hand, stakeMinor))) return false;
    const bet = betNow();
    this.#notice = null;
    this.#round.setPending([...this.#round.ledger.pending, bet]);
    this.#events.notify({ type: 'bet-placed', bet });
    return true;
  }

  undoBet(): void {
    this.#refund((_, index, bets) => index === bets.length - 1);
  }

  /** Refunds this stage's bets on one hand, or on all of them. */
  cancelBets(hand?: number): void {
    this.#refund((bet) => hand === undefined || bet.hand === hand);
  }

  chooseChip(chipMinor: number): void {
    this.#chips.choose(chipMinor);
    this.#clearNotice();
  }

  refill(): void {
    this.#catchUp();
    const { canRefill, chipsMinor, table } = this.snapshot;
    if (!canRefill) return;
    (this.#round.dealer as LocalDealer).refill(usableChips(chipsMinor, table)[0]);
    this.#notice = null;
    this.refresh().then(() => this.#events.notify({ type: 'refilled' }), alreadyReported);
  }

  /** Loads the dealer's table again, once any stage has ended. */
  refresh(): Promise<void> {
    return this.#round.betweenStages(() =>
      this.#dealers.takeNewerSave() ? undefined : this.#round.load(),
    );
  }

  /** The player is looking again, and may have played on elsewhere meanwhile. */
  cameIntoView(wasCached = false): void {
    void this.#round.betweenStages(() => {
      if (wasCached) this.#dealers.dropRemovedSave();
      this.#dealers.takeNewerSave();
    });
    if (!this.#round.ledger.pending.length) this.#loadInSilence();
  }

  /** Off the page nothing is waited for. Back on it, the game asks what became of a request. */
  setOnPage(isOnPage: boolean): void {
    if (isOnPage === this.#isOnPage) return;
    this.#isOnPage = isOnPage;
    this.#round.reviewWait();
    if (!isOnPage && this.#dealers.wanted.kind !== 'local') this.#round.abandonRequest();
    if (isOnPage && this.snapshot.activity === 'failed') this.#loadInSilence();
  }

  get #hostHandCount(): number {
    return this.#dealers.fixedHandCount || (this.#options.handCount ?? 0);
  }

  get #nextHandCount(): number {
    return this.#hostHandCount || (this.#options.fourHands ? 4 : 3);
  }

  #msUntilDeal(): number | null {
    const { minRoundMs, persist, disabled } = this.#options;
    if (this.#dealers.hasNewerSave) return null;
    const remainingMs = minRoundMs - this.#clock.msSinceDeal(persist);
    if (remainingMs <= 0) return 0;
    return disabled || !this.#isOnPage ? null : remainingMs;
  }

  #loadInSilence(): void {
    const { busy, phase } = this.#round;
    if (this.#dealers.wanted.kind !== 'host' || busy || phase.name === 'loading') return;
    void this.#round.load(undefined, true);
  }

  /** So that a page never acts on, or writes over, a table that another has played on from. */
  #catchUp(): boolean {
    return !this.#round.busy && this.#dealers.takeNewerSave();
  }

  #refuses(hand: number, stakeMinor: number): boolean {
    const hasMovedOn = this.#catchUp();
    const { hold, table } = this.snapshot;
    const reason = hold ?? (hasMovedOn ? 'moved-on' : betRefusal(table, hand, stakeMinor));
    if (reason) this.#refuse({ reason, table });
    return reason !== null;
  }

  #clearNotice(event?: StoreEvent): void {
    this.#notice = null;
    this.#publish(event);
  }

  #refuse(refusal: Refusal): void {
    this.#notice = { kind: 'refusal', ...refusal };
    this.#publish({ type: 'refused', refusal });
  }

  #refund(isRefunded: (bet: Bet, index: number, bets: readonly Bet[]) => boolean): void {
    this.#catchUp();
    const { refundable } = this.snapshot;
    const stakeMinor = totalStakeMinor(refundable.filter(isRefunded));
    if (!stakeMinor) return;
    this.#notice = null;
    this.#round.setPending(refundable.filter((...bet) => !isRefunded(...bet)));
    this.#events.notify({ type: 'bets-returned', stakeMinor });
  }

  #onRound(event: RoundEvent): void {
    const { minRoundMs, persist } = this.#options;
    if (event.type === 'changed') this.#publish();
    else if (event.type === 'committed') this.#dealers.save(event.ledger);
    else if (event.type === 'dealt') this.#clock.markDeal(minRoundMs ? persist : null);
    else if (event.type === 'refused') this.#refuse(event.refusal);
    else if (event.type === 'failed') this.#onFailure(event);
    else if (event.type === 'revealed') this.#clearNotice({ type: 'revealed' });
    else this.#events.notify(event);
  }

  /** A dealer that refuses to load has words for the player, like one that refuses a bet. */
  #onFailure(event: RoundEvent & { type: 'failed' }): void {
    const { error } = event;
    if (error.code !== 'refused') return this.#events.notify(event);
    this.#refuse({ reason: 'dealer', table: this.snapshot.table, dealerMessage: error.message });
  }

  #takeSnapshot(): GameSnapshot {
    const { ledger } = this.#round;
    const givenRtp = this.#localOptions.rtp ?? null;
    const inputs = {
      options: this.#options,
      hostHandCount: this.#hostHandCount,
      nextHandCount: this.#nextHandCount,
      rtp:
        (givenRtp as number | null) ?? (this.#dealers.wanted.kind === 'local' ? DEFAULT_RTP : null),
      chips: this.#chips.offer(
        this.#options.chips,
        ledger === EMPTY_LEDGER ? undefined : ledger.table,
      ),
      notice: this.#notice,
    };
    return takeSnapshot(this.#round, inputs, this.snapshot);
  }

  #publish(event?: StoreEvent): void {
    const { state } = (this.snapshot = this.#takeSnapshot());
    this.#events.notify({ type: 'changed' });
    // A host that passes a fresh dealer at each change of state would otherwise never stop.
    const isBetweenDealers = !this.#round.hasTable && this.#round.phase.name === 'loading';
    if (!isBetweenDealers && !isSameJson(state, this.#toldState)) {
      this.#toldState = state;
      this.#events.notify({ type: 'state-changed', state });
    }
    if (event) this.#events.notify(event);
  }
}
