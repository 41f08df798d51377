import type { LocalDealer } from '../game/dealers/create-dealer.js';
import { betChosenChip, cancelBets, placeBet, undoBet } from './betting.js';
import { cashOut, pressCashOut } from './cash-out.js';
import { usableChips } from './chips.js';
import { ignoreReportedError } from './dealer-request.js';
import type { RequestContext } from './request-context.js';

/**
 * Everything that a player or a host page can ask of a game. To add a request, write its handler
 * and list it here. Its name, details and result are then typed wherever `request` is called.
 */
export const REQUEST_HANDLERS = {
  run,
  'press-run': pressRun,
  'cash-out': cashOut,
  'press-cash-out': pressCashOut,
  'place-bet': placeBet,
  'bet-chosen-chip': betChosenChip,
  'undo-bet': undoBet,
  'cancel-bets': cancelBets,
  'choose-chip': chooseChip,
  refill,
  refresh,
};

type Handlers = typeof REQUEST_HANDLERS;
export type RequestName = keyof Handlers;
export type RequestResult<Name extends RequestName> = ReturnType<Handlers[Name]>;
/** A handler's parameters after the context. */
export type RequestDetails<Name extends RequestName> =
  Parameters<Handlers[Name]> extends [RequestContext, ...infer Details] ? Details : never;

/** An object that accepts requests, as in `game.request('cancel-bets', { hand: 2 })`. */
export interface RequestTarget {
  request<Name extends RequestName>(
    name: Name,
    ...details: RequestDetails<Name>
  ): RequestResult<Name>;
}

/**
 * Plays the next stage, and resolves when it has ended. If the game is already busy, this only
 * waits for the current stage.
 */
function run(context: RequestContext, { minDurationMs = 0 } = {}): Promise<void> {
  if (!context.machine.state.busy) {
    if (context.options().disabled) return Promise.resolve();
    context.clearNotice();
    if (context.dealers.loadNewerSave()) return Promise.resolve();
  }
  return context.stages.run(minDurationMs);
}

/**
 * Runs a stage when the player presses Run. A failure is shown on screen, so the error is not
 * passed to the caller.
 */
function pressRun(context: RequestContext): void {
  run(context, { minDurationMs: context.options().minPressMs }).catch(ignoreReportedError);
}

/** Selects a chip. Returns false, and keeps the selected chip, if the game offers no such chip. */
function chooseChip(context: RequestContext, { chipMinor }: { chipMinor: number }): boolean {
  const { hasTable, chipsMinor } = context.snapshot();
  // The chips depend on the dealer's currency, so any whole number is accepted until the table has
  // loaded.
  if (hasTable ? !chipsMinor.includes(chipMinor) : !Number.isInteger(chipMinor)) return false;
  context.chips.choose(chipMinor);
  context.clearNotice();
  return true;
}

/** Gives the player new play money, if the balance is too low to bet. */
function refill(context: RequestContext): Promise<void> {
  context.dealers.loadNewerSaveUnlessBusy();
  const { canRefill, chipsMinor, table } = context.snapshot();
  if (!canRefill) return Promise.resolve();
  const [smallestChip] = usableChips(chipsMinor, table);
  (context.machine.state.dealer as LocalDealer).refill(smallestChip);
  context.clearNotice();
  return refresh(context).then(() => context.report({ type: 'refilled' }), ignoreReportedError);
}

/** Loads the dealer's table again, after any stage that is playing has ended. */
function refresh({ stages, dealers, machine }: RequestContext): Promise<void> {
  return stages.betweenStages(() => (dealers.loadNewerSave() ? undefined : machine.load()));
}
