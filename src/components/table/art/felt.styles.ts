import { css } from 'lit';

/** `.felt` is baize under a lamp, inside a padded rail that takes the outer 9 px of its box. */
export const feltStyles = css`
  .felt {
    border-radius: var(--_radius);
    background:
      repeating-conic-gradient(#ffffff06 0 25%, #0000000a 0 50%) 0 0 / 3px 3px,
      radial-gradient(ellipse at 50% 35%, #ffffff14, #0000 55%, #0005) var(--_felt);
    box-shadow:
      inset 0 0 0 1px #170d09,
      inset 0 1px 2px 2px #2b1911,
      inset 0 0 1px 4px #5c3a28,
      inset 0 0 0 8px #2b1911,
      inset 0 0 0 9px #b8934a,
      inset 0 2px 10px 9px #0008;
  }
  @media (forced-colors: active) {
    .felt {
      outline: 2px solid;
      outline-offset: -2px;
    }
  }
`;
