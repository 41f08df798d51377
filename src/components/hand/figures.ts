import { html, nothing, type TemplateResult } from 'lit';
import { totalPayoutMinor, totalStakeMinor } from '../../game/price.js';
import { BETTING_STAGES, type Bet, type HandStatus } from '../../game/table.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import { bestHand } from '../../poker/best-hand.js';
import { chip } from '../chip-rack/chip.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { chanceOf, type Odds } from '../../i18n/describe-odds.js';

const STACK_HEIGHT = 5;
/** Room is short on a hand: £5 will do for £5.00. */
const BRIEF = { trailingZeroDisplay: 'stripIfInteger' } as const;

/** On a hand too narrow for the whole phrase, the words wrap out of sight and the figure stays. */
function renderChance(words: GameLanguage, chance: number): TemplateResult {
  const label = words.say('hand.chance', { percent: '' }).trim();
  return html`<span class="chance"><b>${words.chance(chance)}</b> ${label}</span>`;
}

/** The price, as the largest figure, over the chance that it pays. */
export function renderOdds(words: GameLanguage, odds: Odds): TemplateResult {
  const { price, status } = odds;
  const chance = chanceOf(odds);
  const isDecided = status === 'dead' || status === 'winner';
  const closed =
    price === 0 && !isDecided ? html`<small>${words.say('status.closed')}</small>` : '';
  return html`<span class="price" dir="ltr"
      >${price ? html`${words.price(price)}<small>×</small>` : closed}</span
    >
    <span class="line">${chance === null || isDecided ? '' : renderChance(words, chance)}</span>`;
}

/** The latest chips in a stack, beside their total and what they would pay. */
export function renderStake(
  words: GameLanguage,
  { state: { currency }, chipsMinor }: GameSnapshot,
  bets: readonly Bet[],
  showsPays: boolean,
): TemplateResult {
  const tierOf = ({ stakeMinor }: Bet): number =>
    Math.max(
      0,
      chipsMinor.findLastIndex((chipMinor) => chipMinor <= stakeMinor),
    );
  const amount = words.money(totalPayoutMinor(bets), currency, BRIEF);
  return html`<span class="stake">
      <span class="stack">${bets.slice(-STACK_HEIGHT).map((bet) => chip(tierOf(bet)))}</span>
      <b class="line">${words.money(totalStakeMinor(bets), currency, BRIEF)}</b>
    </span>
    ${showsPays ? html`<span class="line pays">${words.say('hand.pays', { amount })}</span>` : nothing}`;
}

/** At the river, what the hand made. */
export const renderName = (
  words: GameLanguage,
  { state }: GameSnapshot,
  cards: readonly string[],
): TemplateResult =>
  html`<span class="name">${words.pokerHand(bestHand([...state.board, ...cards]))}</span>`;

/** At the river, a line for each stage's bets, which share a price, and what they paid. */
export function renderPayouts(
  words: GameLanguage,
  { state: { currency } }: GameSnapshot,
  bets: readonly Bet[],
  hasWon: boolean,
): unknown[] {
  const money = (minor: number): string => words.money(minor, currency, BRIEF);
  return BETTING_STAGES.map((stage) => {
    const placed = bets.filter((bet) => bet.stage === stage);
    if (!placed[0]) return nothing;
    return html`<span class="paid">
      <span
        ><bdi>${money(totalStakeMinor(placed))}</bdi>
        <bdi>× ${words.price(placed[0].price)}</bdi></span
      >
      <b>${money(hasWon ? totalPayoutMinor(placed) : 0)}</b>
    </span>`;
  });
}

/** The same money in words. */
export function describeBets(
  words: GameLanguage,
  { state: { currency } }: GameSnapshot,
  bets: readonly Bet[],
  status: HandStatus,
  showsPays: boolean,
): string[] {
  if (!bets.length) return [];
  const facts = [words.say('hand.stake', { amount: words.money(totalStakeMinor(bets), currency) })];
  const amount = words.money(totalPayoutMinor(bets), currency);
  if (status === 'winner') facts.push(words.say('hand.paid', { amount }));
  else if (showsPays && status !== 'dead') facts.push(words.say('hand.pays', { amount }));
  return facts;
}
