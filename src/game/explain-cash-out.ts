// A table holds only the total of its cash outs. These functions work out how each amount was
// calculated. A server may calculate its offers differently, so they explain an amount only if it
// equals the fair value of the bets.

import { chances } from '../poker/chances.js';
import { heldBets } from './bets.js';
import { cashOutOffer } from './dealers/cash-out.js';
import { totalPayoutMinor } from './price.js';
import { BOARD_LENGTHS, type Bet, type Position } from './table.js';

type CashOutStage = 'flop' | 'turn';

/**
 * One cash out or offer, with the possible return and the chance of each hand that the player bet
 * on.
 */
export interface CashOutExplanation {
  readonly stage: CashOutStage;
  readonly amountMinor: number;
  readonly hands: readonly { hand: number; returnMinor: number; percent: number }[];
}

function explain(position: Position, stage: CashOutStage, bets: Bet[]): CashOutExplanation {
  const board = position.board.slice(0, BOARD_LENGTHS[stage]);
  const holeCards = position.hands.map(({ cards }) => cards);
  const hands = chances(holeCards, board).map(({ percentWin, percentDraw }, hand) => ({
    hand,
    returnMinor: totalPayoutMinor(bets.filter((bet) => bet.hand === hand)),
    percent: percentWin + percentDraw,
  }));
  return {
    stage,
    amountMinor: cashOutOffer({ ...position, stage, board, bets }),
    hands: hands.filter(({ returnMinor }) => returnMinor > 0),
  };
}

/** Explains the current offer, if it equals the fair value of the bets. */
export function explainOffer(position: Position): CashOutExplanation | undefined {
  const { stage, cashOutMinor } = position;
  if (!cashOutMinor || (stage !== 'flop' && stage !== 'turn')) return undefined;
  const offer = explain(position, stage, heldBets(position));
  return offer.amountMinor === cashOutMinor ? offer : undefined;
}

/** Explains the round's cash outs. The list is empty if they did not pay the fair value. */
export function explainCashOuts(position: Position): CashOutExplanation[] {
  if (!position.cashedOutMinor) return [];
  const bets = position.bets
    .filter(({ cashedOut }) => cashedOut)
    .map(({ stage, hand, stakeMinor, price }) => ({ stage, hand, stakeMinor, price }));
  const early = bets.filter(({ stage }) => stage === 'hole');
  const late = bets.filter(({ stage }) => stage !== 'hole');
  // A cash out closes all the bets of earlier stages, so there are only two cases. Either the
  // hole's bets were cashed out at the flop and any others at the turn, or all were cashed out at
  // the turn.
  const ways = [
    { flop: early, turn: late },
    { flop: [], turn: bets },
  ];
  const explained = ways
    .filter(({ turn }) => !turn.length || position.board.length >= BOARD_LENGTHS.turn)
    .map((way) =>
      (['flop', 'turn'] as const)
        .filter((stage) => way[stage].length)
        .map((stage) => explain(position, stage, way[stage])),
    );
  const totalOf = (cashOuts: CashOutExplanation[]): number =>
    cashOuts.reduce((total, { amountMinor }) => total + amountMinor, 0);
  return explained.find((cashOuts) => totalOf(cashOuts) === position.cashedOutMinor) ?? [];
}
