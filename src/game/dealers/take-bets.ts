import { HedgeError } from '../../errors/hedge-error.js';
import { type BetRefusal, betRefusal, invalidBet } from '../bet-refusal.js';
import { combineBets } from '../price.js';
import { type Bet, STAGES, type Table } from '../table.js';

/** Limits the work that one request can cause. No player places this many bets at one stage. */
const MAX_BETS = 4096;

/** The game shows these messages to the player when the dealer refuses a bet. */
const REASONS: Record<BetRefusal, string> = {
  closed: 'Betting on that hand is closed.',
  'no-such-hand': 'There is no such hand.',
  'bad-stake': 'That is not a valid stake.',
  'below-min': 'The stake is below the minimum bet.',
  'above-max': 'The stake is above the maximum bet.',
  'above-balance': 'The stake is more than your balance.',
  'above-max-win': 'That bet could pay more than the maximum win.',
};

/**
 * Validates the offered bets, and merges them into one for each hand. It skips bets from previous
 * stages, because those are already on the table.
 */
function readBets(table: Table, offered: readonly unknown[]): Bet[] {
  if (offered.length > MAX_BETS) throw new HedgeError('refused', 'That is too many bets.');
  const earlierStages = STAGES.slice(0, STAGES.indexOf(table.stage));
  const bets: Bet[] = [];
  for (const bet of offered) {
    const { stage, hand, stakeMinor, price } = Object(bet) as Bet;
    if (earlierStages.includes(stage)) continue;
    const refusal = stage === table.stage ? invalidBet(table, hand, stakeMinor) : 'closed';
    if (refusal) throw new HedgeError('refused', REASONS[refusal]);
    if (price !== table.hands[hand]!.price) {
      throw new HedgeError('refused', 'The price of that hand has changed.');
    }
    bets.push({ stage, hand, stakeMinor, price });
  }
  return combineBets(bets);
}

/**
 * Returns the table with this stage's bets added and their stakes taken from the balance. `offered`
 * comes from the client and is not trusted. If any bet is refused, none is placed.
 */
export function takeBets(table: Table, offered: readonly unknown[]): Table {
  const taken = { ...table };
  for (const bet of readBets(table, offered)) {
    const refusal = betRefusal(taken, bet.hand, bet.stakeMinor);
    if (refusal) throw new HedgeError('refused', REASONS[refusal]);
    taken.bets = [...taken.bets, bet];
    taken.balanceMinor -= bet.stakeMinor;
  }
  return taken;
}
