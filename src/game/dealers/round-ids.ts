import { HedgeError } from '../../errors/hedge-error.js';
import { quote } from '../../input/text.js';
import { isRoundId } from '../check-table.js';
import type { Position, RoundId } from '../table.js';

/** Names the round that follows this one. */
export type NextRoundId = (last: Position) => RoundId;

/** 7 is followed by 8. Text, from a resumed table, counts on apart from it: `r7`, `r7+1`, `r7+2`. */
export const countRounds: NextRoundId = ({ roundId }) => {
  if (typeof roundId === 'number' && Number.isSafeInteger(roundId + 1)) return roundId + 1;
  const [, stem = roundId, count = 0] = /^(.*)\+(\d{1,15})$/s.exec(String(roundId)) ?? [];
  return `${stem}+${Number(count) + 1}`;
};

/** An operator's own ids. One used twice running would let a late advance play the wrong round. */
export const checkedRoundIds =
  (newRoundId: () => unknown): NextRoundId =>
  (last) => {
    const roundId = newRoundId();
    if (isRoundId(roundId) && (roundId !== last.roundId || last.stage === 'idle')) return roundId;
    throw new HedgeError(
      'dealer-failed',
      `newRoundId gave ${quote(roundId)}: expected new text or a new number.`,
    );
  };
