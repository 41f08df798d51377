import { css } from 'lit';

/** An unavailable button has `aria-disabled`. The `disabled` attribute would make it lose focus. */
export const buttonStyles = css`
  button {
    margin: 0;
    padding: 0;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.75);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    -webkit-user-select: none;
    user-select: none;
  }
  button[aria-disabled='true'] {
    cursor: default;
  }
  .primary {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  .quiet {
    border-color: var(--_line);
  }
  :is(.primary, .quiet)[aria-disabled='true'] {
    opacity: 0.5;
  }
  @media (hover: hover) {
    .primary:not([aria-disabled='true']):hover {
      filter: brightness(1.1);
    }
    .quiet:not([aria-disabled='true']):hover {
      border-color: currentColor;
    }
  }
  @media (forced-colors: active) {
    button[aria-disabled='true'] {
      border-color: GrayText;
    }
  }
  .icon {
    display: block;
    width: 20px;
    height: 20px;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
