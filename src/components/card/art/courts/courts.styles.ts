import { css } from 'lit';

/** The paints of the court figures. Each suit has its own colours of robe, trim and background. */
export const courtStyles = css`
  [data-suit='s'] {
    --_robe: #27407c;
    --_trim: #c8202f;
    --_backdrop: #e8eef8;
  }
  [data-suit='h'] {
    --_robe: #c8202f;
    --_trim: #27407c;
    --_backdrop: #fdeeea;
  }
  [data-suit='d'] {
    --_robe: #d2571a;
    --_trim: #17687a;
    --_backdrop: #fdf3d9;
  }
  [data-suit='c'] {
    --_robe: #1f6b4a;
    --_trim: #8f2450;
    --_backdrop: #eaf4e6;
  }
  .four-colour [data-suit='d'] {
    --_robe: #1c5fd0;
    --_trim: #d2571a;
  }
  [data-hair='fair'] {
    --_hair: #e9b95c;
  }
  [data-hair='auburn'] {
    --_hair: #b8562a;
  }
  [data-hair='brown'] {
    --_hair: #86552f;
  }
  [data-hair='black'] {
    --_hair: #433c4e;
  }
  [data-hair='grey'] {
    --_hair: #dcdde3;
  }
  .figure {
    stroke: #23202e;
    stroke-width: 1.1;
  }
  .court-frame {
    fill: var(--_backdrop);
    stroke: var(--_robe);
    stroke-width: 1.5;
  }
  .robe {
    fill: var(--_robe);
  }
  .trim {
    fill: var(--_trim);
  }
  .gold {
    fill: #f2bf3c;
  }
  .steel {
    fill: #c5cfdc;
  }
  .linen {
    fill: #fff;
  }
  .ruby {
    fill: #d6283a;
    stroke-width: 0.7;
  }
  .leaf {
    fill: #3f9a4d;
  }
  .skin {
    fill: #fde3c8;
  }
  .blush {
    fill: #f9c4ae;
    stroke: none;
  }
  .lips {
    fill: #c4424a;
    stroke: none;
  }
  .hair {
    fill: var(--_hair);
  }
  .pupils {
    stroke-width: 3.8;
  }
  .ermine {
    stroke-width: 2.6;
  }
  .braid {
    stroke: #f2bf3c;
    stroke-width: 2.2;
  }
  /* Dashes of no length with round ends make a string of beads from one path. */
  .beads {
    stroke: #f2bf3c;
    stroke-width: 4.2;
    stroke-dasharray: 0 6.5;
  }
`;
