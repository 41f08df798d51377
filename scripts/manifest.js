// Writes the manifest and the API reference. With --check, fails if either is out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { tsImport } from 'tsx/esm/api';
import { analyze } from './manifest/analyze.js';
import { apiReference } from './manifest/api-reference.js';
import { MODULES } from './manifest/exports-reference.js';
import { TypeReader } from './manifest/type-reader.js';
import { fromRoot } from './root.js';

const types = new TypeReader([...Object.values(MODULES), fromRoot('src/entry-points/replay.ts')]);
const manifest = analyze(types);
const { english: gameWords } = await tsImport('../src/i18n/english.ts', import.meta.url);
const { replayWords } = await tsImport('../src/i18n/english-replay.ts', import.meta.url);
const english = { ...gameWords, ...replayWords };
const style = await resolveConfig(fromRoot('docs/api.md'));
const files = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  'docs/api.md': await format(apiReference(manifest, types, english), {
    ...style,
    parser: 'markdown',
  }),
};

for (const [name, text] of Object.entries(files)) {
  const path = fromRoot(name);
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${name} is out of date. Run \`npm run manifest\` and commit it.`);
    process.exitCode = 1;
  }
}
