import { css } from 'lit';

export const editorStyles = css`
  :host {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 20px;
  }
  .preview {
    flex: 3 1 520px;
    min-width: 0;
    max-width: 860px;
  }
  form {
    display: grid;
    flex: 1 1 300px;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    max-width: 440px;
    font:
      14px system-ui,
      sans-serif;
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    min-width: 0;
    margin: 0;
    border: 1px solid var(--_line);
    border-radius: 8px;
  }
  legend {
    font-weight: 700;
  }
  label {
    display: grid;
    flex: 1 0 100%;
    grid-template-columns: 6em minmax(0, 1fr);
    align-items: center;
  }
  label.swatch {
    flex: 0 0 60px;
    grid-template-columns: 1fr;
    font-size: 12px;
    text-align: center;
  }
  input,
  button {
    min-height: 28px;
    font: inherit;
  }
  input[type='color'] {
    width: 100%;
    cursor: pointer;
  }
  ul {
    display: grid;
    gap: 6px;
    margin: 16px 0 0;
    padding: 0;
    font:
      14px system-ui,
      sans-serif;
    list-style: none;
  }
  li b {
    display: inline-block;
    width: 4.5em;
    padding: 3px;
    border-radius: 4px;
    background: #17663a;
    color: #fff;
    text-align: center;
  }
  .fails b {
    background: #b3261e;
  }
  textarea {
    width: 100%;
    font:
      12px ui-monospace,
      monospace;
    white-space: pre;
  }
`;
