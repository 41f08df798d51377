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

export const cardEmphasisStyles = css`
  hedge-card.winning {
    border-radius: 8% / 6%;
    outline: 2px solid var(--_gold);
    box-shadow: 0 0 0 3px #0008;
  }
  hedge-card.spare {
    filter: brightness(0.72);
  }
`;
