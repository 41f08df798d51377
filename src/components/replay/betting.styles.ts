import { css } from 'lit';

/** The pot, the list of actions, and the layout of the list of players when a hand has betting. */
export const bettingStyles = css`
  .pot-row {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 0 12px;
    min-height: 2.75em;
    padding-inline-start: 10px;
    border-inline-start: 4px solid var(--_accent);
  }
  [part='pot'] b {
    font-size: 1.5em;
    line-height: 1.1;
  }
  .prompt {
    grid-column: 2;
    line-height: 1.15;
    text-align: end;
  }
  [part='side-pots'] {
    grid-column: 1 / -1;
    font-size: 0.75rem;
  }

  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  [part='hands'].seats {
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 3px;
    font-size: 0.8125rem;
  }
  .seats > li {
    --_card: 28px;
    display: grid;
    grid-template:
      'cards number position name standing stack' auto
      'cards holding holding holding latest latest' minmax(2.1em, auto)
      / 58px auto auto minmax(0, 1fr) auto minmax(4.4em, auto);
    align-items: center;
    gap: 0 5px;
    padding: 3px 8px 5px 4px;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.5);
  }
  .seats > [part~='player'] {
    --_card: 20px;
    grid-template:
      'cards position name standing latest stack' minmax(1.7em, auto)
      / 58px auto minmax(0, 1fr) auto auto minmax(4.4em, auto);
    padding-block: 0;
  }
  [part~='player'] .cards {
    justify-self: center;
    height: auto;
  }
  [part~='player'].folded {
    color: color-mix(in srgb, var(--_text) 72%, var(--_surface));
  }
  [part~='player'].folded .cards {
    opacity: 0.6;
  }
  .seats > li.acting {
    border-color: var(--_accent);
    box-shadow: 0 0 0 1px var(--_accent);
  }
  .seats .name {
    display: flex;
    align-items: baseline;
    max-width: 100%;
  }
  .seats .name bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .seats .number {
    width: 1.5em;
    height: 1.5em;
  }
  .seats [part='share'] {
    font-size: 1em;
  }
  [part~='player'] [part='share'] {
    font-weight: 400;
  }
  .seats [part='holding'] {
    line-height: 1.15;
  }
  [part='position'] {
    grid-area: position;
    min-width: 2.7em;
    border: 1px solid var(--_line);
    border-radius: 0.3em;
    padding: 0 0.2em;
    font-size: 0.6875rem;
    font-weight: 700;
    text-align: center;
    text-decoration: none;
    direction: ltr;
  }
  [part='stack'] {
    grid-area: stack;
    justify-self: end;
    white-space: nowrap;
  }
  .latest {
    grid-area: latest;
    justify-self: end;
    white-space: nowrap;
  }
  [part='last-action'].bet {
    display: block;
    padding: 1px 7px;
    border-radius: 1em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }

  /* A reversed column starts scrolled to its end, so the latest action is always in view. */
  [part='actions'] {
    display: flex;
    flex-direction: column-reverse;
    contain: size;
    min-height: 7.6em;
    padding: 4px 8px;
    overflow-y: auto;
    border: 1px solid color-mix(in srgb, var(--_text) 16%, var(--_surface));
    border-radius: calc(var(--_radius) * 0.5);
    font-size: 0.8125rem;
  }
  .panel [part='actions'] ol {
    margin-bottom: auto;
  }
  [part='actions'] li {
    padding-block: 1px;
  }
  [part='actions'] li:not(.street) {
    padding-inline-start: 6px;
    border-inline-start: 3px solid transparent;
  }
  [part='actions'] li[data-silk] {
    border-color: var(--_silk);
  }
  .street {
    margin-top: 3px;
    font-weight: 700;
  }
  @container (width >= 31em) {
    .table {
      grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    }
  }
  @media print {
    [part='actions'] {
      contain: none;
    }
  }
`;
