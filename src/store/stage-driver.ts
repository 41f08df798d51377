import { HedgeError } from '../errors/hedge-error.js';
import { betListsFor } from '../game/bets.js';
import { EMPTY_TABLE, isSamePosition } from '../game/position.js';
import { combineBets, totalStakeMinor } from '../game/price.js';
import { nextStage, type Advance, type Dealer, type Table } from '../game/table.js';
import { AdjustableTimer } from './adjustable-timer.js';
import { applyAnswer, withPaidCashOut, type Ledger, type LedgerChange } from './ledger.js';
import { isMidStage } from './phases.js';
import { hasTable, type StateMachine } from './state-machine.js';
import { betsTakenEvents, cashOutEvents, refusalEvents, type StoreEvent } from './store-events.js';
import type { Presenter } from './store-host.js';

/**
 * What a `StageDriver` needs from its store. The driver calls these functions each time it needs a
 * value, because the values can change during a stage.
 */
export interface StageCallbacks {
  /** Returns the number of hands to ask the dealer for. */
  handCount(): number;
  /** Returns the time until the next deal may start, or `null` if it may not start at all. */
  msUntilDeal(): number | null;
  /** Returns false after the game has been removed from the page. */
  isOnPage(): boolean;
  /** Saves the current time as the time of the deal, for `min-round-duration`. */
  recordDeal(): void;
  /** Calls the dealer's `advance`, with a client seed if the dealer commits to its deals. */
  sendAdvance(dealer: Dealer, advance: Advance, options: { signal: AbortSignal }): Promise<Table>;
  /** Saves a ledger whose cards the player has not seen yet. */
  save(ledger: Ledger): void;
}

/** An offer that the player has accepted, and the table on which they saw it. */
interface AcceptedOffer {
  readonly amountMinor: number;
  readonly table: Table;
}

/**
 * Plays one stage at a time: it sends the bets to the dealer, and then animates the table that the
 * dealer returns.
 */
export class StageDriver {
  readonly #machine: StateMachine;
  readonly #presenter: Presenter;
  readonly #callbacks: StageCallbacks;
  readonly #timer = new AdjustableTimer();
  readonly #tasksAfterStage: (() => void)[] = [];
  #running: Promise<void> = Promise.resolve();

  constructor(machine: StateMachine, presenter: Presenter, callbacks: StageCallbacks) {
    this.#machine = machine;
    this.#presenter = presenter;
    this.#callbacks = callbacks;
  }

  /**
   * Plays the next stage, or repeats the request that failed. The game stays busy for at least
   * `minDurationMs`. If a stage is already playing, this only returns that stage's promise.
   * `offerMinor` is the cash-out offer to accept first, if any.
   */
  run(minDurationMs: number, offerMinor = 0): Promise<void> {
    const { busy, dealer, ledger } = this.#machine.state;
    if (busy) return this.#running;
    if (!dealer) return Promise.resolve();
    const amountMinor = offerMinor || ledger.acceptedOfferMinor;
    const offer = amountMinor ? { amountMinor, table: ledger.table } : undefined;
    this.#running = this.#run(performance.now() + minDurationMs, offer);
    this.#machine.update({ busy: true });
    return this.#running;
  }

  /** Runs a task now, or at the end of the stage if one is playing. */
  betweenStages(task: () => Promise<void> | void): Promise<void> {
    if (!isMidStage(this.#machine.state.phase)) return Promise.resolve(task());
    this.recalculateWait();
    return new Promise((resolve) => this.#tasksAfterStage.push(() => resolve(task())));
  }

  /** Call this when `msUntilDeal` or `isOnPage` may return a different value. */
  recalculateWait(): void {
    this.#timer.recalculate();
  }

  async #run(earliestEnd: number, offer?: AcceptedOffer): Promise<void> {
    let table: Table | undefined;
    try {
      // Wait for one microtask, so that `run` can first notify listeners that the game is busy. If
      // a listener then sets another dealer, the request goes to that dealer.
      await Promise.resolve();
      table = await this.#playStage(earliestEnd, offer);
    } finally {
      const events: StoreEvent[] = table ? [{ type: 'stage-ended', table }] : [];
      this.#machine.update({ busy: false }, ...events);
      for (const task of this.#tasksAfterStage.splice(0)) task();
    }
  }

  /** Returns the table at the end of the stage, or `undefined` if no stage was played. */
  async #playStage(earliestEnd: number, offer?: AcceptedOffer): Promise<Table | undefined> {
    const machine = this.#machine;
    const { phase } = machine.state;
    if (phase.name === 'loading' && phase.isSilent) machine.cancelLoad();
    const isRetryOfLoad = machine.state.phase.name !== 'loading' && !this.#canAdvance;
    if (isRetryOfLoad) await machine.load();
    while (machine.state.phase.name === 'loading') await machine.state.phase.done;
    if (isRetryOfLoad || !this.#canAdvance) return undefined;
    if (offer && !this.#confirmOffer(offer)) return undefined;

    const isDeal = nextStage(machine.state.ledger.table.stage) === 'hole';
    if (isDeal && this.#callbacks.msUntilDeal() !== 0) {
      const mayDeal = await this.#pauseBeforeDeal();
      if (!mayDeal) return undefined;
    }

    const table = await this.#advance(offer?.amountMinor);
    if (!table) return undefined;
    const change = applyAnswer(machine.state.ledger, table);
    if (table.stage === 'idle') {
      // The dealer has no record of the round, for example after a server restart. There is no
      // stage to animate.
      const { ledger, dropped } = change;
      const loaded = machine.phaseAfter('loaded');
      machine.saveAndUpdate({ phase: loaded, ledger }, ...refusalEvents(dropped));
      return undefined;
    }

    await this.#present(change, isDeal);
    await this.#timer.wait(() =>
      this.#callbacks.isOnPage() ? earliestEnd - performance.now() : 0,
    );
    machine.update({ phase: machine.phaseAfter('settled') });
    return table;
  }

  get #canAdvance(): boolean {
    const { state } = this.#machine;
    return hasTable(state) && state.phase.name !== 'load-failed';
  }

  /**
   * The game may have loaded a newer table after the player accepted the offer. If it changed the
   * offer, this tells the player and returns false, so that no card is dealt while their bets are
   * still open.
   */
  #confirmOffer(offer: AcceptedOffer): boolean {
    const { table } = this.#machine.state.ledger;
    const hasMoved = !isSamePosition(offer.table, table);
    if (!hasMoved && table.cashOutMinor === offer.amountMinor) return true;
    const reason = hasMoved ? 'moved-on' : 'offer-changed';
    this.#machine.update({}, { type: 'refused', refusal: { reason, table } });
    return false;
  }

  /** Waits for `min-round-duration`. Returns false if the deal was cancelled during the wait. */
  async #pauseBeforeDeal(): Promise<boolean> {
    const machine = this.#machine;
    machine.update({ phase: machine.phaseAfter('pause') });
    await this.#timer.wait(() => this.#callbacks.msUntilDeal() ?? 0);
    if (this.#callbacks.msUntilDeal() !== null) return true;
    machine.update({ phase: machine.phaseAfter('unchanged') });
    return false;
  }

  /**
   * Sends the pending bets to the dealer, and returns the dealer's next table. Returns nothing if
   * the dealer refused the bets, or if the game was removed from the page and stopped waiting.
   */
  async #advance(acceptedOfferMinor = 0): Promise<Table | void> {
    const machine = this.#machine;
    const { dealer, ledger } = machine.state;
    const from = ledger.table;
    const handCount = this.#callbacks.handCount();
    const advance: Advance = {
      roundId: from.roundId,
      stage: from.stage,
      ...betListsFor(from, combineBets(ledger.pending)),
      ...(acceptedOfferMinor > 0 && { cashOutMinor: acceptedOfferMinor }),
      handCount,
    };
    const request = machine.ask((options) =>
      this.#callbacks.sendAdvance(dealer!, advance, options),
    );
    machine.update({
      phase: machine.phaseAfter('advance', { request }),
      ledger: { ...machine.state.ledger, acceptedOfferMinor },
    });

    const reply = await request.reply;
    if (reply.kind === 'error' && reply.error.code === 'refused') {
      return this.#refundRefusedBets(reply.error.message);
    }
    if (reply.kind !== 'table') return machine.fail(reply);
    const { table } = reply;
    if (isSamePosition(from, table)) {
      const message = `stage is ${table.stage}: expected the one after it.`;
      return machine.fail({ kind: 'error', error: new HedgeError('bad-table', message) });
    }
    if (table.stage === 'hole' && table.hands.length !== handCount) {
      machine.update({ dealerSetsHands: true });
    }
    return table;
  }

  /**
   * Refunds the pending bets, and then loads the table again. The dealer may have refused the bets
   * because the balance or a limit has changed, and the player needs to see the new values.
   */
  #refundRefusedBets(dealerMessage: string): Promise<void> {
    const machine = this.#machine;
    const { ledger } = machine.state;
    const droppedMinor = totalStakeMinor(ledger.pending);
    machine.saveAndUpdate(
      {
        phase: machine.phaseAfter('refused'),
        ledger: { ...ledger, pending: [], acceptedOfferMinor: 0 },
      },
      {
        type: 'refused',
        refusal: { reason: 'dealer', table: ledger.table, droppedMinor, dealerMessage },
      },
    );
    return machine.load();
  }

  /**
   * Animates the dealer's new table. The table is saved at once, but `state` changes only when the
   * player has seen the cards. A cash out reveals nothing about the cards, so it is shown at once.
   */
  async #present(change: LedgerChange, isDeal: boolean): Promise<void> {
    const machine = this.#machine;
    const { ledger, dropped, paidOfferMinor } = change;
    const { table } = ledger;
    this.#callbacks.save(ledger);
    const before = machine.state.ledger;
    machine.update(
      { ledger: paidOfferMinor ? withPaidCashOut(before, paidOfferMinor) : before },
      ...betsTakenEvents(before, table),
      ...cashOutEvents(change),
    );
    await this.#presenter.prepare();
    if (machine.state.ledger.table.stage === 'river') {
      // Save the time of the deal now, and again below. `min-round-duration` then still applies if
      // the page is reloaded while the old cards are being cleared away.
      this.#callbacks.recordDeal();
      const emptyScene = { ...EMPTY_TABLE, roundId: table.roundId };
      machine.update({ phase: machine.phaseAfter('gather', emptyScene) });
      await this.#presenter.gather();
      await this.#presenter.prepare();
    }
    if (isDeal) this.#callbacks.recordDeal();
    machine.update({ phase: machine.phaseAfter('show', table) });
    await this.#presenter.play(table, () => {
      const phase = machine.phaseAfter('revealed');
      machine.update({ phase, ledger }, { type: 'revealed' }, ...refusalEvents(dropped));
    });
  }
}
