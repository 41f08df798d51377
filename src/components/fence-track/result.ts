import { css, html, nothing, type TemplateResult } from 'lit';
import { cssVariables } from '../../element/css-variables.js';
import { winnersOf, type Race } from './race.js';
import type { Labels } from './summary.js';

/** A board with each winner's rosette, on the ground that the field has left behind. */
export function renderResult(shown: Race, { words, names }: Labels): TemplateResult {
  const winners = winnersOf(shown);
  const title = words.say(winners.length > 1 ? 'race.tie' : 'status.winner');
  const name = winners.length === 1 ? (names?.[winners[0]!] ?? '') : '';
  const letters = Math.max(title.length, name.length * 0.8);
  const board = html`<div part="race-result" ${cssVariables({ letters, count: winners.length })}>
    <span class="rosettes">
      ${winners.map((lane) => html`<i data-silk=${lane}>${lane + 1}</i>`)}
    </span>
    <span>${title}${name ? html`<bdi>${name}</bdi>` : nothing}</span>
  </div>`;
  return html`<div class="result" data-move="result">${winners.length ? board : nothing}</div>`;
}

export const resultStyles = css`
  .result {
    top: var(--_dirt-top);
    left: calc(16 * var(--_u));
    display: grid;
    place-content: center;
    width: calc(350 * var(--_u));
    height: var(--_dirt-depth);
  }
  [part='race-result'] {
    position: static;
    display: flex;
    align-items: center;
    gap: calc(12 * var(--_u));
    padding: calc(9 * var(--_u)) calc(22 * var(--_u)) calc(9 * var(--_u)) calc(16 * var(--_u));
    border-radius: calc(12 * var(--_u));
    background: linear-gradient(#233e, #111e);
    box-shadow:
      inset 0 0 0 calc(3 * var(--_u)) #111,
      inset 0 0 0 calc(4.5 * var(--_u)) var(--_gold),
      0 calc(5 * var(--_u)) calc(12 * var(--_u)) #0007;
    color: var(--_gold);
    font-size: calc(min(34, 300 / var(--_letters)) * var(--_em));
  }
  [part='race-result'] bdi {
    display: block;
    color: #fff;
    font-size: 0.72em;
  }
  .rosettes {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em;
    max-width: calc(124 * var(--_u));
    font-size: calc(clamp(12, 34 - 5 * var(--_count), 28) * var(--_em));
  }
  .rosettes i {
    display: grid;
    place-content: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--_silk) 68%, #fff 70% 75%, #0000 77%),
      repeating-conic-gradient(var(--_gold) 0 9deg, #c92 15deg, var(--_gold) 20deg);
    color: var(--_silk-ink);
    font-style: normal;
  }
  /* While a dead heat is held on the line: a print of it, with the rest of the course dimmed. */
  .photo {
    inset: 0 0 calc(var(--_verge) - 6 * var(--_u)) calc(440 * var(--_u));
    border: calc(7 * var(--_u)) solid #fff;
    background: #c923;
    box-shadow: 0 0 0 100cqw #0129;
  }
  .photo > span {
    position: absolute;
    inset: 100% calc(-7 * var(--_u)) auto;
    background: #fff;
    color: #222;
    font-size: calc(22 * var(--_em));
    line-height: 1.7;
    text-align: center;
  }
`;
