/** One shape of a figure, and the class in `cardArtStyles` that paints it. */
type Layer = [paint: string, path: string];

const ROBE: Layer = ['robe', 'M42 141V122q6-20 38-26h40q32 6 38 26v19'];
const HEAD: Layer = ['skin', 'M89 87v11q11 12 23 0V83M81 46q-3 14-1 24q3 18 17 19q19-2 22-22V46'];
const EYES: Layer = ['eyes', 'M87 62v1M105 62v1'];
const FEATURES = 'M83 62q4-4 9 0M101 62q6-5 12 0M100 56q7-4 14 0M82 56q9-4 13 2l-4 14q3 3 7 1';
const HAND: Layer = ['skin', 'M137 113q8-5 15 0v13q-8 5-15 0q-4-6 0-13m0 4h8m-9 5h9'];

/** The upper half of each court figure, back to front, on a card of 200 by 280. */
const COURTS: Record<string, Layer[]> = {
  J: [
    ROBE,
    ['gold', 'M72 99l10 42h36l10-42'],
    ['trim', 'M82 97l8 44h20l8-44M42 124q14-2 20 17H42M158 124q-14-2-20 17h20'],
    ['pearls', 'M100 118v22M52 115q14 4 19 22M148 115q-14 4-19 22'],
    ['hair', 'M80 46q-8 18-7 32q3 9 14 6h26q17 5 17-8q0-16-8-30'],
    HEAD,
    ['linen', 'M88 92 74 100l16 14 10-11 11 11 16-14-14-9q-4 8-13 12q-9-4-12-11'],
    ['linen', 'M108 36q4-17 30-16q-3 6-8 7l3 2q-5 7-12 6l1 3z'],
    ['robe', 'M79 47C58 36 82 23 104 27s36 17 18 24z'],
    ['gold', 'M78 42q22-5 45 3v8q-23-8-45-3z'],
    ['etch', `${FEATURES}M90 79q6 3 12-1M94 83h4M123 58q4 12 1 21M76 66l1 13M86 31l4 8M100 30v8`],
    EYES,
  ],
  Q: [
    ['trim', 'M80 40Q66 66 58 106h84Q134 66 120 40'],
    ROBE,
    ['gold', 'M66 101q14 18 16 40h36q2-22 16-40'],
    ['trim', 'M76 104l16 37h16l16-37'],
    ['skin', 'M88 92 76 100q4 18 24 20q20-2 24-20l-12-8'],
    HEAD,
    [
      'gold',
      'M98 44q-6 9-17 11q-3 14 2 25q4 14-7 24q-12-4-6-16q-3-8 2-16q-2-20 8-30h40q10 10 9 30q5 8 2 16q6 12-6 17q-15-8-9-25q4-12 1-24q-13-3-19-12',
    ],
    ['gold', 'M80 45 74 27l12 7 3-11 6 8 5-11 5 11 6-8 3 11 12-7-6 18q-20-6-40 0z'],
    ['etch', `${FEATURES}M123 60q3 12-1 24t3 15M76 62q-2 10 1 20t-1 16`],
    ['pearls', 'M86 104q14 15 28 0M100 126v14M50 120q16 2 22 19M150 120q-16 2-22 19'],
    ['ruby', 'M90 80q4-4 6-2q3-2 6 1q-6 7-12 1M100 33l3 4-3 4-3-4z'],
    EYES,
  ],
  K: [
    ROBE,
    ['trim', 'M80 96l6 45h28l6-45'],
    [
      'linen',
      'M82 88Q58 92 48 109q20 8 23 32h16q2-30-5-53M118 88q24 4 34 21q-20 8-23 32h-16q-2-30 5-53',
    ],
    ['ermine', 'M60 105q18 10 19 35M140 105q-18 10-19 35M73 98h1M127 98h-1'],
    ['grey', 'M80 46q-7 16-7 30c-10 8 2 20 10 10h34c10 10 22-2 11-10q0-14-7-30'],
    HEAD,
    [
      'grey',
      'M80 68q-4 30 17 44q24-14 22-46q-2 10-9 16q-9 1-15-4q-4 5-12 4zM95 75q-8 0-14 9q11 1 14-5q6 7 18 4q-8-9-18-8',
    ],
    ['robe', 'M80 42c-2-22 42-22 40 0'],
    ['gold', 'M79 50 71 24l15 12 7-7 7-11 7 11 7 7 15-12-8 26q-21-5-42 0z'],
    [
      'etch',
      `${FEATURES}M77 43q23-6 46 0M92 86h7M87 89q1 9 6 15M97 91v14M107 88q0 9-5 15M123 60q2 14 1 22`,
    ],
    ['pearls', 'M100 120v20M48 124q10 2 14 14'],
    ['ruby', 'M100 28l4 5-4 5-4-5z'],
    EYES,
  ],
};

const STAFF = 'M143 136V66h4v70';
const STEM: Layer = ['leaf', 'M145 116V78m0 22q10-1 10-13q-10 2-10 13'];

/** What each court card holds up. */
const EMBLEMS: Record<string, Layer[]> = {
  // A spear, a pennant, a hunting whip and a feather.
  Js: [
    ['gold', `${STAFF}M137 70h16v4h-16z`],
    ['linen', 'M145 34q13 22 0 36q-13-14 0-36v30'],
  ],
  Jd: [
    ['trim', 'M147 56h-22l7 9-7 9h22z'],
    ['gold', 'M147 136V50h4v86M149 42a4 4 0 1 0 .1 0z'],
  ],
  Jc: [
    ['hair', `${STAFF}M145 66c-2-22-16-12-11 0s4 18-1 26q8-8 4-24s6-12 8-2`],
    ['gold', 'M141 98h8v6h-8z'],
  ],
  Jh: [['linen', 'M145 114c-14-22-12-48 6-62c6 20 4 42-6 62q0-30 4-52']],
  // A rose, a lily, a fan and a looking glass.
  Qh: [
    STEM,
    ['ruby', 'M141 65c-2-10 11-10 9 0c10-2 10 10 3 10c4 9-7 12-8 4c-3 8-13 4-8-4c-7-2-4-12 4-10'],
    ['gold', 'M145 68a3 3 0 1 0 1 0z'],
  ],
  Qs: [STEM, ['linen', 'M145 82q-12-4-11-20q7 2 8 9q-4-12 3-20q7 8 3 20q1-7 8-9q1 16-11 20']],
  Qc: [
    ['linen', 'M145 116 128 86q15-14 29-2zl-9-35m9 35-2-37m2 37 6-35'],
    ['pearls', 'M131 85q12-9 23-2'],
  ],
  Qd: [
    ['gold', 'M143 136V92h4v44M145 60a11 16 0 1 0 .1 0z'],
    ['grey', 'M145 65a7 11 0 1 0 .1 0z'],
  ],
  // A sword, an axe, an orb and a sceptre.
  Ks: [
    ['gold', 'M143 136v-28h-9v-5h22v5h-9v28'],
    ['linen', 'M140 103V36l5-12 5 12v67zm5 0V40'],
  ],
  Kd: [
    ['grey', 'M148 58q-8 2-14-6q-7 16 0 32q6-8 14-6z'],
    ['gold', 'M146 136V48l2-7 2 7v88'],
  ],
  Kc: [['gold', 'M145 90a11.5 11.5 0 1 0 .1 0zM134 101h22M143 90v-7h-5v-4h5v-5h4v5h5v4h-5v7']],
  Kh: [
    ['gold', `${STAFF}M139 66l-3-16 6 5 3-10 3 10 6-5-3 16z`],
    ['ruby', 'M145 34l4 6-4 6-4-6z'],
  ],
};

/** The upper half of a court card, or nothing for any other rank. */
export const courtOf = (rank: string, suit: string): Layer[] | undefined =>
  COURTS[rank] && [...COURTS[rank], ...(EMBLEMS[rank + suit] ?? []), HAND];
