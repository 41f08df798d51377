import { HedgeError } from '../../errors/hedge-error.js';
import { type BetRefusal, invalidBet, selectionRefusal } from '../bet-refusal.js';
import { currentPrice, isSideBet } from '../bets.js';
import { combineBets } from '../price.js';
import { withBets } from '../round-money.js';
import { type Advance, type AnyBet, type Bet, STAGES, type SideBet, type Table } from '../table.js';

/** Limits the work that one request can cause. No player places this many bets at one stage. */
const MAX_BETS = 4096;

/** The game shows these messages to the player when the dealer refuses a bet. */
const REASONS: Record<BetRefusal, string> = {
  closed: 'Betting on that hand is closed.',
  'no-such-hand': 'There is no such hand.',
  'no-such-category': 'There is no such side bet.',
  'bad-stake': 'That is not a valid stake.',
  'below-min': 'The stake is below the minimum bet.',
  'above-max': 'The stake is above the maximum bet.',
  'above-balance': 'The stake is more than your balance.',
  'above-max-win': 'That bet could pay more than the maximum win.',
};

function refuse(reason: BetRefusal, bet: AnyBet): never {
  const isClosedSideBet = reason === 'closed' && isSideBet(bet);
  throw new HedgeError('refused', isClosedSideBet ? 'That side bet is closed.' : REASONS[reason]);
}

/** Copies a request's bets. The list that a bet is in decides its kind, whatever its other fields. */
function listBets({ bets, sideBets }: Advance): AnyBet[] {
  if (bets.length + (sideBets?.length ?? 0) > MAX_BETS) {
    throw new HedgeError('refused', 'That is too many bets.');
  }
  const onHands = [...bets].map((bet) => {
    const { stage, hand, stakeMinor, price } = Object(bet) as Bet;
    return { stage, hand, stakeMinor, price };
  });
  const onCategories = [...(sideBets ?? [])].map((bet) => {
    const { stage, category, stakeMinor, price } = Object(bet) as SideBet;
    return { stage, category, stakeMinor, price };
  });
  return [...onHands, ...onCategories];
}

/**
 * Validates the offered bets, and merges them into one for each selection. It skips bets from
 * previous stages, because those are already on the table.
 */
function readBets(table: Table, from: Advance): AnyBet[] {
  const earlierStages = STAGES.slice(0, STAGES.indexOf(table.stage));
  const bets = listBets(from).filter((bet) => !earlierStages.includes(bet.stage));
  for (const bet of bets) {
    const refusal = bet.stage === table.stage ? invalidBet(table, bet, bet.stakeMinor) : 'closed';
    if (refusal) refuse(refusal, bet);
    if (bet.price !== currentPrice(table, bet)) {
      const what = isSideBet(bet) ? 'side bet' : 'hand';
      throw new HedgeError('refused', `The price of that ${what} has changed.`);
    }
  }
  return combineBets(bets);
}

/**
 * Returns the table with this stage's bets added and their stakes taken from the balance. `from`
 * comes from the client and is not trusted. If any bet is refused, none is placed.
 */
export function takeBets(table: Table, from: Advance): Table {
  return readBets(table, from).reduce((taken, bet) => {
    const refusal = selectionRefusal(taken, bet, bet.stakeMinor);
    return refusal ? refuse(refusal, bet) : withBets(taken, [bet]);
  }, table);
}
