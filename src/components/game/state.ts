import type { Round } from '../../game/round.js';
import type { GameState } from '../../game/table.js';

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** What the player has been shown. Frozen, since hosts and views are handed the same object. */
export function stateOf({ ledger, busy }: Round): GameState {
  const { roundId, stage, board, hands, bets, balanceMinor, winMinor } = ledger.shown;
  return deepFreeze({ roundId, stage, busy, board, hands, bets, balanceMinor, winMinor });
}
