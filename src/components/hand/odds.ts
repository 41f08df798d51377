import { html, nothing, type TemplateResult } from 'lit';
import { chanceOf, isDecided } from '../../i18n/describe-odds.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import type { HandFacts } from './hand-facts.js';

/**
 * If the price's box is narrow, the chance is only a percentage. If it is low, the chance is
 * hidden.
 */
const renderChance = (words: GameLanguage, percent: string): TemplateResult =>
  html`<span class="chance" part="chance" data-omit="1"
      >${freshText(words.say('hand.chance', { percent }))}</span
    ><span class="chance instead" part="chance" data-omit="2">${freshText(percent)}</span>`;

/**
 * Renders the price, and under it the chance that a bet wins. A closed hand shows its status in
 * place of a price.
 */
export function renderOdds(words: GameLanguage, facts: HandFacts): TemplateResult {
  const { price, previousPrice, status } = facts;
  const chance = isDecided(status) ? null : chanceOf(facts);
  const trend = previousPrice && price ? (previousPrice < price ? 'rising' : 'falling') : '';
  const closed = isDecided(status) ? status : price === 0 ? 'closed' : undefined;
  const headline = closed
    ? html`<b class="tag">${freshText(words.say(`status.${closed}`))}</b>`
    : price &&
      html`<b class="price ${trend}" dir="ltr"
        >${freshText(words.price(price))}<small>×</small></b
      >`;
  return html`<span
    class="odds ${price && !closed ? 'priced' : ''}"
    part=${partNames('price', { closed, [trend]: trend, [status]: isDecided(status) })}
    ><span class="fit"
      ><span
        >${headline || nothing}${
          chance === null ? nothing : renderChance(words, words.chance(chance))
        }</span
      ></span
    ></span
  >`;
}
