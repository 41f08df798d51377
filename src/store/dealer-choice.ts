import type { HedgeError } from '../errors/hedge-error.js';
import { openTable } from '../game/dealers/create-dealer.js';
import { localDealer, readFixedCards } from '../game/dealers/local-dealer.js';
import type { Dealer } from '../game/table.js';
import { EMPTY_LEDGER, openLedger, replaceLedger, takeAnswer, type Ledger } from './ledger.js';
import type { GameOptions, LocalOptions } from './options.js';
import type { Round } from './round.js';
import type { TabStorage } from './tab-storage.js';
import { TableSave } from './table-save.js';

/** A host's dealer, play money on these terms, or nobody yet. */
type Choice =
  | { readonly kind: 'host'; readonly dealer: Dealer }
  | { readonly kind: 'local'; readonly options: LocalOptions; readonly persist: string | null }
  | { readonly kind: 'none' };

/** Gives a round the dealer that the options ask for, and keeps the local one's table saved. */
export class DealerChoice {
  /** What the options ask for. In mid-stage the round still has the last choice. */
  wanted: Choice = { kind: 'none' };
  /** How many hands the local dealer has fixed, or 0. */
  fixedHandCount = 0;

  readonly #round: Round;
  readonly #storage: TabStorage;
  readonly #onBadSave: (error: HedgeError) => void;
  #chosen: Choice = { kind: 'none' };
  #save: TableSave | undefined;
  /** What makes play money the same money as before. */
  #wallet: string | undefined;

  constructor(round: Round, storage: TabStorage, onBadSave: (error: HedgeError) => void) {
    this.#round = round;
    this.#storage = storage;
    this.#onBadSave = onBadSave;
  }

  get hasNewerSave(): boolean {
    return this.#save?.isReplaced ?? false;
  }

  /** Returns whether these options want another dealer. `options` have been accepted. */
  want({ dealer, isExternal, persist }: GameOptions, options: LocalOptions): boolean {
    let wanted: Choice = { kind: 'local', options, persist };
    if (dealer) wanted = { kind: 'host', dealer };
    else if (isExternal) wanted = { kind: 'none' };
    const last = this.wanted;
    if (Object.entries(wanted).every(([key, value]) => Reflect.get(last, key) === value)) {
      return false;
    }
    this.wanted = wanted;
    this.fixedHandCount = wanted.kind === 'local' ? readFixedCards(options).hands.length : 0;
    return true;
  }

  /** Call it between stages. It resolves once the wanted dealer has loaded. */
  apply(): Promise<void> | void {
    const { wanted } = this;
    const last = this.#chosen;
    if (wanted === last) return;
    this.#chosen = wanted;
    if (wanted.kind === 'local') return this.#openLocal(wanted.options, wanted.persist);
    this.#save = this.#wallet = undefined;
    const dealer = wanted.kind === 'host' ? wanted.dealer : undefined;
    // Only another host's dealer can prove to be the same one. Play money never follows the player.
    if (dealer && last.kind === 'host') return this.#round.load(dealer);
    this.#round.restart(dealer, replaceLedger(this.#round.ledger, EMPTY_LEDGER), false);
    return this.#round.load();
  }

  save(ledger: Ledger): void {
    this.#save?.write(ledger);
  }

  /** Takes up what another page of the tab has saved. Call it between stages. */
  takeNewerSave(): boolean {
    if (!this.hasNewerSave) return false;
    this.#reopen();
    return true;
  }

  /** After a stay in the browser's cache, a save that has gone means that play went on elsewhere. */
  dropRemovedSave(): void {
    if (!this.#save?.isRemoved) return;
    this.#wallet = undefined;
    this.#reopen();
  }

  #reopen(): void {
    if (this.#chosen.kind === 'local') this.#openLocal(this.#chosen.options, this.#chosen.persist);
  }

  /** New rules carry on the round in play. A new currency, balance or name starts afresh. */
  #openLocal(options: LocalOptions, persist: string | null): void {
    const fresh = openTable(options);
    const wallet = JSON.stringify([fresh.currency, fresh.balanceMinor, persist]);
    if (persist !== this.#save?.name) {
      this.#save = persist === null ? undefined : new TableSave(this.#storage, persist);
    }
    const saved = this.#save?.resume(fresh.currency, this.#onBadSave);
    const current = this.#round.ledger;
    const from = saved ?? (wallet === this.#wallet ? current : undefined);
    const change = from
      ? takeAnswer(from, openTable({ ...options, resume: from.table }))
      : replaceLedger(current, openLedger(fresh));
    this.#wallet = wallet;
    if (this.#save?.isWritten) this.#save.write(change.ledger);
    this.#round.restart(localDealer({ ...options, resume: change.ledger.table }), change, true);
  }
}
