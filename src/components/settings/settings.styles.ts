import { css } from 'lit';

export const settingsStyles = css`
  :host {
    display: inline-block;
    vertical-align: middle;
  }
  .opener {
    display: block;
    width: 40px;
    height: 40px;
  }
  dialog {
    width: 400px;
    max-width: calc(100% - 16px);
    max-height: calc(100% - 16px);
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
    font-size: 15px;
    text-align: start;
    box-shadow: 0 12px 40px #0006;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #0008;
  }
  .content {
    display: grid;
    gap: 8px;
    padding: 14px 18px 18px;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .head button {
    min-height: 36px;
    padding: 0 16px;
  }
  h2,
  h3,
  ol,
  p {
    margin: 0;
  }
  h2 {
    font-size: 20px;
  }
  h3 {
    margin-top: 4px;
    padding-top: 12px;
    border-top: 1px solid var(--_line);
    font-size: 16px;
  }
  small {
    display: block;
    margin-top: -4px;
    font-size: 12px;
  }
  ol {
    display: grid;
    gap: 6px;
    padding-inline-start: 20px;
  }
  li,
  p {
    font-size: 14px;
    line-height: 1.35;
  }
`;
