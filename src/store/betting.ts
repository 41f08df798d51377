import { betAt, betRefusal } from '../game/bet-refusal.js';
import { totalStakeMinor } from '../game/price.js';
import type { Bet } from '../game/table.js';
import type { RequestContext } from './request-context.js';
import type { StoreEvent } from './store-events.js';

// These handlers change the pending bets. The dealer receives those bets when the next stage
// starts.

/** Places a bet at the hand's current price. Returns false if it is refused or cancelled. */
export function placeBet(
  context: RequestContext,
  { hand, stakeMinor }: { hand: number; stakeMinor: number },
): boolean {
  const { machine, host } = context;
  if (!validateBet(context, hand, stakeMinor)) return false;
  if (!host.approveBet(betAt(machine.state.ledger.table, { hand }, stakeMinor) as Bet))
    return false;
  // The page's listener may have run the stage or placed a bet of its own, so validate again.
  if (!validateBet(context, hand, stakeMinor)) return false;

  const { table, pending } = machine.state.ledger;
  const bet = betAt(table, { hand }, stakeMinor) as Bet;
  setPendingBets(context, [...pending, bet], { type: 'bet-placed', bet });
  return true;
}

/** Places a bet whose stake is the chip that the player has chosen. */
export function betChosenChip(context: RequestContext, { hand }: { hand: number }): boolean {
  return placeBet(context, { hand, stakeMinor: context.snapshot().chipMinor });
}

/** Refunds the last bet of this stage. */
export function undoBet(context: RequestContext): void {
  refundBets(context, (bets) => bets.slice(0, -1));
}

/** Refunds this stage's bets on one hand, or on every hand if none is given. */
export function cancelBets(context: RequestContext, { hand }: { hand?: number } = {}): void {
  refundBets(context, (bets) => (hand === undefined ? [] : bets.filter((b) => b.hand !== hand)));
}

/** Returns true if the bet is allowed. Otherwise it reports the reason and returns false. */
function validateBet(context: RequestContext, hand: number, stakeMinor: number): boolean {
  const hasMovedOn = context.dealers.loadNewerSaveUnlessBusy();
  const { blockedBy, table } = context.snapshot();
  const reason = blockedBy ?? (hasMovedOn ? 'moved-on' : betRefusal(table, hand, stakeMinor));
  if (reason) context.report({ type: 'refused', refusal: { reason, table } });
  return reason === null;
}

/** Passes the refundable bets to `keep`, which returns the bets to keep. The others are refunded. */
function refundBets(context: RequestContext, keep: (bets: readonly Bet[]) => Bet[]): void {
  context.dealers.loadNewerSaveUnlessBusy();
  const { refundable } = context.snapshot();
  const kept = keep(refundable);
  const stakeMinor = totalStakeMinor(refundable) - totalStakeMinor(kept);
  if (stakeMinor > 0) setPendingBets(context, kept, { type: 'bets-returned', stakeMinor });
}

function setPendingBets(context: RequestContext, pending: Bet[], event: StoreEvent): void {
  const { machine } = context;
  context.clearNotice();
  machine.saveAndUpdate({ ledger: { ...machine.state.ledger, pending } }, event);
}
