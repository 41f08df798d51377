import { bothSides, circle, FIST, gem, type Court, type Layer } from './drawing.js';
import { FULL_FACE, PROFILE, TURNED_FACE } from './faces.js';

const GOWN: Layer = ['robe', 'M42 140Q38 110 68 104L88 97L112 97Q124 101 132 104Q162 110 158 140Z'];
const NECKLINE: Layer = [
  'skin',
  'M91 94Q86 100 77 102Q82 118 100 119Q118 118 123 102Q114 100 109 94Z',
];
const PUFFED_SLEEVES = bothSides('M68 104Q76 120 72 140L42 140Q38 110 68 104Z');
const PARTED_HAIR =
  'M98 44Q94 54 81 57L78 66Q73 48 82 40L118 40Q127 48 123 68L118 60Q103 55 98 44Z';

/** A dark queen with a spiked tiara, a standing collar and a sceptre. */
const QUEEN_OF_SPADES: Court = {
  hairColor: 'black',
  isFlipped: true,
  clothes: [
    [
      'linen',
      bothSides(
        'M88 108L64 102Q56 94 60 88Q54 80 61 75Q59 65 69 65L92 88ZM61 88L84 100M62 75L86 95',
      ),
    ],
    GOWN,
    ['trim', 'M78 106L92 140L108 140L122 106Z'],
    ['braid', `${bothSides('M76 106L90 139M50 118Q60 124 60 139')}M90 123L108 131M110 123L92 131`],
    NECKLINE,
  ],
  head: [
    ['hair', bothSides('M100 40L82 42C70 50 68 72 76 82Q84 88 92 84Z')],
    ...TURNED_FACE,
    ['hair', PARTED_HAIR],
    [
      'gold',
      'M81 45L76 29L87 36L89 24L96 34L100 19L104 34L111 24L113 36L124 29L119 45Q100 39 81 45Z',
    ],
    ['ruby', gem(100, 36, 2.6) + gem(118, 79, 2.6) + gem(100, 111, 3.4)],
  ],
  emblem: [
    ['gold', 'M142.5 134L142.5 62L145.5 62L145.5 134ZM138 59L150 59L148 64L140 64Z'],
    ['steel', 'M144 32L152 47L144 59L136 47ZM136 47L152 47M144 32L144 59'],
    FIST,
  ],
};

/** A queen with long fair hair, a coronet of pearls and a rose. */
const QUEEN_OF_HEARTS: Court = {
  hairColor: 'fair',
  clothes: [
    GOWN,
    ['trim', PUFFED_SLEEVES],
    ['braid', bothSides('M58 110Q64 124 61 139M49 118Q53 128 51 139')],
    ['gold', 'M74 103Q78 124 100 126Q122 124 126 103Z'],
    NECKLINE,
    ['beads', 'M87 104Q100 118 114 103'],
  ],
  head: [
    ['hair', 'M80 50L120 50L120 96L80 96Z'],
    ...FULL_FACE,
    [
      'hair',
      bothSides(
        'M100 45Q95 54 83 57Q80 70 84 80Q90 96 78 110Q64 108 69 94Q64 86 71 76Q68 50 82 40L100 39Z' +
          'M77 58Q74 72 78 82Q81 92 75 102',
      ),
    ],
    [
      'gold',
      'M81 45L76 29Q86 38 88 26Q96 36 100 24Q104 36 112 26Q114 38 124 29L119 45Q100 39 81 45Z',
    ],
    [
      'linen',
      circle(76, 28, 2.6) +
        circle(88, 25, 2.6) +
        circle(100, 22, 2.8) +
        circle(112, 25, 2.6) +
        circle(124, 28, 2.6),
    ],
    ['ruby', circle(100, 37, 2.6)],
  ],
  emblem: [
    [
      'leaf',
      'M143 132L143 72L145 72L145 132ZM145 100Q145 86 156 85Q156 98 145 100ZM143 92Q134 91 133 80Q143 81 143 92Z',
    ],
    [
      'ruby',
      'M138 56C138 47 150 47 150 56C159 55 160 67 152 69C153 78 143 79 143 73C136 79 130 71 135 67C128 62 132 55 138 56Z',
    ],
    ['gold', circle(144, 63, 3.2)],
    FIST,
  ],
};

/** A queen with a veil, a plait, a jewelled diadem and a fan. */
const QUEEN_OF_DIAMONDS: Court = {
  hairColor: 'auburn',
  clothes: [
    GOWN,
    ['trim', 'M74 103L80 140L120 140L126 103Z'],
    ['beads', bothSides('M72 109L77 136M50 120Q58 126 58 138')],
    ['gold', gem(90, 126, 4) + gem(110, 126, 4)],
    NECKLINE,
  ],
  head: [
    [
      'linen',
      'M82 38Q66 60 62 102Q80 96 100 96Q120 96 136 102Q134 60 118 38ZM73 66L69 94M127 66L130 94',
    ],
    ...TURNED_FACE,
    ['hair', PARTED_HAIR],
    [
      'hair',
      [112, 103, 94, 85, 76, 68].map((y) => circle(y > 80 ? 118 : 120, y, 5.5)).join('') +
        circle(78, 66, 3.5),
    ],
    ['gold', 'M79 48Q76 32 88 30L100 19L112 30Q124 32 121 48Q100 38 79 48Z'],
    ['trim', gem(100, 32, 5) + circle(86, 38, 2.4) + circle(114, 38, 2.4)],
  ],
  emblem: [
    ['trim', 'M144 114L127 86Q142 70 158 84Z'],
    ['braid', 'M144 112L136 84M144 112L143 81M144 112L151 83'],
    FIST,
  ],
};

/** A queen in profile, with her hair in a bun, who holds the winner's cup. */
const QUEEN_OF_CLUBS: Court = {
  hairColor: 'brown',
  isFlipped: true,
  clothes: [
    GOWN,
    ['trim', PUFFED_SLEEVES],
    ['beads', bothSides('M56 113Q62 124 59 138')],
    [
      'linen',
      'M72 102Q70 114 80 116Q82 126 92 123Q100 131 108 123Q118 126 120 116Q130 114 128 102Z',
    ],
    NECKLINE,
    ['beads', 'M88 104Q100 114 113 103'],
  ],
  head: [
    ['hair', circle(123, 68, 10)],
    ...PROFILE,
    [
      'hair',
      'M84 44Q82 52 88 52Q100 54 104 66Q106 78 114 80Q126 70 123 52Q122 42 114 39Z' +
        'M96 48Q110 54 113 72M108 47Q118 54 119 64',
    ],
    [
      'gold',
      'M83 45L79 29Q86 30 90 36Q92 26 100 21Q108 26 110 36Q115 30 123 30L119 46Q100 40 83 45Z',
    ],
    ['ruby', circle(100, 34, 3) + gem(105, 78, 2.4)],
  ],
  emblem: [
    ['gold', 'M135 80Q127 80 131 88Q133 92 138 93M153 80Q161 80 157 88Q155 92 150 93'],
    [
      'gold',
      'M134 75L154 75Q155 95 146 100L146 128L152 133L136 133L142 128L142 100Q133 95 134 75Z',
    ],
    ['ruby', gem(144, 85, 3)],
    FIST,
  ],
};

export const QUEENS: Record<string, Court> = {
  s: QUEEN_OF_SPADES,
  h: QUEEN_OF_HEARTS,
  d: QUEEN_OF_DIAMONDS,
  c: QUEEN_OF_CLUBS,
};
