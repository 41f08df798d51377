import { css } from 'lit';

export const editorStyles = css`
  iframe {
    border-radius: 8px;
    outline: 1px solid #8888;
  }
  label.swatch {
    flex: 0 0 60px;
    grid-template-columns: 1fr;
    font-size: 12px;
    text-align: center;
  }
  input[type='color'] {
    width: 100%;
    cursor: pointer;
  }
  h2 {
    margin: 16px 0 4px;
    font-size: 16px;
  }
  p {
    margin: 0;
  }
  ul {
    display: grid;
    gap: 6px;
    margin: 8px 0 0;
    padding: 0;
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
    white-space: pre;
  }
`;
