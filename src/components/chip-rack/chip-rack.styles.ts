import { css } from 'lit';
import { plainText } from '../../theme/text.styles.js';

export const chipRackStyles = css`
  .rack,
  [role='radiogroup'] {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .rack {
    ${plainText}
    --_size: 60px;
  }
  [role='radiogroup'] {
    position: relative;
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
    gap: 0;
  }
  label {
    --_chip-size: 100%;
    position: relative;
    flex: 1 1 24px;
    min-width: 24px;
    max-width: var(--_size);
  }
  label > span {
    display: block;
    width: var(--_size);
    max-width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    pointer-events: none;
    transform: scale(0.86);
  }
  input {
    appearance: none;
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 50%;
    cursor: pointer;
  }
  :checked + span {
    outline: 2px solid var(--_ring, var(--_accent));
    outline-offset: 1px;
    transform: scale(0.92);
  }
  .unavailable .chip {
    filter: grayscale(0.8);
    opacity: 0.4;
  }
  button {
    min-width: 46px;
    min-height: 44px;
    padding: 2px 5px;
    font-size: 11px;
  }

  :host([data-fill]) {
    container-type: size;
    font-size: 20px;
  }
  :host([data-fill]) .rack {
    --_size: calc(100cqh - 8px);
    --_ring: var(--_gold);
    --_accent: currentColor;
    height: 100cqh;
  }
  :host([data-fill]) button {
    min-height: calc(80cqh - 4px);
    padding-block: 0;
    border-color: color-mix(in srgb, currentColor 22%, transparent);
    border-radius: calc(var(--_radius) * 0.55);
    background: linear-gradient(#ffffff24, #ffffff0a);
    box-shadow: 0 1px 2px #00000059;
    font-weight: 600;
  }
  :host([data-fill]) button[aria-disabled='true'] {
    background: none;
    box-shadow: none;
    opacity: 0.6;
  }
  :host([data-fill]) :checked + span {
    box-shadow: 0 0 10px 2px color-mix(in srgb, var(--_gold) 60%, transparent);
  }
  /* A low tray has no room for a label under each icon. The label stays for screen readers. */
  @container (height < 2.3em) {
    :host([data-fill]) button {
      min-width: 38px;
      font-size: 0;
    }
  }
  /* A narrow tray also shows the icons alone. */
  @container (width < 17em) {
    /* More than six chips take two rows. */
    :host([data-fill]) :is(label:nth-last-child(n + 7), label:nth-last-child(n + 7) ~ label) {
      --_size: 24px;
    }
    :host([data-fill]) button {
      min-width: 24px;
      flex: 0 1 32px;
      padding: 0;
      font-size: 0;
    }
  }
`;
