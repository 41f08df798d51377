import { checkTable } from '../game/check-table.js';
import { throwIfAborted } from '../game/dealers/options.js';
import { isSamePosition } from '../game/position.js';
import { randomHex } from '../game/proof/seeds.js';
import type { Advance, Dealer, RoundId, Table } from '../game/table.js';
import type { SentSeeds } from './sent-seeds.js';

/**
 * Requests the deal of one round from a dealer that has shown a commitment. A retry uses the same
 * `DealSender`, so it sends the same client seed.
 */
export class DealSender {
  readonly clientSeed = randomHex();
  /** The last commitment that the dealer showed before it could know `clientSeed`. */
  commitment: string;

  readonly #from: Table;
  readonly #sentSeeds: SentSeeds;
  #isSeedSent = false;
  /** The round that the dealer dealt in answer to this request. */
  #dealtRoundId: RoundId | undefined;

  constructor(from: Table, commitment: string, sentSeeds: SentSeeds) {
    this.#from = from;
    this.commitment = commitment;
    this.#sentSeeds = sentSeeds;
  }

  /**
   * Loads the table, and then sends the advance with the seed. If another tab or device has dealt
   * already, the answer has a seed that this page did not send. Without the load, that would look
   * like a dealer that ignores the seed.
   */
  async send(dealer: Dealer, advance: Advance, options: { signal: AbortSignal }): Promise<Table> {
    const { clientSeed } = this;
    this.#sentSeeds.add(this.commitment, clientSeed);
    const latest = checkTable(await dealer.load(options));
    throwIfAborted(options);
    const isUndealt = isSamePosition(this.#from, latest);
    if (isUndealt && latest.proof && !this.#isSeedSent) {
      this.commitment = latest.proof.nextCommitment;
    }
    // Add the seed again, in case another tab wrote the list at the same moment as this one.
    this.#sentSeeds.add(this.commitment, clientSeed);
    this.#isSeedSent = true;
    const answer = await dealer.advance({ ...advance, clientSeed }, options);
    const { stage, roundId } = Object(answer) as Table;
    if (isUndealt && stage === 'hole') this.#dealtRoundId = roundId;
    return answer;
  }

  /**
   * Returns true if this request dealt the table's round, whose proof must then have this request's
   * commitment and client seed.
   */
  hasDealt({ roundId, proof }: Table): boolean {
    if (proof?.clientSeed === this.clientSeed) return true;
    const isFromOtherTab = this.#sentSeeds.has(this.commitment, proof?.clientSeed);
    return roundId === this.#dealtRoundId && !isFromOtherTab;
  }
}
