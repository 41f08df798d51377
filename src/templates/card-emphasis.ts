import { css } from 'lit';
import type { Outcome } from '../game/outcome.js';

/**
 * Returns the class for a `hedge-card` at the end of a round: `winning` if the card is one of a
 * winner's best five, and `spare` if it is not. Before the result there is no class.
 */
export function emphasisOf(
  card: string | undefined,
  outcome?: Pick<Outcome, 'cards'> | null,
): string {
  if (!outcome || !card) return '';
  return outcome.cards.includes(card) ? 'winning' : 'spare';
}

/** Declarations for a card that is one of the best five. */
export const highlightedCard = css`
  border-radius: 8% / 6%;
  outline: 2px solid var(--_gold);
  box-shadow: 0 0 0 3px #0008;
`;

/** Declarations for a card that plays no part. */
export const dimmedCard = css`
  filter: brightness(0.72);
`;

export const cardEmphasisStyles = css`
  hedge-card.winning {
    ${highlightedCard}
  }
  hedge-card.spare {
    ${dimmedCard}
  }
`;
