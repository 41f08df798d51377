import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { slipRows } from '../../game/bet-slip.js';
import { outcomeOf } from '../../game/outcome.js';
import type { Table } from '../../game/table.js';
import { describeBet, describeResult } from '../../i18n/commentary.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { DealCheck } from '../../store/deal-checker.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { cardsText } from '../card/card-text.js';
import { renderDealCheck } from './deal-check.js';

function renderRound(
  words: GameLanguage,
  names: readonly string[],
  round: Table,
  check?: DealCheck | null,
): TemplateResult {
  const { hands, board, currency, cashedOutMinor } = round;
  const money = (minor: number): string => words.money(minor, currency);
  const cards = (list: readonly string[]): TemplateResult =>
    html`<span role="img" aria-label=${words.cards(list)}>${cardsText(list)}</span>`;
  const result = describeResult(words, { state: round, names }, outcomeOf(round)!);
  return html`<li>
    <p><b>${result.winners}</b> ${result.money}</p>
    <p>
      ${cards(board)}
      ${hands.map((hand, index) => html`<span class="runner">${index + 1} ${cards(hand.cards)}</span> `)}
    </p>
    ${slipRows(round).map(({ bet, status, returnMinor }) => {
      const paid = words.say('hand.paid', { amount: money(status === 'won' ? returnMinor : 0) });
      return html`<p>
        ${describeBet(words, bet, currency, names)}
        ${status === 'cashed-out' ? words.say('slip.cashed-out') : paid}
      </p>`;
    })}
    ${cashedOutMinor ? html`<p>${words.say('said.cashedOut', { amount: money(cashedOutMinor) })}</p>` : nothing}
    ${check ? renderDealCheck(words, check) : nothing}
  </li>`;
}

/** Renders the cards, bets and returns of the last rounds on this page, newest first. */
export const renderPastRounds = (
  words: GameLanguage,
  { pastRounds, dealChecks, names }: GameSnapshot,
): unknown =>
  pastRounds.length
    ? html`<h3>${words.say('history.title')}</h3>
        <ol class="rounds" part="history">
          ${pastRounds.map((round, index) => keyed(round, renderRound(words, names, round, dealChecks[index])))}
        </ol>`
    : nothing;
