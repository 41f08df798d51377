import { css, html, type TemplateResult } from 'lit';
import { SUITS } from '../../poker/cards.js';

/** The selector asks for the plain sign, not the emoji. */
const suitSign = (suit: string): TemplateResult =>
  html`<span data-suit=${suit}>${'♣♦♥♠'[SUITS.indexOf(suit)]}&#xfe0e;</span>`;
const rankText = (card: string): string => (card[0] === 'T' ? '10' : card[0]!);
const slip = (content: unknown): TemplateResult =>
  html`<span class="card-text" dir="ltr" translate="no">${content}</span> `;

/** Cards in writing, as in `A♣ K♦`. */
export const cardsText = (cards: readonly string[]): TemplateResult =>
  slip(cards.map((card, place) => html`${place ? ' ' : ''}${rankText(card)}${suitSign(card[1]!)}`));

/** Many cards in little room: a long suit as `♥ K Q 9 4 2`, and the rest by rank, as `J♣♦`. */
export function groupedCardsText(cards: readonly string[]): TemplateResult[] {
  const inSuit = (suit: string): string[] => cards.filter((card) => card[1] === suit);
  const longSuits = [...SUITS].filter((suit) => inSuit(suit).length > 4);
  const rest = cards.filter((card) => !longSuits.includes(card[1]!));
  const suitsOf = (rank: string): TemplateResult[] =>
    rest.filter((card) => rankText(card) === rank).map((card) => suitSign(card[1]!));
  return [
    ...longSuits.map((suit) => slip([suitSign(suit), ` ${inSuit(suit).map(rankText).join(' ')}`])),
    ...[...new Set(rest.map(rankText))].map((rank) => slip([rank, suitsOf(rank)])),
  ];
}

export const cardTextStyles = css`
  .card-text {
    display: inline-block;
    padding: 0 0.25em;
    border-radius: 0.25em;
    background: #fff;
    color: #112;
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
  .card-text * {
    line-height: 1;
  }
  .card-text :is([data-suit='h'], [data-suit='d']) {
    color: #c13;
  }
  .four-colour .card-text [data-suit='d'] {
    color: #15c;
  }
  .four-colour .card-text [data-suit='c'] {
    color: #173;
  }
`;
