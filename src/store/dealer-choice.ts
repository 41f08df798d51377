import type { HedgeError } from '../errors/hedge-error.js';
import { openTable } from '../game/dealers/create-dealer.js';
import { localDealer, readFixedCards } from '../game/dealers/local-dealer.js';
import type { Dealer } from '../game/table.js';
import { EMPTY_LEDGER, openLedger, replaceLedger, applyAnswer, type Ledger } from './ledger.js';
import type { GameOptions, LocalOptions } from './options.js';
import type { StateMachine } from './state-machine.js';
import type { TabStorage } from './tab-storage.js';
import { TableSave } from './table-save.js';

/** The page's own dealer, the local play-money dealer with its options, or no dealer yet. */
type Choice =
  | { readonly kind: 'host'; readonly dealer: Dealer }
  | { readonly kind: 'local'; readonly options: LocalOptions; readonly persist: string | null }
  | { readonly kind: 'none' };

function isSameChoice(a: Choice, b: Choice): boolean {
  if (a.kind === 'host' && b.kind === 'host') return a.dealer === b.dealer;
  if (a.kind === 'local' && b.kind === 'local') {
    return a.options === b.options && a.persist === b.persist;
  }
  return a.kind === b.kind;
}

/**
 * Gives the state machine the dealer that the options ask for, and saves the local dealer's table.
 */
export class DealerChoice {
  /** The dealer that the options ask for. During a stage, the previous one is still in use. */
  wanted: Choice = { kind: 'none' };
  /** The number of hands in `fixed-hands` for the local dealer, or 0. */
  fixedHandCount = 0;

  readonly #machine: StateMachine;
  readonly #storage: TabStorage;
  readonly #onBadSave: (error: HedgeError) => void;
  #applied: Choice = { kind: 'none' };
  #save: TableSave | undefined;
  /** Identifies the play-money wallet. The balance is kept while this key stays the same. */
  #walletKey: string | undefined;

  constructor(machine: StateMachine, storage: TabStorage, onBadSave: (error: HedgeError) => void) {
    this.#machine = machine;
    this.#storage = storage;
    this.#onBadSave = onBadSave;
  }

  get hasNewerSave(): boolean {
    return this.#save?.isReplaced ?? false;
  }

  /** Sets `wanted`, and returns true if it changed. `options` must already be validated. */
  choose({ dealer, isExternal, persist }: GameOptions, options: LocalOptions): boolean {
    let wanted: Choice = { kind: 'local', options, persist };
    if (dealer) wanted = { kind: 'host', dealer };
    else if (isExternal) wanted = { kind: 'none' };
    if (isSameChoice(wanted, this.wanted)) return false;
    this.wanted = wanted;
    this.fixedHandCount = wanted.kind === 'local' ? readFixedCards(options).hands.length : 0;
    return true;
  }

  /**
   * Switches to the wanted dealer, and resolves when its table has loaded. Call this between
   * stages.
   */
  apply(): Promise<void> | void {
    const { wanted } = this;
    const last = this.#applied;
    if (wanted === last) return;
    this.#applied = wanted;
    if (wanted.kind === 'local') return this.#openLocal(wanted.options, wanted.persist);
    this.#save = undefined;
    this.#walletKey = undefined;
    const dealer = wanted.kind === 'host' ? wanted.dealer : undefined;
    // A new dealer object from the page may represent the same dealer, so the ledger is kept. Play
    // money is never transferred to the page's dealer.
    if (dealer && last.kind === 'host') return this.#machine.load({ dealer });
    this.#machine.restart(dealer, replaceLedger(this.#machine.state.ledger, EMPTY_LEDGER), false);
    return this.#machine.load();
  }

  save(ledger: Ledger): void {
    this.#save?.write(ledger);
  }

  /**
   * Loads a save that another page in this tab has written, and returns true if there was one. Call
   * this between stages.
   */
  loadNewerSave(): boolean {
    if (!this.hasNewerSave) return false;
    this.#reopen();
    return true;
  }

  /** Call this before changing any bet, so that an old page never overwrites a newer save. */
  loadNewerSaveUnlessBusy(): boolean {
    return !this.#machine.state.busy && this.loadNewerSave();
  }

  /**
   * Call this when the page returns from the back-forward cache. If this page's save has been
   * removed, the player has played on another page, which could not write its own save. This page's
   * table is then out of date.
   */
  restartIfSaveRemoved(): void {
    if (!this.#save?.isRemoved) return;
    this.#walletKey = undefined;
    this.#reopen();
  }

  #reopen(): void {
    if (this.#applied.kind === 'local')
      this.#openLocal(this.#applied.options, this.#applied.persist);
  }

  /**
   * New limits or prices continue the current round. A new currency, starting balance or `persist`
   * name starts a new table.
   */
  #openLocal(options: LocalOptions, persist: string | null): void {
    const fresh = openTable(options);
    const walletKey = JSON.stringify([fresh.currency, fresh.balanceMinor, persist]);
    if (persist !== this.#save?.name) {
      this.#save = persist === null ? undefined : new TableSave(this.#storage, persist);
    }
    const saved = this.#save?.resume(fresh.currency, this.#onBadSave);
    const current = this.#machine.state.ledger;
    const from = saved ?? (walletKey === this.#walletKey ? current : undefined);
    const change = from
      ? applyAnswer(from, openTable({ ...options, resume: from.table }))
      : replaceLedger(current, openLedger(fresh));
    this.#walletKey = walletKey;
    if (this.#save?.isWritten) this.#save.write(change.ledger);
    this.#machine.restart(localDealer({ ...options, resume: change.ledger.table }), change, true);
  }
}
