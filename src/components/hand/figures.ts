import { html, nothing, type TemplateResult } from 'lit';
import { combineBets } from '../../game/price.js';
import { chanceOf, isDecided } from '../../i18n/describe-odds.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { groupedCardsText } from '../card/card-text.js';
import { chip, tierOf } from '../chip-rack/chip.js';
import { describePayout, type HandFacts } from './hand-facts.js';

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
          chance === null
            ? nothing
            : html`<span class="chance" part="chance"
                >${freshText(words.say('hand.chance', { percent: words.chance(chance) }))}</span
              >`
        }</span
      ></span
    ></span
  >`;
}

function renderOuts(words: GameLanguage, { outs }: HandFacts): unknown {
  if (!outs.length) return nothing;
  const count = words.say('hand.outs', { count: words.number(outs.length) });
  return html`<span class="line" part="outs"
    ><b>${freshText(count)}</b> ${groupedCardsText(outs)}</span
  >`;
}

/** Renders each stage's stake with the price that it was placed at, and then what they pay together. */
function renderStakes(
  words: GameLanguage,
  facts: HandFacts,
  chipsMinor: readonly number[],
): unknown {
  const { bets, currency, payoutMinor } = facts;
  if (!bets.length) return nothing;
  const stakes = combineBets(bets).map(({ stage, stakeMinor, price }) => {
    const lastPress = bets.findLast((bet) => bet.stage === stage)!;
    return html`<span class="stake"
      >${chip(tierOf(lastPress.stakeMinor, chipsMinor))}<span dir="ltr"
        ><bdi>${freshText(words.briefMoney(stakeMinor, currency))}</bdi> ×
        ${freshText(words.price(price))}</span
      ></span
    > `;
  });
  const pays = payoutMinor && describePayout(words, facts, words.briefMoney(payoutMinor, currency));
  return html`<span class="line money" part="stake"
    >${stakes}${pays ? html`<b class="pays">${freshText(pays)}</b>` : nothing}</span
  >`;
}

/** Renders the runner's name, what it holds and the bets on it. They share one box, and shrink together. */
export function renderDetails(
  words: GameLanguage,
  name: string,
  facts: HandFacts,
  chipsMinor: readonly number[],
): TemplateResult {
  const { status, holding, closedBecause } = facts;
  const story = [...holding, ...(closedBecause ? [closedBecause] : [])].join(' · ');
  return html`<span class="details fit"
    ><span
      ><span class="line"
        >${name ? html`<bdi class="name" part="runner-name">${freshText(name)}</bdi> ` : nothing}${
          status === 'favourite'
            ? html`<b class="tag" part="badge">${freshText(words.say('status.favourite'))}</b> `
            : nothing
        }${story ? html`<span class="holding" part="holding">${freshText(story)}</span>` : nothing}</span
      >${renderOuts(words, facts)}${renderStakes(words, facts, chipsMinor)}</span
    ></span
  >`;
}
