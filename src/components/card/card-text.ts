import { css, html, type TemplateResult } from 'lit';
import { SUITS } from '../../poker/cards.js';
import { SUIT_COLORS } from './suit-colors.js';

/** The variation selector U+FE0E asks for the plain sign, so that no font shows an emoji. */
const suitSign = (suit: string): TemplateResult =>
  html`<span data-suit=${suit}>${'♣♦♥♠'[SUITS.indexOf(suit)]}&#xfe0e;</span>`;
const rankText = (card: string): string => (card[0] === 'T' ? '10' : card[0]!);
/** Cards are written on a white label, so that their suits keep their colours on any background. */
const label = (content: unknown): TemplateResult =>
  html`<span class="card-text" dir="ltr" translate="no">${content}</span> `;

/** Writes cards as text, as in `A♣ K♦`. */
export const cardsText = (cards: readonly string[]): TemplateResult =>
  label(
    cards.map((card, place) => html`${place ? ' ' : ''}${rankText(card)}${suitSign(card[1]!)}`),
  );

/**
 * Writes many cards in a small space. Five or more of one suit are written together, as in
 * `♥ K Q 9 4 2`. The rest are grouped by rank, as in `J♣♦`.
 */
export function groupedCardsText(cards: readonly string[]): TemplateResult[] {
  const inSuit = (suit: string): string[] => cards.filter((card) => card[1] === suit);
  const longSuits = [...SUITS].filter((suit) => inSuit(suit).length > 4);
  const rest = cards.filter((card) => !longSuits.includes(card[1]!));
  const suitsOf = (rank: string): TemplateResult[] =>
    rest.filter((card) => rankText(card) === rank).map((card) => suitSign(card[1]!));
  return [
    ...longSuits.map((suit) => label([suitSign(suit), ` ${inSuit(suit).map(rankText).join(' ')}`])),
    ...[...new Set(rest.map(rankText))].map((rank) => label([rank, suitsOf(rank)])),
  ];
}

export const cardTextStyles = css`
  .card-text {
    display: inline-block;
    padding: 0 0.25em;
    border-radius: 0.25em;
    background: #fff;
    color: ${SUIT_COLORS.black};
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
  .card-text * {
    line-height: 1;
  }
  .card-text :is([data-suit='h'], [data-suit='d']) {
    color: ${SUIT_COLORS.red};
  }
  .four-colour .card-text [data-suit='d'] {
    color: ${SUIT_COLORS.blue};
  }
  .four-colour .card-text [data-suit='c'] {
    color: ${SUIT_COLORS.green};
  }
`;
