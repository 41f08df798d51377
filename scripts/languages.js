import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fromRoot } from './root.js';

/** The tag of each shipped translation, such as `de` or `zh-Hans`. English has no file. */
export const LANGUAGES = readdirSync(fromRoot('src/i18n/languages'))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));
