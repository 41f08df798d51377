import { isSameJson } from '../data/same-json.js';
import { withoutUndefined } from '../data/without-undefined.js';
import { netIfEachWins, slipRows, type SlipRow } from '../game/bet-slip.js';
import { outcomeOf, type Outcome } from '../game/outcome.js';
import { EMPTY_TABLE, hasUndecidedBet, isSamePosition } from '../game/position.js';
import { totalStakeMinor } from '../game/price.js';
import type { AnyBet, GameState, Hand, Position, Table } from '../game/table.js';
import type { Activity } from './activity.js';
import { usableChips, type Chips } from './chips.js';
import type { DealChecker, DealSummary } from './deal-checker.js';
import { EMPTY_LEDGER, netMinorOf, openLedger, shownTable, type Ledger } from './ledger.js';
import type { Notice } from './notices.js';
import type { GameOptions } from './options.js';
import { phaseIgnoringLoad } from './phases.js';
import { hasTable, type MachineState } from './state-machine.js';

/**
 * Everything that the tags render. The snapshot is frozen, because the host page and the tags share
 * the same objects.
 */
export interface GameSnapshot extends Chips, DealSummary {
  /** What the player has been shown. */
  readonly state: GameState;
  /** The same as `state`, plus the table's limits. Bets are validated against it. */
  readonly table: Table;
  /**
   * The cards and odds that the views are animating towards. From the start of a stage until its
   * reveal, the scene has the new cards and `state` still has the old ones. Before the first deal,
   * and while the cards are gathered, the scene has the stage `idle` and no hands.
   */
  readonly scene: Position;
  /** How many hands are on the table, or will be at the next deal. */
  readonly seats: number;
  readonly names: readonly string[];
  /** Who won, and with which cards. It is set from the reveal of the river until the next round. */
  readonly outcome: Outcome | null;
  /** The hands at the previous stage, to show which way a price has moved. */
  readonly previousStageHands: readonly Hand[];
  readonly pastRounds: readonly Table[];
  readonly activity: Activity;
  /** False until the dealer has returned a table. Until then there is no balance to show. */
  readonly hasTable: boolean;
  /**
   * Why bets cannot be placed or refunded now. `frozen` means that the dealer's table is not known
   * for certain.
   */
  readonly blockedBy: 'disabled' | 'busy' | 'frozen' | null;
  /** Wins minus stakes, over all rounds with this dealer. */
  readonly netMinor: number;
  /** This stage's bets that can still be refunded. */
  readonly refundable: readonly AnyBet[];
  /** The round's bets, with one row for each selection and stage. */
  readonly slip: readonly SlipRow[];
  /**
   * For each hand, what the round gains or loses if it alone wins. The list is empty until there
   * is a bet on a hand.
   */
  readonly netIfWinsMinor: readonly number[];
  /** Whether the dealer has side bets turned on. */
  readonly hasSideBets: boolean;
  /** Whether the dealer has cash out turned on, even if it makes no offer now. */
  readonly hasCashOut: boolean;
  /** Whether the player can accept `state.cashOutMinor` now. */
  readonly canCashOut: boolean;
  readonly canRefill: boolean;
  /** While the game waits for `min-round-duration`, the `Date.now()` time at which it will deal. */
  readonly nextDealAt: number | null;
  /** The return to player. It is `null` if the page has its own dealer and has not set `rtp`. */
  readonly rtp: number | null;
  /** False if the player may not choose four hands, because of the page or its dealer. */
  readonly canChooseFourHands: boolean;
  /** The ids of the settings to leave out of the dialog. */
  readonly hiddenSettings: readonly string[];
  readonly notice: Notice | null;
}

/** What a snapshot needs besides the state of play. */
export interface SnapshotInputs {
  readonly options: GameOptions;
  /** The number of hands that the host page has fixed, or 0. */
  readonly hostHandCount: number;
  readonly nextHandCount: number;
  /** The `Date.now()` time from which `min-round-duration` allows the next deal. */
  readonly earliestDealAt: number;
  readonly rtp: number | null;
  readonly chips: Chips;
  readonly dealChecker: Pick<DealChecker, 'summarize' | 'hasRoundFailed'>;
  readonly notice: Notice | null;
}

const BAD_PROOF: Notice = { kind: 'bad-proof' };

function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  Object.freeze(value);
  Object.values(value).forEach(deepFreeze);
  return value;
}

/**
 * While a new dealer loads, the last dealer's money is hidden but its cards stay. The cards
 * stay because a page may pass a new object for the same dealer at each render. Otherwise, every
 * render would clear the cards and deal them again.
 */
function visibleLedger(machine: MachineState): Ledger {
  const { phase, ledger } = machine;
  if (hasTable(machine)) return ledger;
  if (phase.name !== 'loading' || phase.from.name === 'load-failed') return EMPTY_LEDGER;
  const { cashOutMinor, cashedOutMinor, sideBets } = ledger.table;
  return openLedger({
    ...ledger.table,
    bets: [],
    sideBets: sideBets && [],
    balanceMinor: 0,
    winMinor: 0,
    netMinor: 0,
    cashOutMinor: cashOutMinor && 0,
    cashedOutMinor: cashedOutMinor && 0,
  });
}

/** Builds the public state. Like the table, it has no field for a feature that is off. */
function stateOf(table: Table, busy: boolean, pendingMinor: number): GameState {
  const { roundId, stage, board, hands, bets, balanceMinor, winMinor, currency } = table;
  const { cashOutMinor, cashedOutMinor, sideOdds, sideBets } = table;
  const round = { roundId, stage, busy, board, hands, bets, balanceMinor, winMinor };
  const optional = withoutUndefined({ cashOutMinor, cashedOutMinor, sideOdds, sideBets });
  return { ...round, currency, pendingMinor, ...optional };
}

function activityOf({ phase, busy }: MachineState): Activity {
  const isSilent = phase.name === 'loading' && phase.isSilent;
  if (phase.name === 'no-dealer' || ('isSlow' in phase && !isSilent)) return 'waiting';
  if (phase.name === 'pausing') return 'pausing';
  if (busy) return 'playing';
  return phaseIgnoringLoad(phase).name === 'ready' ? 'ready' : 'failed';
}

function blockerOf(machine: MachineState, isDisabled: boolean): GameSnapshot['blockedBy'] {
  if (isDisabled) return 'disabled';
  if (machine.busy) return 'busy';
  return hasTable(machine) && phaseIgnoringLoad(machine.phase).name === 'ready' ? null : 'frozen';
}

/**
 * A refusal such as "Wait for the cards" is out of date as soon as its cause has ended. The notice
 * of a cash out ends at the river, because the round's result includes its amount.
 */
function isOutOfDate(notice: Notice, table: Table, blockedBy: GameSnapshot['blockedBy']): boolean {
  if (notice.kind === 'cashed-out') {
    return table.stage === 'river' || !table.cashedOutMinor || blockedBy === 'frozen';
  }
  if (notice.kind === 'signed-out') return blockedBy !== 'frozen';
  if (notice.kind !== 'refusal') return false;
  return ['busy', 'frozen', 'disabled'].includes(notice.reason) && notice.reason !== blockedBy;
}

function failureNotice(machine: MachineState): Notice | null {
  if (machine.busy) return null;
  const phase = phaseIgnoringLoad(machine.phase);
  if (phase.name === 'load-failed') return { kind: 'load-failed' };
  if (phase.name !== 'advance-failed') return null;
  return { kind: hasTable(machine) ? phase.fault : 'load-failed' };
}

/** Returns true if the player cannot afford the smallest usable chip, and has no undecided bet. */
const isOutOfMoney = (table: Table, chipsMinor: readonly number[]): boolean =>
  !hasUndecidedBet(table) && table.balanceMinor < (usableChips(chipsMinor, table)[0] ?? 0);

/**
 * Calculates everything that the tags render. It reuses the last `state` object if that is
 * unchanged.
 */
export function takeSnapshot(
  machine: MachineState,
  inputs: SnapshotInputs,
  last?: GameSnapshot,
): GameSnapshot {
  const { options, chips, notice, dealChecker } = inputs;
  const { phase, busy, dealer, dealerSetsHands } = machine;
  const ledger = visibleLedger(machine);
  const table = shownTable(ledger);
  let state = stateOf(table, busy, totalStakeMinor(ledger.pending));
  // The host page may compare states by identity.
  if (last && isSameJson(last.state, state)) state = last.state;

  const scene = 'scene' in phase ? phase.scene : ledger.table;
  const knownOutcome = state === last?.state ? last.outcome : null;
  const blockedBy = blockerOf(machine, options.disabled);
  const isPlayMoney = !options.isExternal && !!dealer && 'refill' in dealer;
  // Another notice can hide the warning about a failed deal check, but the warning returns
  // afterwards. It lasts until the next round.
  const lastingNotice = failureNotice(machine) ?? (dealChecker.hasRoundFailed ? BAD_PROOF : null);
  return deepFreeze({
    state,
    table,
    scene,
    seats: scene.hands.length || table.hands.length || inputs.nextHandCount,
    names: [...options.names],
    outcome: isSamePosition(table, scene) ? (knownOutcome ?? outcomeOf(table)) : null,
    previousStageHands: ledger.previousStageHands,
    pastRounds: ledger.pastRounds,
    ...dealChecker.summarize(ledger.pastRounds),
    activity: activityOf(machine),
    hasTable: hasTable(machine),
    blockedBy,
    netMinor: netMinorOf(ledger),
    ...chips,
    refundable: blockedBy ? EMPTY_TABLE.bets : ledger.pending,
    slip: slipRows(ledger.table, ledger.pending),
    netIfWinsMinor: netIfEachWins(table),
    hasSideBets: table.sideOdds !== undefined,
    hasCashOut: table.cashOutMinor !== undefined,
    canCashOut: !blockedBy && !!table.cashOutMinor,
    canRefill: isPlayMoney && !blockedBy && isOutOfMoney(table, chips.chipsMinor),
    nextDealAt: phase.name === 'pausing' ? inputs.earliestDealAt : null,
    rtp: inputs.rtp,
    canChooseFourHands: options.hasFourthSeat && !inputs.hostHandCount && !dealerSetsHands,
    hiddenSettings: [...options.hiddenSettings],
    notice: notice && !isOutOfDate(notice, table, blockedBy) ? notice : lastingNotice,
  });
}
