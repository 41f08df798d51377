import { HedgeError } from '../../errors/hedge-error.js';
import { quote } from '../../input/text.js';
import { isRoundId } from '../check-table.js';
import type { Position, RoundId } from '../table.js';

/** Returns the id for the round after `last`. */
export type NextRoundId = (last: Position) => RoundId;

/**
 * Returns the next id in sequence, so 7 is followed by 8. A resumed table can have a text id, which
 * gets a counter as a suffix: `r7` is followed by `r7+1`, and then by `r7+2`.
 */
export const nextSequentialRoundId: NextRoundId = ({ roundId }) => {
  if (typeof roundId === 'number' && Number.isSafeInteger(roundId + 1)) return roundId + 1;
  const [, stem = roundId, count = 0] = /^(.*)\+(\d{1,15})$/s.exec(String(roundId)) ?? [];
  return `${stem}+${Number(count) + 1}`;
};

/**
 * Validates each id from an operator's own `newRoundId`. If two rounds in a row had the same id, a
 * late request for the first could deal a stage of the second.
 */
export const checkedRoundIds =
  (newRoundId: () => unknown): NextRoundId =>
  (last) => {
    const roundId = newRoundId();
    if (isRoundId(roundId) && (roundId !== last.roundId || last.stage === 'idle')) return roundId;
    throw new HedgeError(
      'dealer-failed',
      `The newRoundId function returned ${quote(roundId)}: expected text or a number that is new for each round.`,
    );
  };
