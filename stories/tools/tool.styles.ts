import { css } from 'lit';

/** Lays out a tool: a preview, with a form beside it. */
export const toolStyles = css`
  :host {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 20px;
    font:
      14px system-ui,
      sans-serif;
  }
  * {
    box-sizing: border-box;
  }
  .preview {
    flex: 3 1 520px;
    min-width: 0;
    max-width: 900px;
  }
  iframe {
    display: block;
    width: 100%;
    border: 0;
  }
  form {
    display: grid;
    flex: 1 1 300px;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    max-width: 440px;
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    min-width: 0;
    margin: 0;
    border: 1px solid #8888;
    border-radius: 8px;
  }
  legend {
    font-weight: 700;
  }
  label {
    display: grid;
    flex: 1 0 100%;
    grid-template-columns: 9.5em minmax(0, 1fr);
    align-items: center;
  }
  label small {
    grid-column: 2;
  }
  input,
  select,
  button {
    min-height: 28px;
    font: inherit;
  }
  input[type='checkbox'] {
    width: 24px;
    margin: 0;
  }
  textarea {
    width: 100%;
    font:
      12px ui-monospace,
      monospace;
  }
`;
