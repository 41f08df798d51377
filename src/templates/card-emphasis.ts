import { css } from 'lit';
import type { Outcome } from '../game/outcome.js';

/** The class for a `hedge-card` once the round is decided: one of the best five, or not. */
export const emphasisOf = (
  card: string | undefined,
  outcome?: Pick<Outcome, 'cards'> | null,
): string => (!outcome || !card ? '' : outcome.cards.includes(card) ? 'winning' : 'spare');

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
