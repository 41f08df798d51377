import { HedgeError } from '../../errors/hedge-error.js';
import { totalPayoutMinor } from '../../game/price.js';
import type { Bet, HandStatus } from '../../game/table.js';
import type { Odds } from '../../i18n/describe-odds.js';
import { describeHolding } from '../../i18n/describe-standing.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import { checkDistinct, FACE_DOWN, parseBoard, parseCards } from '../../poker/cards.js';
import { standingsOf } from '../../poker/standing.js';
import { NO_FACTS, type HandFacts } from './hand-facts.js';

export function parseHand(value: unknown): string[] {
  const cards = parseCards(value);
  if (cards.length === 0 || cards.length === 2) return cards;
  throw new HedgeError('bad-hands', `Expected two cards, as in AcKd, not ${cards.length}.`);
}

export function parseBoardFor(cards: readonly string[], value: unknown): string[] {
  const board = parseBoard(value);
  checkDistinct([...cards, ...board]);
  return board;
}

/** The attributes of a hand outside a game, after they have been validated. */
export interface LoneHand extends Odds {
  readonly status: HandStatus;
  readonly cards: readonly string[];
  readonly board: readonly string[];
  readonly outs: readonly string[];
  readonly previousPrice: number | null;
  readonly currency: string;
  readonly stakeMinor: number;
  readonly netMinor: number | undefined;
}

export function loneFacts(words: GameLanguage, hand: LoneHand): HandFacts {
  const { cards, board, status, price, previousPrice, stakeMinor } = hand;
  const isKnown = cards.length > 0 && ![...cards, ...board].includes(FACE_DOWN);
  const [standing] = isKnown ? standingsOf([cards], board) : [];
  const bets: Bet[] = stakeMinor ? [{ stage: 'hole', hand: 0, stakeMinor, price: price ?? 0 }] : [];
  return {
    ...NO_FACTS,
    ...hand,
    previousPrice: price && previousPrice && previousPrice !== price ? previousPrice : undefined,
    holding: standing ? describeHolding(words, standing, status === 'dead') : [],
    winningCards: status === 'winner' ? standing?.best.cards : undefined,
    bets,
    payoutMinor: status === 'dead' ? undefined : totalPayoutMinor(bets),
  };
}
