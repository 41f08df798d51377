import { bothSides, circle, FIST, gem, SHOULDERS, type Court, type Layer } from './drawing.js';
import { FULL_FACE, PROFILE, TURNED_FACE } from './faces.js';

const CROWN_BAND: Layer = ['gold', 'M78 43Q100 38 122 43L121 52Q100 47 79 52Z'];
const BAND_JEWELS: Layer = ['ruby', gem(100, 45, 3) + circle(87, 46, 2) + circle(113, 46, 2)];
const CURLED_HAIR: Layer = ['hair', bothSides('M84 48L78 48Q72 62 73 76C63 82 72 96 82 89L88 84Z')];

/** An old king with a long beard, an ermine mantle and a sword. */
const KING_OF_SPADES: Court = {
  hairColor: 'grey',
  clothes: [
    ['robe', SHOULDERS],
    ['trim', 'M82 98L86 140L114 140L118 98Z'],
    ['linen', bothSides('M86 90Q60 93 49 110Q68 118 70 140L88 140Q90 112 86 90Z')],
    ['ermine', bothSides('M62 106L62 109M74 100L74 103M76 113L76 116M80 126L80 129')],
    ['beads', `${bothSides('M46 121Q59 125 61 138')}M100 120L100 136`],
  ],
  head: [
    CURLED_HAIR,
    ...FULL_FACE,
    [
      'hair',
      'M81 68Q76 98 100 116Q124 98 119 68Q116 80 108 83Q100 89 92 83Q84 80 81 68Z' +
        bothSides('M89 90Q90 99 95 105') +
        'M100 92L100 108',
    ],
    ['hair', bothSides('M100 76Q91 74 84 85Q95 86 100 79Z')],
    ['robe', 'M82 42C80 22 120 22 118 42Z'],
    ['gold', 'M79 44L72 24L84 34L88 22L95 33L100 19L105 33L112 22L116 34L128 24L121 44Z'],
    CROWN_BAND,
    BAND_JEWELS,
  ],
  emblem: [
    ['steel', 'M139 102L139 35L144 22L149 35L149 102ZM144 36L144 100'],
    ['gold', `M141 106L147 106L147 131L141 131ZM131 101Q144 104 157 101L157 107L131 107Z`],
    FIST,
  ],
};

/** A king with a round beard, an arched crown, a chain of office and a sceptre. */
const KING_OF_HEARTS: Court = {
  hairColor: 'auburn',
  clothes: [
    ['robe', SHOULDERS],
    ['trim', bothSides('M40 140L40 126Q42 114 56 106Q68 120 66 140Z')],
    ['braid', bothSides('M46 118Q56 126 55 139')],
    ['linen', 'M84 91Q66 94 58 104Q76 124 100 124Q124 124 142 104Q134 94 116 91Z'],
    ['ermine', `${bothSides('M71 102L71 105M84 110L84 113')}M100 115L100 118`],
    ['beads', 'M66 118Q100 143 134 118'],
  ],
  head: [
    CURLED_HAIR,
    ...TURNED_FACE,
    [
      'hair',
      'M80 69Q76 100 96 103Q122 100 120 62L115 62Q114 78 104 83Q95 89 88 83Q82 79 80 69Z' +
        'M88 90Q89 96 92 98M97 92L97 99M107 88Q107 94 104 97',
    ],
    ['hair', 'M94 76Q87 75 81 82Q90 84 94 79Q100 85 110 81Q102 74 94 76Z'],
    ['robe', 'M80 44C64 22 92 22 100 28C108 22 136 22 120 44Z'],
    ['beads', bothSides('M79 39C70 24 90 24 96 28')],
    ['gold', `M96 42L97 26L103 26L104 42Z${circle(100, 23, 4)}`],
    CROWN_BAND,
    BAND_JEWELS,
  ],
  emblem: [
    ['gold', 'M142 134L142 62L138 58L150 58L146 62L146 134Z'],
    ['gold', `M144 25L148 34L144 40L140 34Z${circle(144, 48, 9)}`],
    ['ruby', circle(144, 48, 4.5)],
    FIST,
  ],
};

/** A king in profile, with a pointed beard, a crown of battlements, a sash and an axe. */
const KING_OF_DIAMONDS: Court = {
  hairColor: 'fair',
  clothes: [
    ['robe', SHOULDERS],
    ['braid', 'M48 118Q60 124 62 139M58 109Q72 120 74 139'],
    ['trim', 'M72 99L90 95L136 140L108 140Z'],
    ['beads', 'M86 103L118 136'],
    ['linen', 'M112 90Q140 94 152 112Q134 116 126 126Q116 112 102 104Z'],
    ['ermine', 'M118 101L118 104M130 102L130 105M126 113L126 116'],
  ],
  head: [
    ...PROFILE,
    [
      'hair',
      'M102 48Q108 62 104 74C102 92 116 100 126 92C134 86 128 78 125 76Q127 60 121 48Z' +
        'M111 56Q115 68 112 80Q114 90 122 87M118 56Q121 68 119 78',
    ],
    [
      'hair',
      'M105 66Q102 80 92 84L83 84Q81 96 74 103Q102 104 110 78ZM88 90Q87 95 84 98M97 88Q96 93 92 97' +
        'M83 75.5Q92 74 98 83Q88 82 82 79Z',
    ],
    ['gold', 'M79 44L76 24L85 23L87 32L94 31L94 21L106 21L106 31L113 32L115 23L124 24L121 44Z'],
    ['trim', CROWN_BAND[1]],
    ['beads', 'M84 46.5Q100 43 118 46.5'],
  ],
  emblem: [
    ['steel', 'M144 40Q150 40 155 31Q161 47 155 64Q150 55 144 55L132 48Z'],
    ['gold', 'M142 134L142 33L144 23L146 33L146 134Z'],
    FIST,
  ],
};

/** A king with a forked beard, a crown of clover leaves, a panelled robe and an orb. */
const KING_OF_CLUBS: Court = {
  hairColor: 'black',
  isFlipped: true,
  clothes: [
    ['robe', SHOULDERS],
    ['gold', bothSides('M84 93L66 100Q76 118 74 140L86 140Z')],
    ['trim', 'M84 96L86 140L114 140L116 96Z'],
    ['ruby', gem(78, 108, 3) + gem(80, 124, 3) + gem(122, 108, 3) + gem(120, 124, 3)],
    ['braid', `M88 118L100 124L112 118M88 126L100 132L112 126`],
    ['beads', bothSides('M48 118Q62 122 64 138')],
  ],
  head: [
    CURLED_HAIR,
    ...TURNED_FACE,
    [
      'hair',
      'M80 69Q76 94 86 111Q94 107 96 99Q99 108 108 111Q122 92 120 62L115 62Q114 78 104 83Q95 89 88 83Q82 79 80 69Z' +
        'M94 76Q86 74 82 86Q90 83 94 79Q100 83 108 87Q104 74 94 76Z',
    ],
    ['trim', 'M82 42C80 24 120 24 118 42Z'],
    [
      'gold',
      bothSides('M79 44L77 36C68 36 71 28 75 30C73 22 84 22 82 29C88 27 89 35 83 36Q88 42 96 41Z') +
        'M93 42L98 33C89 35 90 25 96 27C93 17 107 17 104 27C110 25 111 35 102 33L107 42Z',
    ],
    CROWN_BAND,
    BAND_JEWELS,
  ],
  emblem: [
    [
      'gold',
      'M142 92L142 82L137 82L137 78L142 78L142 72L146 72L146 78L151 78L151 82L146 82L146 92Z',
    ],
    ['trim', circle(144, 101, 11.5)],
    ['braid', 'M134 100Q144 105 154 100M144 91L144 102'],
    FIST,
  ],
};

export const KINGS: Record<string, Court> = {
  s: KING_OF_SPADES,
  h: KING_OF_HEARTS,
  d: KING_OF_DIAMONDS,
  c: KING_OF_CLUBS,
};
