import { css } from 'lit';

/** What stands on the verge, and what is written over the course. */
export const signStyles = css`
  .group {
    display: flex;
    align-items: end;
    gap: calc(4 * var(--_u));
    padding: 0 0 calc(var(--_verge) / 2 - 35 * var(--_u)) calc(var(--_dock) * var(--_u));
  }
  .group > hedge-card {
    flex: none;
    width: calc(50 * var(--_u));
    border-radius: 8% / 6%;
    box-shadow: 0 var(--_u) calc(3 * var(--_u)) #0007;
  }
  [part~='post'] {
    position: static;
    flex: none;
    width: calc(72 * var(--_u));
    height: calc(64 * var(--_u));
    background: linear-gradient(#fff, #fff) 50% 0 / 9% 95% no-repeat;
  }
  [part~='post'] > span {
    display: block;
    margin-top: calc(5 * var(--_u));
    border-radius: calc(6 * var(--_u));
    background: var(--_flop) linear-gradient(#fff2, #0001);
    box-shadow:
      inset 0 0 0 calc(2 * var(--_u)) #fff,
      0 calc(2 * var(--_u)) calc(3 * var(--_u)) #0006;
    color: #fff;
    font-size: calc(min(21, 100 / var(--_letters)) * var(--_em));
    line-height: calc(34 * var(--_u));
    text-align: center;
  }
  [part='post turn'] > span {
    background-color: var(--_turn);
    color: #222;
  }
  [part='post river'] > span {
    background-color: var(--_river);
  }

  [part='progress'] {
    bottom: calc(var(--_verge) / 2 - 22 * var(--_u));
    left: calc(8 * var(--_u));
    display: grid;
    place-content: center;
    width: calc(82 * var(--_u));
    height: calc(44 * var(--_u));
    border-radius: calc(9 * var(--_u));
    background: #111a;
    color: #fff;
    font-size: calc(min(20, 134 / var(--_letters)) * var(--_em));
  }

  /* While a dead heat is held on the line: a print of it, with the rest of the course dimmed. */
  .photo {
    inset: 0 0 calc(var(--_verge) - 6 * var(--_u)) calc(440 * var(--_u));
    border: calc(7 * var(--_u)) solid #fff;
    background: #c923;
    box-shadow: 0 0 0 100cqw #0129;
  }
  .photo > span {
    position: absolute;
    inset: 100% calc(-7 * var(--_u)) auto;
    background: #fff;
    color: #222;
    font-size: calc(22 * var(--_em));
    line-height: 1.7;
    text-align: center;
  }
`;
