import { css } from 'lit';

/** Declarations for a refusal or a fault, which brings its own paper. */
export const noticeColors = css`
  outline: 2px solid #b22;
  outline-offset: -2px;
  background: #fee;
  color: #611;
`;
