import { css } from 'lit';

export const chipRackStyles = css`
  .rack,
  [role='radiogroup'] {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  [role='radiogroup'] {
    flex: 1;
    flex-wrap: wrap;
    gap: 0;
  }
  label {
    --_chip-size: 100%;
    position: relative;
    flex: 1 1 34px;
    min-width: 0;
    max-width: 60px;
  }
  label > span {
    display: block;
    width: 60px;
    max-width: 100%;
    aspect-ratio: 1;
    padding: 2px;
    border: 2px solid transparent;
    border-radius: 50%;
    pointer-events: none;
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
    border-color: var(--_accent);
    box-shadow: 0 0 0 1px var(--_accent);
  }
  :not(:checked) + span {
    border-style: none;
    padding: 5px;
  }
  button {
    min-width: 46px;
    min-height: 44px;
    padding: 2px 5px;
    font-size: 11px;
  }
`;
