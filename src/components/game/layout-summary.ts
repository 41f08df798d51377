import type { LayoutPiece } from '../../context/game-context.js';

/** What a game needs to know about the pieces inside it. */
export interface LayoutSummary {
  /** Without a `<hedge-message>`, the game shows refusals itself. */
  readonly hasMessageLine: boolean;
  /** False if the page has placed the hands itself, and has not placed a fourth. */
  readonly hasFourthSeat: boolean;
}

export function summarizeLayout(pieces: readonly LayoutPiece[]): LayoutSummary {
  const hands = pieces.filter((piece) => piece.kind === 'hand');
  return {
    hasMessageLine: pieces.some((piece) => piece.kind === 'message'),
    hasFourthSeat: hands.length === 0 || hands.some((hand) => hand.isInTable || hand.index === 3),
  };
}
