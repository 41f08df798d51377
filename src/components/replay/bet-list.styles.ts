import { css } from 'lit';

export const betListStyles = css`
  [part='bets'] p,
  [part='bets'] li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
  [part='bets'] p {
    min-height: 2.5em;
  }
  [part='bets'] li {
    min-height: 3em;
    border-bottom: 1px solid var(--_line);
  }
  [part='bets'] b {
    flex: none;
  }
  [part='bets'] small {
    display: block;
  }
  .later::before {
    content: '· · ·';
  }
`;
