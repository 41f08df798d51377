import { continuesRound } from '../position.js';
import type { Table } from '../table.js';
import { verifyDeal } from './verify-deal.js';

/** The values that a dealer must not change or contradict during one round. */
export interface PromisedRound {
  readonly commitment: string;
  readonly clientSeed: string;
  /** The latest stage of the round that the dealer has shown. */
  readonly shown: Table;
}

/**
 * Describes how a table contradicts the round's commitment, seeds or earlier cards. Returns
 * `undefined` if the table agrees with them.
 */
export function findBrokenPromise(round: PromisedRound, table: Table): string | undefined {
  const { commitment, clientSeed, shown } = round;
  const { stage, proof, board } = table;
  if (stage === 'idle') return 'The dealer dropped the round before it revealed the server seed.';
  if (!continuesRound(shown, table) && !continuesRound(table, shown)) {
    return 'The dealer changed a card that it had already shown.';
  }
  if ((proof?.commitment ?? commitment) !== commitment) return 'The dealer changed its commitment.';
  if ((proof?.clientSeed ?? clientSeed) !== clientSeed) {
    return 'The dealer did not use the client seed that the page sent.';
  }
  if (stage !== 'river') return undefined;
  const serverSeed = proof?.serverSeed;
  if (serverSeed === undefined) return 'The dealer did not reveal the server seed at the river.';
  const hands = table.hands.map((hand) => hand.cards);
  return verifyDeal({ commitment, serverSeed, clientSeed, hands, board })
    ? undefined
    : 'The server seed does not match the commitment, or the seeds deal other cards.';
}
