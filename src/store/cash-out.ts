import { cancelBets } from './betting.js';
import { ignoreReportedError } from './dealer-request.js';
import type { RefusalReason } from './notices.js';
import type { RequestContext } from './request-context.js';

interface CashOutDetails {
  /** The offer that the player saw. By default it is the table's offer. */
  readonly offerMinor?: number;
  readonly minDurationMs?: number;
}

/**
 * Refunds the pending bets, accepts the dealer's offer and plays the next stage. It resolves when
 * that stage has ended. If the game is already busy, this only waits for the current stage.
 */
export function cashOut(context: RequestContext, details: CashOutDetails = {}): Promise<void> {
  const { machine, stages } = context;
  const { offerMinor = context.snapshot().table.cashOutMinor ?? 0, minDurationMs = 0 } = details;
  if (machine.state.busy) return stages.run(minDurationMs);
  if (!validateCashOut(context, offerMinor)) return Promise.resolve();
  cancelBets(context);
  // The refund fires an event, and a listener may have changed the game, so validate again.
  if (!validateCashOut(context, offerMinor)) return Promise.resolve();
  context.clearNotice();
  return stages.run(minDurationMs, offerMinor);
}

/** Cashes out for the player. A failure is shown on screen, so the caller does not get the error. */
export function pressCashOut(context: RequestContext, details: { offerMinor: number }): void {
  const minDurationMs = context.options().minPressMs;
  cashOut(context, { ...details, minDurationMs }).catch(ignoreReportedError);
}

/** Returns true if the offer can be accepted. Otherwise it reports the reason and returns false. */
function validateCashOut(context: RequestContext, offerMinor: number): boolean {
  const hasMovedOn = context.dealers.loadNewerSaveUnlessBusy();
  const reason = hasMovedOn ? 'moved-on' : cashOutRefusal(context, offerMinor);
  const { table } = context.snapshot();
  if (reason) context.report({ type: 'refused', refusal: { reason, table } });
  return reason === null;
}

function cashOutRefusal(context: RequestContext, offerMinor: number): RefusalReason | null {
  const { blockedBy, table } = context.snapshot();
  const isRetry = blockedBy === 'frozen' && context.machine.state.ledger.acceptedOfferMinor > 0;
  if (blockedBy && !isRetry) return blockedBy;
  if (!table.cashOutMinor) return 'no-offer';
  return offerMinor === table.cashOutMinor ? null : 'offer-changed';
}
