import { bothSides, circle, FIST, gem, SHOULDERS, type Court, type Layer } from './drawing.js';
import { FULL_FACE, PROFILE, TURNED_FACE } from './faces.js';

const BOBBED_HAIR: Layer = [
  'hair',
  'M80 46Q70 66 72 80Q74 90 88 86L112 86Q126 90 128 80Q130 66 120 46Z',
];
const SHIRT_COLLAR: Layer = ['linen', bothSides('M90 91L77 99L90 112L100 102Q93 98 90 91Z')];

/** A knight in profile, with a plumed helmet and a lance. */
const JACK_OF_SPADES: Court = {
  hairColor: 'brown',
  isFlipped: true,
  clothes: [
    ['robe', SHOULDERS],
    ['steel', bothSides('M40 130Q40 106 70 99Q76 114 66 128Q52 124 40 130ZM43 119Q56 112 71 117')],
    ['trim', 'M90 100L90 140L110 140L110 100Z'],
    ['braid', bothSides('M88 108L88 139')],
    ['beads', 'M100 119L100 136'],
    ['steel', 'M89 92L78 99Q100 124 122 99L112 91Z'],
  ],
  head: [
    ['trim', 'M98 32C98 14 132 16 133 40Q134 54 128 62Q126 40 110 34Z'],
    ...PROFILE,
    ['hair', 'M100 52Q104 62 102 70L110 70L112 52Z'],
    ['steel', 'M82 50C80 22 124 22 123 54Q122 76 129 88Q116 92 107 84L107 54Z'],
    ['gold', `M73 52L82 44Q98 44 110 50L108 57Q92 51 73 52Z${circle(111, 54, 4.5)}`],
  ],
  emblem: [
    ['trim', 'M146 44L159 47L153 54L159 62L146 64Z'],
    ['gold', 'M142 134L142 42L146 42L146 134Z'],
    ['steel', 'M144 20Q152 34 144 43Q136 34 144 20Z'],
    FIST,
  ],
};

/** A young servant with a feather in his cap, who holds up a lucky horseshoe. */
const JACK_OF_HEARTS: Court = {
  hairColor: 'fair',
  clothes: [
    ['robe', SHOULDERS],
    ['gold', bothSides('M72 99L82 140L92 140L84 96Z')],
    ['trim', `M83 97L91 140L109 140L117 97Z${bothSides('M40 126Q56 122 62 140L40 140Z')}`],
    ['beads', `M100 113L100 136${bothSides('M52 114Q66 120 70 137')}`],
  ],
  head: [
    BOBBED_HAIR,
    ...TURNED_FACE,
    SHIRT_COLLAR,
    ['hair', 'M108 48Q116 56 116 72Q118 82 124 80L122 48Z'],
    ['robe', 'M79 47C56 36 82 23 104 27C126 31 140 44 122 51Z'],
    [
      'linen',
      'M108 42Q110 19 142 20Q139 27 133 28L136 31Q130 37 123 36L124 39ZM112 39Q120 27 134 23',
    ],
    ['gold', 'M78 43Q100 38 123 46L123 54Q100 46 78 51Z'],
    ['ruby', circle(110, 46, 2.6)],
  ],
  emblem: [
    [
      'steel',
      'M133 80L141 80C134 96 138 105 144 105C150 105 154 96 147 80L155 80C162 100 156 113 144 113C132 113 126 100 133 80Z',
    ],
    ['line', 'M135 88L135 89M134 97L134 98M153 88L153 89M154 97L154 98'],
    FIST,
  ],
};

/** A herald with a tall hat and a ruff, who holds the trumpet that calls the runners. */
const JACK_OF_DIAMONDS: Court = {
  hairColor: 'black',
  clothes: [
    ['trim', SHOULDERS],
    ['robe', 'M66 101L70 140L130 140L134 101L114 95L86 95Z'],
    ['braid', bothSides('M66 103L70 139M46 119L64 116M43 130L65 127')],
    ['gold', gem(84, 123, 6) + gem(116, 123, 6) + gem(100, 118, 4)],
  ],
  head: [
    BOBBED_HAIR,
    ...FULL_FACE,
    [
      'linen',
      bothSides(
        'M100 94Q92 93 87 87Q76 88 78 96Q76 104 86 103Q88 111 95 107Q97 110 100 110ZM90 92L83 98M95 95L92 104',
      ),
    ],
    ['line', bothSides('M99 77Q93 79 89 75')],
    ['trim', 'M82 46L85 24Q100 18 115 24L118 46Z'],
    ['gold', 'M83 36Q100 32 117 36L118 45L82 45Z'],
    ['robe', 'M68 48Q100 34 132 48Q128 55 119 52Q100 47 81 52Q72 55 68 48Z'],
  ],
  emblem: [
    ['robe', 'M146 68L158 68L158 98L152 92L146 98Z'],
    ['gold', 'M142 134L142 58Q142 42 133 35L155 35Q146 42 146 58L146 134ZM133 35Q144 29 155 35'],
    FIST,
  ],
};

/** A jockey in hooped silks, with his cap and whip. */
const JACK_OF_CLUBS: Court = {
  hairColor: 'auburn',
  clothes: [
    ['robe', SHOULDERS],
    ['gold', 'M68 110L132 110L131 119L69 119ZM70 127L130 127L130 135L70 135Z'],
    ['trim', bothSides('M40 140L40 126Q42 108 66 101Q72 120 70 140Z')],
    ['beads', bothSides('M55 113L54 136')],
  ],
  head: [
    ['hair', 'M82 48L122 48Q128 66 121 78L110 78Z'],
    ...TURNED_FACE,
    SHIRT_COLLAR,
    ['hair', 'M110 50Q115 58 114 69L119 66L122 50Z'],
    ['robe', 'M79 48C77 19 125 19 123 54Q102 46 79 48Z'],
    ['gold', `M100 27Q90 34 90 47L106 48Q108 36 100 27Z${circle(100, 25, 2.6)}`],
    ['trim', 'M80 45Q68 47 61 55Q86 56 108 49Q94 44 80 45Z'],
  ],
  emblem: [
    ['trim', 'M144 54Q136 42 141 32L149 33Q152 44 146 54Z'],
    ['gold', 'M142 134L143.5 52L146.5 52L146.5 134Z'],
    FIST,
  ],
};

export const JACKS: Record<string, Court> = {
  s: JACK_OF_SPADES,
  h: JACK_OF_HEARTS,
  d: JACK_OF_DIAMONDS,
  c: JACK_OF_CLUBS,
};
