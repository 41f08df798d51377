import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import type { Commentary } from './commentary.js';
import type { Position } from './positions.js';

function renderHand(
  position: Position,
  lane: number,
  commentary: Commentary,
  hasArt: boolean,
): TemplateResult {
  const { state, chance } = position.race.runners[lane]!;
  const cards = position.race.hands[lane]!;
  const standing = position.folded[lane] ? 'folded' : state === 'out' ? 'beaten' : state;
  const status = commentary.status(position, lane);
  // The winners of a split pot keep their figure.
  const hasShare = chance !== null && (!status || (state === 'winner' && chance < 100));
  const share = hasShare ? commentary.words.chance(chance) : '';
  return html`<li part="hand runner-${lane + 1} ${standing}" class=${standing} data-silk=${lane}>
    <b class="number" aria-hidden="true">${lane + 1}</b>
    <bdi part="hand-name">${freshText(commentary.name(lane))}</bdi>
    <span class="cards">
      ${
        hasArt
          ? cards.map(
              (card) =>
                html`<hedge-card
                  exportparts="card, card-face, card-back"
                  card=${card}
                ></hedge-card>`,
            )
          : html`<span class="unseen">${freshText(commentary.words.cards(cards))}</span>`
      }
    </span>
    <span class="standing">
      ${status ? html`<span part="status">${freshText(status)}</span>` : nothing}
      ${hasShare ? html`<b part="share" aria-hidden="true">${freshText(share)}</b><span class="unseen">${freshText(commentary.share(chance))}</span>` : nothing}
    </span>
    <span part="holding">${freshText(commentary.holding(position, lane))}</span>
    <i class="bar" ${cssVariables({ share: chance ?? (state === 'winner' ? 100 : 0) })}></i>
  </li>`;
}

/** Each runner's name, cards and share. */
export function renderHands(
  position: Position,
  commentary: Commentary,
  hasArt: boolean,
): TemplateResult {
  const count = position.race.hands.length;
  return html`<ol
    part="hands"
    role="list"
    class=${classMap({ four: count === 4, 'over-four': count > 4, 'over-six': count > 6 })}
    aria-label=${commentary.words.say('table.label')}
  >
    ${position.race.hands.map((_, lane) => renderHand(position, lane, commentary, hasArt))}
  </ol>`;
}
