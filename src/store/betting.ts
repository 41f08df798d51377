import { betAt, selectionRefusal } from '../game/bet-refusal.js';
import { isSameSelection, isSideBet } from '../game/bets.js';
import { totalStakeMinor } from '../game/price.js';
import type { AnyBet, Selection } from '../game/table.js';
import type { RequestContext } from './request-context.js';
import type { StoreEvent } from './store-events.js';

// These handlers change the pending bets. The dealer receives those bets when the next stage
// starts.

/** A stake, and what to bet it on. */
type Wanted = Selection & { readonly stakeMinor: number };

/** Places a bet at its selection's current price. Returns false if it is refused or cancelled. */
export function placeBet(context: RequestContext, wanted: Wanted): boolean {
  const { machine, host } = context;
  const priced = (): AnyBet => betAt(machine.state.ledger.table, wanted, wanted.stakeMinor);
  if (!validateBet(context, wanted) || !host.approveBet(priced())) return false;
  // The page's listener may have run the stage or placed a bet of its own, so validate again.
  if (!validateBet(context, wanted)) return false;

  const bet = priced();
  setPendingBets(context, [...machine.state.ledger.pending, bet], { type: 'bet-placed', bet });
  return true;
}

/** Places a bet whose stake is the chip that the player has chosen. */
export function betChosenChip(context: RequestContext, selection: Selection): boolean {
  return placeBet(context, { ...selection, stakeMinor: context.snapshot().chipMinor });
}

/** Refunds the last bet of this stage. */
export function undoBet(context: RequestContext): void {
  refundBets(context, (bets) => bets.slice(0, -1));
}

/** Refunds this stage's bets on one selection, or all of them if none is given. */
export function cancelBets(context: RequestContext, selection?: Selection): void {
  refundBets(context, (bets) =>
    bets.filter((bet) => selection && !isSameSelection(bet, selection)),
  );
}

/** Returns true if the bet is allowed. Otherwise it reports the reason and returns false. */
function validateBet(context: RequestContext, wanted: Wanted): boolean {
  const hasMovedOn = context.dealers.loadNewerSaveUnlessBusy();
  const { blockedBy, table } = context.snapshot();
  const reason =
    blockedBy ?? (hasMovedOn ? 'moved-on' : selectionRefusal(table, wanted, wanted.stakeMinor));
  if (!reason) return true;
  context.report({ type: 'refused', refusal: { reason, table, isSideBet: isSideBet(wanted) } });
  return false;
}

/** Passes the refundable bets to `keep`, which returns the bets to keep. The others are refunded. */
function refundBets(context: RequestContext, keep: (bets: readonly AnyBet[]) => AnyBet[]): void {
  context.dealers.loadNewerSaveUnlessBusy();
  const { refundable } = context.snapshot();
  const kept = keep(refundable);
  const stakeMinor = totalStakeMinor(refundable) - totalStakeMinor(kept);
  if (stakeMinor > 0) setPendingBets(context, kept, { type: 'bets-returned', stakeMinor });
}

function setPendingBets(context: RequestContext, pending: AnyBet[], event: StoreEvent): void {
  const { machine } = context;
  context.clearNotice();
  machine.saveAndUpdate({ ledger: { ...machine.state.ledger, pending } }, event);
}
