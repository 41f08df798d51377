import { fail } from '../bad-field.js';
import type { Stage, Table } from '../table.js';

const OPTIONAL_FIELDS = ['commitment', 'clientSeed', 'serverSeed', 'nonce', 'nextNonce'];

/**
 * Validates the form of a table's `proof`, and returns it as a field to add to the table. It does
 * not check that the proof is true.
 */
export function checkProofField(value: unknown, stage: Stage): Pick<Table, 'proof'> {
  const proof = Object(value) as Record<string, unknown>;
  const { nextCommitment, commitment, serverSeed } = proof;
  // An older server may use the name `proof` for something else.
  if (nextCommitment == null && commitment == null) return {};
  if (typeof nextCommitment !== 'string' || !/^[\da-f]{64}$/.test(nextCommitment)) {
    fail('proof.nextCommitment', nextCommitment, 'a SHA-256 in lower-case hex');
  }
  if (serverSeed && stage !== 'river') fail('proof.serverSeed', '…', 'none before the river');
  const fields = OPTIONAL_FIELDS.filter((name) => proof[name] != null).map((name) => {
    const text = proof[name];
    return [name, typeof text === 'string' ? text : fail(`proof.${name}`, text, 'text')] as const;
  });
  return { proof: { nextCommitment, ...Object.fromEntries(fields) } };
}
