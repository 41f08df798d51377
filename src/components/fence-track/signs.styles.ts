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
    background:
      linear-gradient(90deg, #fff 55%, #bbc 0) 50% 0 / 9% 95% no-repeat,
      radial-gradient(closest-side, #0006, #0000) 50% 100% / 50% 12% no-repeat;
  }
  [part~='post'] > span {
    display: block;
    margin-top: calc(5 * var(--_u));
    border-radius: calc(6 * var(--_u));
    background: var(--_stage) linear-gradient(#fff2, #0001);
    box-shadow:
      inset 0 0 0 calc(2 * var(--_u)) #fff,
      0 calc(2 * var(--_u)) calc(3 * var(--_u)) #0006;
    color: #fff;
    font-size: calc(min(21, 100 / var(--_letters)) * var(--_em));
    line-height: calc(34 * var(--_u));
    text-align: center;
  }
  .course .hole {
    --_stage: #fff;
  }
  .course .flop {
    --_stage: var(--_flop);
  }
  .course .turn {
    --_stage: var(--_turn);
  }
  .course .river {
    --_stage: var(--_river);
  }
  .turn [part~='post'] > span {
    color: #222;
  }

  [part='progress'] {
    bottom: calc(var(--_verge) / 2 - 22 * var(--_u));
    left: calc(8 * var(--_u));
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: calc(4 * var(--_u));
    width: calc(82 * var(--_u));
    height: calc(44 * var(--_u));
    border-radius: calc(9 * var(--_u));
    background: #111a;
    color: #fff;
  }
  [part='progress'] > span {
    width: 100%;
    font-weight: 600;
    font-size: calc(min(15, 122 / var(--_letters)) * var(--_em));
    text-align: center;
  }
  [part='progress'] > i {
    width: calc(13 * var(--_u));
    height: calc(7 * var(--_u));
    border-radius: 1em;
    background: #fff3;
  }
  [part='progress'] > [class] {
    background: var(--_stage);
    box-shadow: 0 0 0 var(--_u) #fff;
  }
`;
