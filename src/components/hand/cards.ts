import { html, nothing, type TemplateResult } from 'lit';
import { emphasisOf } from '../../templates/card-emphasis.js';
import { EVERY_PART } from '../../templates/part-names.js';
import type { HandFacts } from './hand-facts.js';

/** Renders the two places for a hand's cards, and the cards themselves once they are dealt. */
export function renderCards({ cards, status, winningCards }: HandFacts): TemplateResult {
  const outcome = winningCards && { cards: winningCards };
  const card = (place: number): unknown =>
    cards[place]
      ? html`<hedge-card
          data-move="card-${place}"
          exportparts=${EVERY_PART}
          class=${status === 'dead' ? 'spare' : emphasisOf(cards[place], outcome)}
          .card=${cards[place]}
        ></hedge-card>`
      : nothing;
  return html`<span class="cards"
    ><span class="place" data-move="place-0">${card(0)}</span
    ><span class="place" data-move="place-1">${card(1)}</span></span
  >`;
}
