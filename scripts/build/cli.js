import { build } from 'esbuild';
import { fromRoot } from '../root.js';
import { readSourceTexts } from '../source-texts.js';

/**
 * Writes dist/cli.js, the command for translators. It is built apart from the elements, because it
 * is the only source that runs in Node and has Node's types.
 * @type {import('rollup').Plugin}
 */
export const cli = {
  name: 'cli',
  async writeBundle() {
    await build({
      entryPoints: [fromRoot('src/cli/main.ts')],
      outfile: fromRoot('dist/cli.js'),
      bundle: true,
      platform: 'node',
      format: 'esm',
      // jsonc-parser's main file is in a format that cannot be bundled.
      mainFields: ['module'],
      banner: { js: '/*! includes jsonc-parser, (c) Microsoft, MIT */' },
      // This is a string, because esbuild would list an array in the source map as a missing file.
      define: { SOURCE_TEXTS_JSON: JSON.stringify(JSON.stringify([...readSourceTexts()])) },
      minify: true,
      sourcemap: true,
    });
  },
};
