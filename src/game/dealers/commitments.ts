import { HedgeError } from '../../errors/hedge-error.js';
import { cannotUse } from '../../input/text.js';
import type { Proof } from '../proof/proof.js';
import { dealFromSeeds, hmacHex, randomHex, sha256Hex } from '../proof/seeds.js';
import { type RoundId, type Table, nextStage } from '../table.js';

const MIN_SECRET_LENGTH = 32;
/** A server stores the seed, and databases refuse some control characters and broken Unicode. */
const CLIENT_SEED = /^[^\p{Cc}\p{Cs}]{0,256}$/u;

/** The error does not quote the value, because it may be a real secret. */
function checkSecret(name: string, value: unknown): string {
  // A secret that is read from a file often ends with a line break.
  const secret = typeof value === 'string' ? value.trim() : '';
  if (secret.length >= MIN_SECRET_LENGTH) return secret;
  throw new HedgeError(
    'bad-value',
    `Cannot use ${name}: expected random text of at least ${MIN_SECRET_LENGTH} characters.`,
  );
}

function checkClientSeed(value: unknown): string {
  const seed = value ?? '';
  if (typeof seed === 'string' && CLIENT_SEED.test(seed)) return seed;
  throw cannotUse(seed, 'a clientSeed of at most 256 printable characters');
}

const serverSeedOf = (secret: string, nonce: string): string =>
  hmacHex(secret, `server seed:${nonce}`);

/**
 * Makes and keeps a dealer's commitments. A server seed follows from the secret and a nonce, and
 * the nonce is in the table. So the table is all that a server has to store.
 */
export class Commitments {
  /** The first secret makes the new commitments. The others only keep earlier ones. */
  readonly #secrets: readonly string[];

  constructor(secret: unknown, fallbackSecrets: unknown) {
    const fallbacks = fallbackSecrets ?? [];
    if (!Array.isArray(fallbacks)) {
      throw new HedgeError(
        'bad-value',
        'Cannot use fallbackSecrets: expected an array of secrets.',
      );
    }
    this.#secrets = [
      checkSecret('the secret', secret),
      ...fallbacks.map((other, index) => checkSecret(`fallbackSecrets[${index}]`, other)),
    ];
  }

  /**
   * Returns the proof of a dealer's first table. A resumed table that has none gets one at its next
   * advance. A server does not store a table that it only loads, so it could not keep an earlier one.
   */
  open(resume: Table | null | undefined): Proof | undefined {
    return resume ? resume.proof : this.#commitTo(randomHex());
  }

  /** Returns the proof of the stage after `table`. `roundId` is the id of that stage's round. */
  after(table: Table, roundId: RoundId, seedFromPage: unknown): Proof {
    const { stage, proof = this.#commitTo(randomHex()) } = table;
    if (nextStage(stage) === 'hole') return this.#startRound(proof, roundId, seedFromPage);
    const isRevealed = nextStage(stage) === 'river' && proof.commitment !== undefined;
    return isRevealed ? { ...proof, serverSeed: this.#serverSeed(proof) } : proof;
  }

  /** Returns all the cards of a proof's round, or `undefined` if it began with no commitment. */
  cardsOf(proof: Proof, handCount: number): ReturnType<typeof dealFromSeeds> | undefined {
    if (proof.commitment === undefined) return undefined;
    const { clientSeed = '' } = proof;
    return dealFromSeeds({ serverSeed: this.#serverSeed(proof), clientSeed }, handCount);
  }

  #startRound({ nextCommitment, nextNonce }: Proof, roundId: RoundId, given: unknown): Proof {
    const clientSeed = checkClientSeed(given);
    // The next nonce is not random, so two processes give the same answer to the same request.
    const next = this.#commitTo(sha256Hex(`${nextNonce}:${roundId}:${clientSeed}`));
    return { ...next, commitment: nextCommitment, clientSeed, nonce: nextNonce };
  }

  #commitTo(nextNonce: string): Proof {
    return { nextCommitment: sha256Hex(serverSeedOf(this.#secrets[0]!, nextNonce)), nextNonce };
  }

  /** Throws if no secret made the commitment. Any other seed would break the dealer's promise. */
  #serverSeed({ commitment, nonce = '' }: Proof): string {
    for (const secret of this.#secrets) {
      const seed = serverSeedOf(secret, nonce);
      if (sha256Hex(seed) === commitment) return seed;
    }
    throw new HedgeError(
      'dealer-failed',
      "Cannot keep the table's commitment: expected the whole stored proof, and the secret that made it as secret or in fallbackSecrets.",
    );
  }
}
