import { css } from 'lit';

export const pickerStyles = css`
  [part='picker'].panel {
    --_row-height: 2.25rem;
    gap: 6px;
  }
  [part='replay'] [part='picker'] + * .scene {
    border-radius: 0;
  }
  [part='picker'] p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  select {
    max-width: 55%;
    height: 2rem;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.5);
    background: var(--_surface);
    color: inherit;
    font: inherit;
  }
  [role='listbox'],
  [part='picker'] .none {
    position: relative;
    box-sizing: content-box;
    justify-content: center;
    height: calc(var(--_visible-rows) * var(--_row-height));
    overflow: hidden auto;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.5);
  }
  /* Rows come and go as the list scrolls, and the browser must not scroll to follow one. */
  @supports (overflow-anchor: none) {
    [role='listbox'] {
      overflow-anchor: none;
    }
  }
  /* This gives the list the height of all its rows, though only a few are rendered. */
  [role='listbox']::before {
    content: '';
    display: block;
    height: calc(var(--_rows) * var(--_row-height));
  }
  [role='option'] {
    position: absolute;
    inset: calc(var(--_row) * var(--_row-height)) 0 auto;
    display: grid;
    grid-template-columns: 3em 4.9em minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
    height: var(--_row-height);
    padding: 0 8px;
    border-bottom: 1px solid color-mix(in srgb, var(--_text) 8%, var(--_surface));
    white-space: nowrap;
    cursor: pointer;
  }
  [role='option'] small {
    font-size: 0.75rem;
  }
  [role='option'] i {
    grid-column: 2 / -1;
  }
  @media (hover: hover) {
    [role='option']:hover {
      background: color-mix(in srgb, var(--_text) 6%, var(--_surface));
    }
  }
  [role='option'][aria-selected='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
    outline: 2px solid transparent;
    outline-offset: -2px;
  }
  .hero-cards {
    display: flex;
    gap: 2px;
  }
  .hero-cards b {
    flex: 1;
    padding: 2px 0;
    border: 1px solid #0004;
    border-radius: 3px;
    background: #fff;
    color: #16181d;
    text-align: center;
  }
  .hero-cards :is([data-suit='h'], [data-suit='d']) {
    color: #c4161c;
  }
`;
