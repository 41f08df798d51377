import { isHedgeError } from '../../errors/hedge-error.js';
import { type CardList, parseCards, parseHands } from '../../poker/cards.js';
import { dealFromSeeds, sha256Hex } from './seeds.js';

/** A finished round, and the three values that prove how it was dealt. */
export interface ProvenDeal {
  /** The commitment that the dealer showed before the deal. */
  readonly commitment: string;
  /** The seed that the dealer revealed at the river. */
  readonly serverSeed: string;
  /** The seed that the page sent with the deal. It is empty if the page sent none. */
  readonly clientSeed?: string | null;
  /** Every hand in order, such as `[['Ac', 'Kd'], ['Qs', 'Js']]`. */
  readonly hands: CardList;
  /** The five community cards, in the order that they were dealt. */
  readonly board: CardList;
}

function readCards({ hands, board }: ProvenDeal): { hands: string[][]; board: string[] } | null {
  try {
    return { hands: parseHands(hands), board: parseCards(board) };
  } catch (error) {
    if (isHedgeError(error)) return null;
    throw error;
  }
}

/**
 * Returns true if the server seed matches the commitment, and the two seeds deal exactly these
 * cards. A proof with a missing or unreadable part proves nothing, so the result is then false.
 */
export function verifyDeal(deal: ProvenDeal): boolean {
  const { commitment, serverSeed, clientSeed } = Object(deal) as ProvenDeal;
  if (typeof commitment !== 'string' || typeof serverSeed !== 'string') return false;
  const shown = readCards(deal);
  if (!shown?.hands.length || sha256Hex(serverSeed) !== commitment.trim().toLowerCase()) {
    return false;
  }
  const dealt = dealFromSeeds({ serverSeed, clientSeed: clientSeed ?? '' }, shown.hands.length);
  return String([dealt.hands, dealt.board]) === String([shown.hands, shown.board]);
}
