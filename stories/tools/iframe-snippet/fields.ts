import { extractArgTypes } from '../../../.storybook/manifest.js';
import { SKINS } from '../skins.js';

/** One option of the iframe page. It is a text box, unless it has choices or is a flag. */
export interface Field {
  readonly name: string;
  readonly help?: string;
  readonly example?: string;
  readonly choices?: readonly string[];
  readonly isFlag?: boolean;
}

const LANGUAGES = Object.keys(import.meta.glob('../../../src/i18n/languages/*.ts')).map((path) =>
  path.replace(/.*\/|\.ts$/g, ''),
);

export const LOOK_FIELDS: readonly Field[] = [
  { name: 'lang', choices: LANGUAGES },
  { name: 'skin', choices: Object.keys(SKINS) },
  { name: 'color-scheme', choices: ['light', 'dark', 'auto'] },
  { name: 'color-accent', example: '#5b2a86' },
  { name: 'color-felt', example: '#4d2a70' },
  { name: 'color-rail', example: '#1d1030' },
  { name: 'font', example: 'Georgia, serif' },
  { name: 'radius', example: '4px' },
];

/** The page already sets `fit`, and only a script can supply a dealer object. */
const LEFT_OUT = ['fit', 'dealer'];

/** The game's attributes come from the manifest, so a new attribute appears here by itself. */
export const GAME_FIELDS: readonly Field[] = Object.entries(extractArgTypes('hedge-game'))
  .filter(([name, { table }]) => table?.category === 'attributes' && !LEFT_OUT.includes(name))
  .map(([name, { description, options, table }]) => ({
    name,
    help: description?.replaceAll('`', ''),
    choices: options,
    isFlag: table?.type?.summary === 'boolean',
  }));
