import { css, type CSSResult } from 'lit';

const smallTiles = (list: CSSResult): CSSResult => css`
  ${list}[part='hands'] {
    grid-template-columns: repeat(auto-fit, minmax(min(48%, 11em), 1fr));
    gap: 4px;
    font-size: 0.8125rem;
  }
  ${list} [part~='hand'] {
    --_card: 24px;
    grid-template:
      'cards name name' auto
      'cards number standing' auto / auto auto minmax(0, 1fr);
    gap: 0 4px;
    padding: 3px 3px 6px 4px;
  }
  ${list} [part='holding'] {
    display: none;
  }
  ${list} .standing {
    justify-content: start;
  }
  ${list} [part='share'] {
    font-size: 1.05em;
  }
`;

export const handListStyles = css`
  [part='hands'] {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16.5em), 1fr));
    gap: 6px;
  }
  /* Four hands wrap as two rows of two, instead of a row of three and a row of one. */
  [part='hands'].four {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(16.5em, 34%)), 1fr));
  }
  [part~='hand'] {
    --_card: 31px;
    position: relative;
    display: grid;
    grid-template:
      'cards number name standing' 1fr
      'cards holding holding holding' auto / auto auto minmax(0, 1fr) minmax(3.5em, auto);
    align-content: center;
    align-items: center;
    gap: 0 6px;
    padding: 3px 8px 5px 6px;
    overflow: clip;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.66);
    background: color-mix(in srgb, var(--_text) 6%, var(--_surface));
  }
  .number {
    grid-area: number;
    display: grid;
    place-content: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--_silk);
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--_text) 30%, transparent);
    color: var(--_silk-ink);
    font-size: max(11px, 0.8em);
    white-space: nowrap;
    forced-color-adjust: none;
  }
  .name {
    grid-area: name;
    justify-self: start;
  }
  [part='hand-name'] {
    font-weight: 600;
  }
  .name small {
    margin-inline-start: 0.4em;
    font-size: 0.6875rem;
    font-style: italic;
    white-space: nowrap;
  }
  .cards {
    grid-area: cards;
    display: flex;
    gap: 2px;
    width: calc(2 * var(--_card) + 2px);
    height: calc(1.4 * var(--_card));
    direction: ltr;
  }
  .cards hedge-card {
    width: var(--_card);
  }
  .standing {
    grid-area: standing;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    column-gap: 0.4em;
    min-height: 1.5em;
  }
  [part='share'] {
    font-size: 1.15em;
    font-variant-numeric: tabular-nums;
  }
  [part='holding'] {
    grid-area: holding;
    font-size: 0.9em;
  }
  /* A hand and its draws may need two lines. The room is kept, so that the list does not move. */
  [part='hands']:not(.seats) [part='holding'] {
    height: 2.2em;
    align-content: center;
    line-height: 1.1;
  }
  .bar {
    position: absolute;
    inset: auto 0 0;
    width: calc(var(--_share) * 1%);
    height: 4px;
    background: var(--_silk);
    box-shadow: 0 0 1px var(--_text);
  }
  [part~='hand']:is(.folded, .beaten) {
    border-color: color-mix(in srgb, var(--_text) 12%, var(--_surface));
    background: none;
    color: color-mix(in srgb, var(--_text) 72%, var(--_surface));
  }
  [part~='hand']:is(.folded, .beaten) .bar {
    display: none;
  }
  [part~='hand'].folded .cards {
    opacity: 0.6;
  }
  [part~='hand'].winner {
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_gold) 22%, var(--_surface));
    box-shadow: 0 0 0 1px var(--_accent);
  }
  .winner [part='status'] {
    font-weight: 700;
  }

  /* With many runners the tiles are smaller, so that the race and the list fit on one screen. */
  ${smallTiles(css`.over-six`)}
  @container (width < 28em) {
    ${smallTiles(css`.over-four`)}
  }
`;
