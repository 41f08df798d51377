// Plays a round that attributes describe, with the built-in dealer's own functions. The result is an
// ordinary snapshot, so a piece outside a game renders it with the code that it uses inside one.

import { betAt, invalidBet } from '../game/bet-refusal.js';
import type { PlayerAction } from '../game/bet-notation.js';
import { isSideBet } from '../game/bets.js';
import { openTable } from '../game/dealers/create-dealer.js';
import { dealStage } from '../game/dealers/deal-stage.js';
import { readHouseRules } from '../game/dealers/house-rules.js';
import { defaultChipsMinor } from '../game/money.js';
import { combineBets, DEFAULT_RTP, totalStakeMinor } from '../game/price.js';
import { withBets, withCashOut } from '../game/round-money.js';
import { BOARD_LENGTHS, type AnyBet, type Dealer, type Table } from '../game/table.js';
import { cannotUse } from '../input/text.js';
import { defaultChip } from './chips.js';
import { openLedger, type Ledger } from './ledger.js';
import type { Notice } from './notices.js';
import { DEFAULT_OPTIONS } from './options.js';
import { takeSnapshot, type GameSnapshot } from './snapshot.js';

/** A round up to the stage of its board. Every card is known, and there are at least two hands. */
export interface RoundDescription {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
  readonly actions: readonly PlayerAction[];
  readonly currency: string;
  readonly names: readonly string[];
  readonly cashOut: boolean;
  readonly sideBets: boolean;
  readonly disabled: boolean;
}

/**
 * Creates an action's bet at the current price. The table's limits are not checked, so that a
 * mock-up can show any stake.
 */
function priceBet(table: Table, { bet, text }: PlayerAction): AnyBet[] {
  if (!bet) return [];
  const { selection, stakeMinor } = bet;
  if (!invalidBet(table, selection, stakeMinor)) return [betAt(table, selection, stakeMinor)];
  throw cannotUse(text, `a bet that has a price. Betting on this is closed at the ${table.stage}`);
}

function offerToAccept({ cashOutMinor, stage }: Table, { text }: PlayerAction): number {
  if (cashOutMinor) return cashOutMinor;
  throw cannotUse(text, `an earlier bet on a hand that can win. The ${stage} has no offer`);
}

function play(round: RoundDescription): { ledger: Ledger; notice: Notice | null } {
  const { hands, board, actions, currency } = round;
  const options = {
    currency,
    cashOut: round.cashOut || actions.some(({ bet }) => !bet),
    sideBets: round.sideBets || actions.some(({ bet }) => bet && isSideBet(bet.selection)),
  };
  const rules = readHouseRules(options);
  // Every card is fixed, so no random number is used.
  const cards = { hands, board, random: () => 0 };
  let table: Table = { ...openTable(options), roundId: 1 };
  let previousStageHands: Table['hands'] = [];
  let notice: Notice | null = null;
  for (;;) {
    table = dealStage(table, hands.length, cards, rules);
    const own = actions.filter(({ stage }) => stage === table.stage);
    for (const cashOut of own.filter(({ bet }) => !bet)) {
      const amountMinor = offerToAccept(table, cashOut);
      table = withCashOut(table, amountMinor);
      notice = { kind: 'cashed-out', amountMinor, currency };
    }
    const pending = own.flatMap((action) => priceBet(table, action));
    if (pending.length) notice = null;
    if (table.board.length === board.length) {
      // Set a balance that is enough for any further bet, such as one that covers a hand's loss.
      table = { ...table, balanceMinor: rules.maxBetMinor + totalStakeMinor(pending) };
      const pastRounds = table.stage === 'river' ? [table] : [];
      return { ledger: { ...openLedger(table), pending, previousStageHands, pastRounds }, notice };
    }
    previousStageHands = table.hands;
    table = withBets(table, combineBets(pending));
  }
}

function snapshotOf(round: RoundDescription): GameSnapshot {
  const { actions, board, currency, names, disabled } = round;
  const early = actions.find(({ stage }) => BOARD_LENGTHS[stage] > board.length);
  if (early) throw cannotUse(early.text, `a board that has reached the ${early.stage}`);
  const { ledger, notice } = play(round);
  const chipsMinor = defaultChipsMinor(currency);
  // A snapshot only compares dealers, and never calls one.
  const dealer = {} as Dealer;
  const machine = { ledger, dealer, ledgerDealer: dealer, busy: false, dealerSetsHands: false };
  return takeSnapshot(
    { ...machine, phase: { name: 'ready' } },
    {
      options: { ...DEFAULT_OPTIONS, names, disabled },
      hostHandCount: 0,
      nextHandCount: 0,
      earliestDealAt: 0,
      rtp: DEFAULT_RTP,
      chips: { chipsMinor, chipMinor: defaultChip(chipsMinor, ledger.table) },
      dealChecker: { hasRoundFailed: false, summarize: () => ({ dealChecks: [], dealMark: null }) },
      notice,
    },
  );
}

/** `<hedge-table>` and each of its hands ask for the same round, so the last one is cached. */
let last: { key: string; snapshot: GameSnapshot } | undefined;

/**
 * Returns what a game with the default options would show in this round.
 * @throws {HedgeError} If an action was not possible at its stage.
 */
export function playDescribedRound(round: RoundDescription): GameSnapshot {
  const key = JSON.stringify(round);
  if (last?.key !== key) last = { key, snapshot: snapshotOf(round) };
  return last.snapshot;
}
