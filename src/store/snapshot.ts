import { isSameJson } from '../data/same-json.js';
import { outcomeOf, type Outcome } from '../game/outcome.js';
import { EMPTY_TABLE, hasStakeRiding, isSamePosition } from '../game/position.js';
import { totalStakeMinor } from '../game/price.js';
import type { GameState, Hand, Position, Table } from '../game/table.js';
import { usableChips, type Chips } from './chips.js';
import { EMPTY_LEDGER, netMinorOf, openLedger, shownTable, type Ledger } from './ledger.js';
import type { Notice } from './notices.js';
import type { GameOptions } from './options.js';
import { apartFromLoad } from './phases.js';
import type { Round } from './round.js';

/** `waiting` is for a dealer that is slow or not yet given, and `failed` lasts until a retry works. */
export type Activity = 'ready' | 'playing' | 'pausing' | 'waiting' | 'failed';

/** All that there is to draw. It is frozen, since hosts and views are handed the same objects. */
export interface GameSnapshot extends Chips {
  /** What the player has been shown. */
  readonly state: GameState;
  /** The same with the table's limits, which is what a bet is checked against. */
  readonly table: Table;
  /**
   * What the views are playing towards: ahead of `state` from a stage's start to its reveal. Its
   * stage is `idle`, with no hands, before the first deal and while the cards are gathered.
   */
  readonly scene: Position;
  /** How many hands are on the table, or will be at the next deal. */
  readonly seats: number;
  readonly names: readonly string[];
  /** Who won and with which cards, from the river's reveal until the gather. */
  readonly outcome: Outcome | null;
  readonly earlierHands: readonly Hand[];
  readonly pastRounds: readonly Table[];
  readonly activity: Activity;
  /** False until the dealer has answered, when there is no balance to show. */
  readonly hasTable: boolean;
  /** Why no bet may be placed or taken back just now. */
  readonly hold: 'disabled' | 'busy' | 'frozen' | null;
  readonly netMinor: number;
  /** This stage's bets that can still be taken back. */
  readonly refundable: Table['bets'];
  readonly canRefill: boolean;
  /** Unknown when the host's dealer sets the prices and the host gave none. */
  readonly rtp: number | null;
  readonly hostSetsHands: boolean;
  readonly notice: Notice | null;
}

/** What the store knows besides the round. */
export interface SnapshotInputs {
  readonly options: GameOptions;
  /** The count that the host has fixed, or 0. */
  readonly hostHandCount: number;
  readonly nextHandCount: number;
  readonly rtp: number | null;
  readonly chips: Chips;
  readonly notice: Notice | null;
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/**
 * While a new dealer loads, none of the last one's money shows. Its cards stay, because it may prove
 * to be the same dealer, and they would be swept away and dealt again at each render of the host.
 */
function visibleLedger({ hasTable, phase, ledger }: Round): Ledger {
  if (hasTable) return ledger;
  if (phase.name !== 'loading' || phase.from.name === 'load-failed') return EMPTY_LEDGER;
  return openLedger({ ...ledger.table, bets: [], balanceMinor: 0, winMinor: 0, netMinor: 0 });
}

function activityOf({ phase, busy }: Round): Activity {
  const isSilent = phase.name === 'loading' && phase.isSilent;
  if (phase.name === 'no-dealer' || ('isSlow' in phase && !isSilent)) return 'waiting';
  if (phase.name === 'pausing') return 'pausing';
  if (busy) return 'playing';
  return apartFromLoad(phase).name === 'ready' ? 'ready' : 'failed';
}

function holdOf({ phase, busy, hasTable }: Round, isDisabled: boolean): GameSnapshot['hold'] {
  if (isDisabled) return 'disabled';
  if (busy) return 'busy';
  return hasTable && apartFromLoad(phase).name === 'ready' ? null : 'frozen';
}

function noticeOf(round: Round, hold: GameSnapshot['hold'], told: Notice | null): Notice | null {
  // A refusal for a hold that has since ended is out of date.
  const reason = told?.kind === 'refusal' ? told.reason : '';
  if (told && (reason === hold || !['busy', 'frozen', 'disabled'].includes(reason))) return told;
  const { name } = apartFromLoad(round.phase);
  if (round.busy || (name !== 'load-failed' && name !== 'advance-failed')) return null;
  return { kind: round.hasTable ? name : 'load-failed' };
}

/** Whether the money covers no chip that the table takes, with no stake riding to change that. */
const isOutOfMoney = (table: Table, chipsMinor: readonly number[]): boolean =>
  !hasStakeRiding(table) && table.balanceMinor < (usableChips(chipsMinor, table)[0] ?? 0);

export function takeSnapshot(
  round: Round,
  inputs: SnapshotInputs,
  last?: GameSnapshot,
): GameSnapshot {
  const { options, chips } = inputs;
  const { phase, busy, hasTable, dealer } = round;
  const ledger = visibleLedger(round);
  const table = shownTable(ledger);
  const { roundId, stage, board, hands, bets, balanceMinor, winMinor, currency } = table;
  const pendingMinor = totalStakeMinor(ledger.pending);
  const next = { roundId, stage, busy, board, hands, bets, balanceMinor, winMinor };
  let state: GameState = { ...next, currency, pendingMinor };
  // A host may compare states by identity.
  if (last && isSameJson(last.state, state)) state = last.state;

  const scene = 'scene' in phase ? phase.scene : ledger.table;
  const knownOutcome = state === last?.state ? last.outcome : null;
  const hold = holdOf(round, options.disabled);
  const isPlayMoney = !options.isExternal && !!dealer && 'refill' in dealer;
  return deepFreeze({
    state,
    table,
    scene,
    seats: scene.hands.length || hands.length || inputs.nextHandCount,
    names: [...options.names],
    outcome: isSamePosition(table, scene) ? (knownOutcome ?? outcomeOf(table)) : null,
    earlierHands: ledger.earlierHands,
    pastRounds: ledger.pastRounds,
    activity: activityOf(round),
    hasTable,
    hold,
    netMinor: netMinorOf(ledger),
    ...chips,
    refundable: hold ? EMPTY_TABLE.bets : ledger.pending,
    canRefill: isPlayMoney && !hold && isOutOfMoney(table, chips.chipsMinor),
    rtp: inputs.rtp,
    hostSetsHands: inputs.hostHandCount > 0 || round.dealerSetsHands,
    notice: noticeOf(round, hold, inputs.notice),
  });
}
