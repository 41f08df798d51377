import { html, nothing, type TemplateResult } from 'lit';
import { BOARD_LENGTHS } from '../../game/table.js';
import { STREETS } from '../../history/hand-record.js';
import { freshText } from '../../templates/fresh-text.js';
import type { Commentary } from './commentary.js';
import type { HandSnapshot } from './hand-snapshots.js';
import { cardSymbols } from './replay-language.js';

/** Renders the pot, and beside it whose decision comes next. */
export function renderPot(snapshot: HandSnapshot, commentary: Commentary): TemplateResult {
  const { money, hand } = commentary;
  const pot = html`<p part="pot">
    <span>${commentary.say('replay.pot')}</span>
    <b>${freshText(money.amount(snapshot.chips.pot))}</b>
  </p>`;
  const parts = money.potParts(snapshot).join(' · ');
  return html`<div class="pot-row">
    ${hand.actions.some(({ amount }) => amount) ? pot : nothing}
    <p class="prompt">${freshText(money.prompt(snapshot))}</p>
    ${parts ? html`<p part="side-pots">${freshText(parts)}</p>` : nothing}
  </div>`;
}

/** Renders every action so far, under a heading for each street. */
export function renderActions(snapshot: HandSnapshot, commentary: Commentary): TemplateResult {
  const { actions, board, stage, seats } = snapshot;
  const { money } = commentary;
  const streets = STREETS.slice(0, STREETS.indexOf(stage) + 1).map((street) => {
    const cards = cardSymbols(board.slice(0, BOARD_LENGTHS[street]));
    return html`<li class="street">
        ${freshText(commentary.stage(street))} <bdi dir="ltr">${freshText(cards)}</bdi>
      </li>
      ${actions
        .filter((action) => action.street === street)
        .map(
          (action) =>
            html`<li data-silk=${seats[action.player]!.lane ?? nothing}>
              ${freshText(money.tell(action))}
            </li>`,
        )}`;
  });
  return html`<div
    part="actions"
    role="group"
    tabindex="0"
    aria-label=${commentary.say('replay.actions')}
  >
    <ol role="list">
      ${streets}
      ${money.collections(snapshot).map((text) => html`<li class="street">${freshText(text)}</li>`)}
    </ol>
  </div>`;
}
