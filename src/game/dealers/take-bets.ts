import { HedgeError } from '../../parse/hedge-error.js';
import { type BetRefusal, betRefusal } from '../bet-refusal.js';
import { combineBets } from '../price.js';
import { type Bet, STAGES, type Table } from '../table.js';

/** More presses than any player makes at one stage; it bounds the work one request can cause. */
const MAX_BETS = 4096;

const REASONS: Record<BetRefusal, string> = {
  closed: 'Betting on that hand is closed.',
  'no-such-hand': 'There is no such hand.',
  'bad-stake': 'That is not a valid stake.',
  'below-min': 'The stake is below the minimum bet.',
  'above-max': 'The stake is above the maximum bet.',
  'above-balance': 'The stake is more than your balance.',
};

/**
 * The table with this stage's bets placed and their stakes taken. `offered` is untrusted: one bad
 * bet refuses them all. Bets of earlier stages are already on the table, and are passed over.
 */
export function takeBets(table: Table, offered: readonly unknown[]): Table {
  if (offered.length > MAX_BETS) throw new HedgeError('refused', 'That is too many bets.');
  const earlierStages = STAGES.slice(0, STAGES.indexOf(table.stage));
  const taken = { ...table };
  for (const bet of offered) {
    const { stage, hand, stakeMinor, price } = Object(bet) as Bet;
    if (earlierStages.includes(stage)) continue;
    const refusal = stage === table.stage ? betRefusal(taken, hand, stakeMinor) : 'closed';
    if (refusal) throw new HedgeError('refused', REASONS[refusal]);
    if (price !== table.hands[hand]!.price) {
      throw new HedgeError('refused', 'The price of that hand has changed.');
    }
    taken.bets = combineBets([...taken.bets, { stage, hand, stakeMinor, price }]);
    taken.balanceMinor -= stakeMinor;
  }
  return taken;
}
