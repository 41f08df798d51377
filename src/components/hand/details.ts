import { html, nothing, type TemplateResult } from 'lit';
import { combineBets, totalStakeMinor } from '../../game/price.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { groupedCardsText } from '../card/card-text.js';
import { chip, tierOf } from '../chip-rack/chip.js';
import { describePayout, type HandFacts } from './hand-facts.js';
import { signedAmount, signOf } from './signed-amount.js';

/**
 * The order in which details are hidden when they do not fit in the hand. The bet slip lists them
 * all. The gain or loss is never hidden, but as a last step it is rounded.
 */
const OMIT = {
  label: 1,
  badge: 2,
  eachStake: 3,
  outCards: 4,
  closedBecause: 5,
  outs: 6,
  name: 7,
  holding: 8,
  stake: 9,
  cover: 10,
  ifWins: 11,
  exactAmount: 12,
} as const;

/** Renders what the player gains or loses on the round if this hand wins. */
function renderPosition(words: GameLanguage, { netMinor, currency }: HandFacts): unknown {
  if (netMinor === undefined) return nothing;
  const sign = signOf(netMinor);
  const rounded = words.roundedSignedMoney(netMinor, currency);
  return html`<span class="position"
    ><span
      class="money"
      part=${partNames('position', { [sign]: sign })}
      data-omit=${OMIT.exactAmount}
      >${signedAmount(netMinor, words.signedMoney(netMinor, currency))}</span
    ><span class="money instead">${signedAmount(netMinor, rounded)}</span>
    <small data-omit=${OMIT.ifWins}>${freshText(words.say('hand.ifWins'))}</small></span
  >`;
}

/** The cover is not a button here, because a player who aims at the hand expects to bet one chip. */
function renderCover(words: GameLanguage, { coverMinor, currency }: HandFacts): unknown {
  if (!coverMinor) return nothing;
  const text = words.say('hand.cover', { amount: words.briefMoney(coverMinor, currency) });
  return html`<span class="money cover" part="cover" data-omit=${OMIT.cover}
    >${freshText(text)}</span
  >`;
}

/**
 * Renders each stage's stake with its price, and what they pay together. A small hand shows only the
 * total, or what the hand has paid.
 */
function renderStakes(words: GameLanguage, facts: HandFacts, chips: readonly number[]): unknown {
  const { bets, currency, payoutMinor, status } = facts;
  if (!bets.length) return nothing;
  const money = (minor: number): string => words.briefMoney(minor, currency);
  const stake = (chipMinor: number, minor: number, price = 0): TemplateResult =>
    html`<span class="stake"
      >${chip(tierOf(chipMinor, chips))}<span dir="ltr"
        ><bdi>${freshText(money(minor))}</bdi
        >${freshText(price ? ` × ${words.price(price)}` : '')}</span
      ></span
    > `;
  const stakes = combineBets(bets).map(({ stage, stakeMinor, price }) =>
    stake(bets.findLast((bet) => bet.stage === stage)!.stakeMinor, stakeMinor, price),
  );
  const pays = payoutMinor
    ? html`<b class="pays">${freshText(describePayout(words, facts, money(payoutMinor)))}</b>`
    : undefined;
  const total = stake(bets.at(-1)!.stakeMinor, totalStakeMinor(bets));
  return html`<span class="money stakes" part="stake" data-omit=${OMIT.eachStake}
      >${stakes}${pays}</span
    ><span class="money total instead" part="stake" data-omit=${OMIT.stake}
      >${(status === 'winner' && pays) || total}</span
    >`;
}

function renderHolding({ holding, closedBecause }: HandFacts): unknown {
  if (!holding.length && !closedBecause) return nothing;
  const reason = closedBecause && `${holding.length ? ' · ' : ''}${closedBecause}`;
  return html`<span class="holding" part="holding" data-omit=${OMIT.holding}
    >${freshText(holding.join(' · '))}${
      reason ? html`<span data-omit=${OMIT.closedBecause}>${freshText(reason)}</span>` : nothing
    }</span
  >`;
}

function renderOuts(words: GameLanguage, { outs }: HandFacts): unknown {
  if (!outs.length) return nothing;
  return html`<span part="outs" data-omit=${OMIT.outs}
    ><b>${freshText(words.say('hand.outs', { count: words.number(outs.length) }))}</b>
    <span class="out-cards" data-omit=${OMIT.outCards}>${groupedCardsText(outs)}</span></span
  >`;
}

/** A runner's name. `isOwn` is false for a label such as "Hand 2", which only repeats the number. */
export interface RunnerName {
  readonly text: string;
  readonly isOwn: boolean;
}

/** Renders the money on a hand, and under it the runner's name and what it holds. */
export function renderDetails(
  words: GameLanguage,
  name: RunnerName,
  facts: HandFacts,
  chipsMinor: readonly number[],
): TemplateResult {
  return html`<span class="details fit ${facts.netMinor === undefined ? '' : 'has-money'}"
    ><span
      ><span class="line"
        >${renderPosition(words, facts)}${renderStakes(words, facts, chipsMinor)}${renderCover(words, facts)}</span
      ><span class="line"
        >${
          name.text
            ? html`<bdi
                class="name"
                part="runner-name"
                data-omit=${name.isOwn ? OMIT.name : OMIT.label}
                >${freshText(name.text)}</bdi
              >`
            : nothing
        }${
          facts.status === 'favourite'
            ? html`<b class="tag" part="badge" data-omit=${OMIT.badge}
                >${freshText(words.say('status.favourite'))}</b
              >`
            : nothing
        }${renderHolding(facts)}${renderOuts(words, facts)}</span
      ></span
    ></span
  >`;
}
