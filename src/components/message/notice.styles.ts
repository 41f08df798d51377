import { css } from 'lit';

/** Declarations for a refusal or an error. It has its own background, so it is readable anywhere. */
export const noticeColors = css`
  outline: 2px solid #b3261e;
  outline-offset: -2px;
  background: #fff4f2;
  color: #601410;
`;
