/** One shape of a figure, and the class in `cardArtStyles` that paints it. */
type Layer = [paint: string, path: string];

const ROBE: Layer = ['robe', 'M42 141V122q6-20 38-26h40q32 6 38 26v19'];
const HEAD: Layer = ['skin', 'M89 87v11q11 12 23 0V83M81 46q-3 14-1 24q3 18 17 19q19-2 22-22V46'];
const EYES: Layer = ['eyes', 'M87 62v1M105 62v1'];
const PEARLS: Layer = ['pearls', 'M100 120v20M50 120q16 2 22 19M150 120q-16 2-22 19'];
const FEATURES = 'M83 62q4-4 9 0M101 62q6-5 12 0M100 56q7-4 14 0M82 56q9-4 13 2l-4 14q3 3 7 1';

/** The upper half of each court figure, back to front, on a card of 200 by 280. */
export const COURTS: Record<string, Layer[]> = {
  J: [
    ROBE,
    ['gold', 'M72 99l10 42h36l10-42'],
    ['trim', 'M82 97l8 44h20l8-44M42 124q14-2 20 17H42M158 124q-14-2-20 17h20'],
    PEARLS,
    ['hair', 'M80 46q-8 18-7 32q3 9 14 6h26q17 5 17-8q0-16-8-30'],
    HEAD,
    ['linen', 'M88 92 74 100l16 14 10-11 11 11 16-14-14-9q-4 8-13 12q-9-4-12-11'],
    ['robe', 'M79 47C58 36 82 23 104 27s36 17 18 24z'],
    ['gold', 'M78 42q22-5 45 3v8q-23-8-45-3z'],
    ['etch', `${FEATURES}M90 79q6 3 12-1M94 83h4`],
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
    ['etch', `${FEATURES}M90 80q6 4 12 0`],
    PEARLS,
    EYES,
  ],
  K: [
    ROBE,
    ['trim', 'M80 96l6 45h28l6-45'],
    [
      'linen',
      'M82 88Q58 92 48 109q20 8 23 32h16q2-30-5-53M118 88q24 4 34 21q-20 8-23 32h-16q-2-30 5-53',
    ],
    ['grey', 'M80 46q-7 16-7 30c-10 8 2 20 10 10h34c10 10 22-2 11-10q0-14-7-30'],
    HEAD,
    [
      'grey',
      'M80 68q-4 30 17 44q24-14 22-46q-2 10-9 16q-9 1-15-4q-4 5-12 4zM95 75q-8 0-14 9q11 1 14-5q6 7 18 4q-8-9-18-8',
    ],
    ['robe', 'M80 42c-2-22 42-22 40 0'],
    ['gold', 'M79 50 71 24l15 12 7-7 7-11 7 11 7 7 15-12-8 26q-21-5-42 0z'],
    ['etch', `${FEATURES}M77 43q23-6 46 0M92 86h7`],
    PEARLS,
    EYES,
  ],
};
