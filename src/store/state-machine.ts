import { isSamePosition } from '../game/position.js';
import type { Dealer } from '../game/table.js';
import { askDealer, type DealerRequest, type Reply, type SendToDealer } from './dealer-request.js';
import {
  EMPTY_LEDGER,
  applyAnswer,
  applyFirstAnswer,
  type Ledger,
  type LedgerChange,
} from './ledger.js';
import { nextPhase, type Phase, type PhaseEvents } from './phases.js';
import { betsTakenEvents, cashOutEvents, refusalEvents, type StoreEvent } from './store-events.js';

/** The state of play. Each change replaces the whole object. */
export interface MachineState {
  readonly phase: Phase;
  /** What has been revealed to the player, and the bets that have not been sent yet. */
  readonly ledger: Ledger;
  readonly dealer: Dealer | undefined;
  /** The dealer whose table is in the ledger. It differs from `dealer` while a new one loads. */
  readonly ledgerDealer: Dealer | undefined;
  /** True from a request to run until the end of that stage, including any wait for a load. */
  readonly busy: boolean;
  /** True if the dealer has dealt a different number of hands than the game asked for. */
  readonly dealerSetsHands: boolean;
}

export interface MachineCallbacks {
  /** Called once after each update, with the events that belong to it. */
  onUpdate(events: readonly StoreEvent[]): void;
  /** Saves the ledger, so that the game can restore it after the page is reloaded. */
  save(ledger: Ledger): void;
}

/** Returns false until the current dealer has returned a table. */
export const hasTable = ({ dealer, ledgerDealer }: MachineState): boolean =>
  dealer !== undefined && dealer === ledgerDealer;

/**
 * Holds the state of play, and loads the dealer's table into it. `StageDriver` moves it through
 * the phases of a stage. Every change goes through `update`.
 */
export class StateMachine {
  readonly #callbacks: MachineCallbacks;
  #state: MachineState = {
    phase: { name: 'no-dealer' },
    ledger: EMPTY_LEDGER,
    dealer: undefined,
    ledgerDealer: undefined,
    busy: false,
    dealerSetsHands: false,
  };

  constructor(callbacks: MachineCallbacks) {
    this.#callbacks = callbacks;
  }

  get state(): MachineState {
    return this.#state;
  }

  /** Applies all the changes at once, so that no subscriber sees only some of them. */
  update(changes: Partial<MachineState>, ...events: StoreEvent[]): void {
    this.#state = { ...this.#state, ...changes };
    this.#callbacks.onUpdate(events);
  }

  /** Works like `update`, but saves the new ledger first. */
  saveAndUpdate(
    changes: Partial<MachineState> & { ledger: Ledger },
    ...events: StoreEvent[]
  ): void {
    this.#callbacks.save(changes.ledger);
    this.update(changes, ...events);
  }

  /** Returns the phase that an event leads to from the current phase. It changes nothing. */
  phaseAfter<Event extends keyof PhaseEvents>(event: Event, detail?: PhaseEvents[Event]): Phase {
    return nextPhase(this.#state.phase, event, detail);
  }

  /** Switches to another dealer. Pass `isLoaded` if the ledger already holds that dealer's table. */
  restart(dealer: Dealer | undefined, { ledger, dropped }: LedgerChange, isLoaded: boolean): void {
    const phase = nextPhase(this.#abandonLoad(), dealer ? 'dealer-set' : 'dealer-removed');
    const ledgerDealer = isLoaded ? dealer : undefined;
    this.update(
      { phase, ledger, dealer, ledgerDealer, dealerSetsHands: false },
      ...refusalEvents(dropped),
    );
  }

  /**
   * Asks the dealer for its table. If a later load replaces this one, the promise resolves or
   * rejects together with the later load. A silent load shows no waiting indicator, and reports no
   * failure.
   */
  load({ dealer = this.#state.dealer, isSilent = false } = {}): Promise<void> {
    if (!dealer) return Promise.resolve();
    const from = this.#abandonLoad();
    const request = this.ask((options) => dealer.load(options));
    const done = request.reply.then((reply) => this.#finishLoad(request, reply));
    this.update({ dealer, phase: nextPhase(from, 'load', { request, done, isSilent }) });
    return done;
  }

  /** Stops any load, and returns to the phase that it started from. */
  cancelLoad(): void {
    this.update({ phase: this.#abandonLoad() });
  }

  /** Sends a request to the dealer, and flags the phase as slow if the reply is late. */
  ask(send: SendToDealer): DealerRequest {
    return askDealer(send, () => this.update({ phase: this.phaseAfter('slow') }));
  }

  /** Stops waiting for the dealer. The request counts as failed, but no error is reported. */
  abandonRequest(): void {
    const { phase } = this.#state;
    if ('request' in phase) phase.request.abandon();
  }

  /**
   * Ends a request that returned no table. Throws the request's error, unless the game had stopped
   * waiting for the reply.
   */
  fail(reply: Exclude<Reply, { kind: 'table' }>): void {
    const advanceFault = reply.kind === 'error' ? 'dealer-error' : 'no-answer';
    const fault = this.#state.phase.name === 'loading' ? 'load-failed' : advanceFault;
    const phase = this.phaseAfter('failed', advanceFault);
    if (reply.kind === 'abandoned') return this.update({ phase });

    const { error } = reply;
    if (error.code === 'refused') {
      // A dealer that refuses to load has written a message for the player, so show that.
      const { table } = this.#state.ledger;
      const refusal = { reason: 'dealer', table, dealerMessage: error.message } as const;
      this.update({ phase }, { type: 'refused', refusal });
    } else {
      this.update({ phase }, { type: 'failed', fault, error });
    }
    throw error;
  }

  /** Aborts any load, and returns the phase to continue from. */
  #abandonLoad(): Phase {
    const { phase } = this.#state;
    if (phase.name !== 'loading') return phase;
    phase.request.abandon();
    return nextPhase(phase, 'unchanged');
  }

  #finishLoad(request: DealerRequest, reply: Reply): Promise<void> | void {
    const { phase, ledger: before, dealer, dealerSetsHands } = this.#state;
    if (phase.name !== 'loading') return;
    if (phase.request !== request) return phase.done;
    if (reply.kind !== 'table') return phase.isSilent ? this.cancelLoad() : this.fail(reply);

    const { table } = reply;
    const isReload = hasTable(this.#state);
    const change = isReload ? applyAnswer(before, table) : applyFirstAnswer(before, table);
    const { ledger, dropped } = change;
    const hasMoved = !isSamePosition(before.table, table);
    const followsFailedAdvance = phase.from.name === 'advance-failed';
    // An `advance` request that failed may still reach the dealer. The player cannot change its
    // bets or its cash out until the dealer's table is at another stage or round.
    const isUnanswered = ledger.pending.length > 0 || ledger.acceptedOfferMinor > 0;
    const staysFrozen = followsFailedAdvance && !hasMoved && isUnanswered;
    // If the dealer played the stage but the reply never arrived, end that stage now.
    const endsStage = isReload && followsFailedAdvance && hasMoved && table.stage !== 'idle';
    const refusals = refusalEvents(dropped);
    const events: StoreEvent[] = endsStage
      ? [
          ...betsTakenEvents(before, table),
          ...cashOutEvents(change),
          { type: 'revealed' },
          ...refusals,
          { type: 'stage-ended', table },
        ]
      : refusals;
    this.saveAndUpdate(
      {
        phase: this.phaseAfter(staysFrozen ? 'unchanged' : 'loaded'),
        ledger,
        ledgerDealer: dealer,
        dealerSetsHands: dealerSetsHands && (isReload || !hasMoved),
      },
      ...events,
    );
  }
}
