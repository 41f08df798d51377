import { FACE_DOWN, parseCards } from '../poker/cards.js';

/** Matches two characters of which one or both stand for "unknown", such as `??`, `XX` or `K?`. */
const UNKNOWN_CARD = /^(?:\?.|.+\?|xx)$/i;

/** Reads the cards in a history. A card is unknown unless both its rank and its suit were seen. */
export function readCards(text: string): string[] {
  if (!/[?x]/i.test(text)) return parseCards(text);
  return parseCards(
    text.replace(/(?:10|[\w?])[\w?♠-♧]/g, (card) => (UNKNOWN_CARD.test(card) ? FACE_DOWN : card)),
  );
}
