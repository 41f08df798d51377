import { HedgeError } from '../errors/hedge-error.js';
import { continuesRound, EMPTY_TABLE, isSamePosition } from '../game/position.js';
import { findBrokenPromise, type PromisedRound } from '../game/proof/broken-promise.js';
import { nextStage, type Advance, type Dealer, type Table } from '../game/table.js';
import { quote } from '../input/text.js';
import { DealSender } from './deal-sender.js';
import type { SentSeeds } from './sent-seeds.js';

/** The result of checking a finished round, and the values that it was checked against. */
export interface DealCheck {
  /** `unchecked` means that this page did not see the round dealt. */
  readonly status: 'verified' | 'unchecked' | 'failed';
  readonly commitment?: string;
  readonly serverSeed?: string;
  readonly clientSeed?: string;
}

export interface DealSummary {
  /** The check of each past round's deal, or `null` if its dealer made no commitment. */
  readonly dealChecks: readonly (DealCheck | null)[];
  /** `failed` if any round has failed. Otherwise `verified` if the last round was verified. */
  readonly dealMark: 'verified' | 'failed' | null;
}

interface WatchedRound extends PromisedRound {
  shown: Table;
  /** True if this page saw the commitment before the deal, and chose the client seed. */
  readonly isOwnDeal: boolean;
  hasFailed: boolean;
}

const REUSED_SEED = 'The dealer used the server seed of an earlier round.';

/**
 * Checks that a dealer keeps its commitments. It does nothing for a dealer whose tables have no
 * `proof`.
 */
export class DealChecker {
  readonly #sentSeeds: SentSeeds;
  readonly #checks = new WeakMap<Table, DealCheck>();
  readonly #usedCommitments = new Set<string>();
  #table = EMPTY_TABLE;
  #dealer: Dealer | undefined;
  #sender: DealSender | undefined;
  #round: WatchedRound | undefined;
  #hasAnyFailed = false;

  constructor(sentSeeds: SentSeeds) {
    this.#sentSeeds = sentSeeds;
  }

  get hasRoundFailed(): boolean {
    return this.#round?.hasFailed ?? false;
  }

  /** Returns the snapshot's fields for these past rounds, newest first. */
  summarize(pastRounds: readonly Table[]): DealSummary {
    const dealChecks = pastRounds.map((round) => this.#checks.get(round) ?? null);
    if (this.#hasAnyFailed) return { dealChecks, dealMark: 'failed' };
    return { dealChecks, dealMark: dealChecks[0]?.status === 'verified' ? 'verified' : null };
  }

  /**
   * Asks the dealer for the stage after the last table given to `see`. If that starts a round with
   * a commitment, the request includes a client seed.
   */
  send(dealer: Dealer, advance: Advance, options: { signal: AbortSignal }): Promise<Table> {
    const { stage, proof } = this.#table;
    if (proof && nextStage(stage) === 'hole') {
      this.#sender ??= new DealSender(this.#table, proof.nextCommitment, this.#sentSeeds);
    }
    return this.#sender?.send(dealer, advance, options) ?? dealer.advance(advance, options);
  }

  /**
   * Call this with each table that the player is shown. It returns an error only the first time
   * that a round fails its check.
   */
  see(table: Table, dealer: Dealer | undefined): HedgeError | undefined {
    const last = this.#table;
    const isOtherDealer = dealer !== this.#dealer && !continuesRound(last, table);
    this.#table = table;
    this.#dealer = dealer;
    if (isOtherDealer) this.#forgetDealer();
    if (table === last || isSamePosition(last, table)) return undefined;

    const problem = this.#check(last, table);
    const round = this.#round;
    const isNewFailure = round && problem && !round.hasFailed;
    if (isNewFailure) this.#hasAnyFailed = round.hasFailed = true;
    if (table.stage === 'river') this.#recordCheck(table);
    if (!isNewFailure) return undefined;
    const name = quote(round.shown.roundId);
    return new HedgeError('bad-proof', `Round ${name} failed its check. ${problem}`);
  }

  #forgetDealer(): void {
    this.#round = this.#sender = undefined;
    this.#usedCommitments.clear();
    this.#hasAnyFailed = false;
  }

  /** Checks a table that is at a new stage or round, and returns any problem. */
  #check(last: Table, table: Table): string | undefined {
    const sender = this.#sender;
    this.#sender = undefined;
    const round = this.#round;
    // A table from a different round is not a failure. Another tab or device may have finished
    // the round that we were watching.
    const isSameRound = table.roundId === round?.shown.roundId || table.stage === 'idle';
    if (!round || nextStage(last.stage) === 'hole' || !isSameRound) {
      return this.#startRound(table, sender);
    }
    const problem = findBrokenPromise(round, table);
    if (table.board.length > round.shown.board.length) round.shown = table;
    return problem;
  }

  #startRound(table: Table, sender: DealSender | undefined): string | undefined {
    const isOwnDeal = sender?.hasDealt(table) ?? false;
    // A round that began elsewhere cannot be verified, but it can still contradict its own proof.
    const { commitment, clientSeed = '' } = (isOwnDeal ? sender : table.proof) ?? {};
    this.#round = undefined;
    if (commitment === undefined || table.stage === 'idle') return undefined;
    this.#round = { commitment, clientSeed, shown: table, isOwnDeal, hasFailed: false };
    const isReused = isOwnDeal && this.#usedCommitments.has(commitment);
    this.#usedCommitments.add(commitment);
    return isReused ? REUSED_SEED : findBrokenPromise(this.#round, table);
  }

  #recordCheck(table: Table): void {
    if (!this.#round && !table.proof) return;
    const { commitment, clientSeed, isOwnDeal, hasFailed } = this.#round ?? {};
    const passed = isOwnDeal ? 'verified' : 'unchecked';
    const status = hasFailed ? 'failed' : passed;
    this.#checks.set(table, {
      status,
      commitment,
      serverSeed: table.proof?.serverSeed,
      clientSeed,
    });
  }
}
