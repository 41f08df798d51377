import { bothSides, circle, type Layer } from './drawing.js';

/* The twelve figures share three views of a face. Hair and headwear are drawn over them. */

const NECK = 'M91 82L90 98Q100 108 110 98L109 82Z';

export const FULL_FACE: readonly Layer[] = [
  ['skin', NECK],
  ['skin', 'M81 46L81 68C81 81 91 91 100 91C109 91 119 81 119 68L119 46Z'],
  ['blush', circle(88, 73, 4) + circle(112, 73, 4)],
  ['linen', bothSides('M85 64Q90 59 96 64Q90 67.5 85 64Z')],
  ['pupils', bothSides('M90.6 63.2L90.6 63.6')],
  ['line', `${bothSides('M84 58Q90 54 96 57.5')}M98.5 63L96.5 73Q100 76 103.5 73`],
  ['lips', 'M94 80.5Q97 78 100 79.3Q103 78 106 80.5Q100 86 94 80.5Z'],
];

export const TURNED_FACE: readonly Layer[] = [
  ['skin', NECK],
  ['skin', 'M82 46Q79 58 80 68C81 81 87 91 96 91C108 91 119 81 119 68L119 46Z'],
  ['blush', circle(107, 73, 4.5)],
  ['linen', 'M83 64Q87 59.5 91 64Q87 67 83 64ZM99 64Q104 59 111 64Q104 67.5 99 64Z'],
  ['pupils', 'M86.2 63.3L86.2 63.7M103.2 63.2L103.2 63.6'],
  ['line', 'M82 57.5Q91 53 93.5 61L89.5 73Q93 76 97.5 73.5M98.5 57.5Q105 53.5 112 58'],
  ['lips', 'M89.5 80.5Q92 78 95 79.3Q98 78 102 80Q95 86 89.5 80.5Z'],
];

export const PROFILE: readonly Layer[] = [
  ['skin', 'M95 82L91 98Q101 108 112 98L111 74Z'],
  [
    'skin',
    'M86 46Q83 53 83 59L84 62L77.5 72Q78 75 83 75.5L82.5 79L84 81L83.5 83Q82 91 91 90.5Q104 89 112 78L118 46Z',
  ],
  ['blush', circle(95, 74, 4.5)],
  ['linen', 'M88 61Q93 60 98 64.5Q93 67 88.5 66Z'],
  ['pupils', 'M90.4 63.2L90.4 63.8'],
  ['line', 'M86 57Q93 53.5 100 58.5M83 75.5Q87 75.5 86.5 72'],
  ['lips', 'M82.5 78.5L90 80.5L83.5 83.5L84 81Z'],
];
