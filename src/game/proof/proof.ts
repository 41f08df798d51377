/** The part of a table with which a dealer proves that it did not choose or change the cards. */
export interface Proof {
  /** The SHA-256 of the next round's server seed, in lower-case hex. */
  readonly nextCommitment: string;
  /** The SHA-256 of this round's server seed. It was `nextCommitment` before the deal. */
  readonly commitment?: string;
  /** The seed that the page sent with this round's deal. It is empty if the page sent none. */
  readonly clientSeed?: string;
  /** This round's server seed. The dealer reveals it at the river. */
  readonly serverSeed?: string;
  /**
   * `localDealer` calculates this round's server seed from this text and its secret. Store it with
   * the table. It is useless without the secret, and the game does not read it.
   */
  readonly nonce?: string;
  /** The same as `nonce`, for the next round. */
  readonly nextNonce?: string;
}
