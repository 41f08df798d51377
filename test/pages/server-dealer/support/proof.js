import assert from 'node:assert/strict';
import { verifyDeal } from 'hedge-elements/game';

/** Checks a finished round against the commitment that was seen before its deal. */
export function assertVerifies({ proof, hands, board }, commitment, clientSeed = '') {
  const { serverSeed } = proof;
  const cards = { hands: hands.map((hand) => hand.cards), board };
  assert.equal(verifyDeal({ commitment, serverSeed, clientSeed, ...cards }), true);
}
