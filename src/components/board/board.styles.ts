import { css } from 'lit';

export const boardStyles = css`
  div {
    display: flex;
    justify-content: center;
    gap: min(2%, 10px);
    direction: ltr;
  }
  hedge-card {
    flex: 0 1 var(--_board-card, 84px);
    min-width: 0;
  }
`;
