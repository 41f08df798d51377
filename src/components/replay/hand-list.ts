import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import type { Commentary } from './commentary.js';
import type { HandSnapshot } from './hand-snapshots.js';

function renderHand(
  snapshot: HandSnapshot,
  lane: number,
  commentary: Commentary,
  hasArt: boolean,
): TemplateResult {
  const { state, chance } = snapshot.race.runners[lane]!;
  const cards = snapshot.race.hands[lane]!;
  const standing = snapshot.folded[lane] ? 'folded' : state === 'out' ? 'beaten' : state;
  const status = commentary.status(snapshot, lane);
  // A status normally replaces the share, but the winners of a split pot show both.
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
    <span part="holding">${freshText(commentary.holding(snapshot, lane))}</span>
    <i class="bar" ${cssVariables({ share: chance ?? (state === 'winner' ? 100 : 0) })}></i>
  </li>`;
}

/** Renders the list under the race, with each runner's name, cards and share of the pot. */
export function renderHands(
  snapshot: HandSnapshot,
  commentary: Commentary,
  hasArt: boolean,
): TemplateResult {
  const count = snapshot.race.hands.length;
  return html`<ol
    part="hands"
    role="list"
    class=${classMap({ four: count === 4, 'over-four': count > 4, 'over-six': count > 6 })}
    aria-label=${commentary.words.say('table.label')}
  >
    ${snapshot.race.hands.map((_, lane) => renderHand(snapshot, lane, commentary, hasArt))}
  </ol>`;
}
