import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { SlipRow } from '../../game/bet-slip.js';
import { isSideBet } from '../../game/bets.js';
import type { AnyBet } from '../../game/table.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { freshText } from '../../templates/fresh-text.js';
import { CANCEL_ICON, icon } from '../../templates/icons.js';
import { runnerNumber } from './runner-number.js';

type Remove = (bet: AnyBet) => void;

const COLUMNS = ['bet', 'stake', 'price', 'return'] as const;

/** A bet that did not pay shows what it would have paid, struck through. */
function renderReturn(words: GameLanguage, row: SlipRow, currency: string): TemplateResult {
  const { status, returnMinor } = row;
  const amount = freshText(words.money(returnMinor, currency));
  const isUndecided = status === 'pending' || status === 'open';
  return html`${isUndecided || status === 'won' ? html`<b>${amount}</b>` : html`<s>${amount}</s>`}
    <small>${freshText(words.say(isUndecided ? 'hand.ifWins' : `slip.${status}`))}</small>`;
}

function renderRow(words: GameLanguage, game: GameSnapshot, row: SlipRow, remove: Remove): unknown {
  const { bet, key, status } = row;
  const { currency } = game.state;
  const name = isSideBet(bet)
    ? words.say(`category.${bet.category}`)
    : words.runner(bet.hand, game.names[bet.hand]);
  const stage = bet.stage === 'flop' || bet.stage === 'turn' ? bet.stage : 'holeCards';
  const title = words.say('slip.remove', { name });
  return html`<tr class=${status} part="slip-bet ${status}">
    <th scope="row">
      <div>
        ${isSideBet(bet) ? nothing : runnerNumber(bet.hand)}
        <span
          ><bdi>${freshText(name)}</bdi>
          <small>${freshText(words.say(`stage.${stage}`))}</small></span
        >
        ${
          status === 'pending' && !game.blockedBy
            ? html`<button
                class="quiet"
                part="remove-button"
                tabindex="0"
                data-bet=${key}
                aria-label=${title}
                title=${title}
                @click=${() => remove(bet)}
              >
                ${icon(CANCEL_ICON)}
              </button>`
            : nothing
        }
      </div>
    </th>
    <td>${freshText(words.money(bet.stakeMinor, currency))}</td>
    <td><span dir="ltr">${freshText(`× ${words.price(bet.price)}`)}</span></td>
    <td class="return">${renderReturn(words, row, currency)}</td>
  </tr>`;
}

/** Renders a row for each bet: what it is on, its stage, its stake, its price and its return. */
export const renderBets = (
  words: GameLanguage,
  game: GameSnapshot,
  remove: Remove,
): TemplateResult =>
  html`<table>
    <thead>
      <tr>
        ${COLUMNS.map((name) => html`<th scope="col">${freshText(words.say(`slip.${name}`))}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${repeat(
        game.slip,
        ({ key }) => key,
        (row) => renderRow(words, game, row, remove),
      )}
    </tbody>
  </table>`;
