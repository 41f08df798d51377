import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { transformSync } from 'esbuild';
import { editorFiles } from './scripts/build/editor-files.js';
import { minifyLiterals } from './scripts/build/minify-literals.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const banner = `/*! hedge-elements ${version} | MIT | includes Lit, © Google LLC, BSD-3-Clause */`;

const languages = readdirSync('src/i18n/languages').map((file) => basename(file, '.ts'));
const tagEntries = readdirSync('src/components')
  .map((name) => `src/components/${name}/define.ts`)
  .filter(existsSync);

/**
 * Lit's browser build reads two DOM globals as it loads. These stand-ins, seen by that module
 * alone, let the single files import in plain Node.
 * @type {Record<string, string>}
 */
const NODE_STAND_INS = {
  'reactive-element.js': 'const { HTMLElement = Object } = globalThis;',
  'lit-html.js': 'const { document = { createTreeWalker() {} } } = globalThis;',
};

/** @type {import('rollup').Plugin} */
const litInNode = {
  name: 'lit-in-node',
  transform: (code, id) => (NODE_STAND_INS[basename(id)] ?? '') + code,
};

/**
 * Gives every class the same few private names, which gzip likes. Terser alone makes each unique.
 * @type {import('rollup').Plugin}
 */
const reusePrivateNames = {
  name: 'reuse-private-names',
  renderChunk: (code) => transformSync(code, { minifyIdentifiers: true, charset: 'utf8' }).code,
};

/** @param {string} [preamble] */
const minify = (preamble) =>
  terser({
    ecma: 2020,
    compress: { passes: 3, keep_fargs: false },
    format: { comments: false, preamble },
  });

/** @type {import('rollup').RollupOptions} For npm: a file a module, with Lit left to the host. */
const modules = {
  input: [
    ...['.', 'poker', 'game', 'timing'].map((folder) => `src/${folder}/index.ts`),
    ...tagEntries,
    ...languages.map((language) => `src/i18n/languages/${language}.ts`),
  ],
  external: /^(lit|@lit\/context)(\/|$)/,
  output: {
    dir: 'dist/lib',
    preserveModules: true,
    preserveModulesRoot: 'src',
    // npm leaves any folder named node_modules out of a package.
    entryFileNames: ({ name }) => (name.includes('tslib') ? 'tslib.js' : '[name].js'),
  },
  plugins: [
    { name: 'clean', buildStart: () => rmSync('dist/lib', { recursive: true, force: true }) },
    typescript({ module: 'nodenext', noEmit: false, declaration: true, outDir: 'dist/lib' }),
    { name: 'minify-literals', transform: minifyLiterals },
    editorFiles,
  ],
};

/** @type {import('rollup').RollupOptions} The whole product in one file, made from the modules. */
const singleFiles = {
  input: 'dist/lib/index.js',
  output: [
    { file: 'dist/hedge-elements.js' },
    { file: 'dist/hedge-elements.iife.js', format: 'iife', name: 'HedgeElements' },
  ],
  plugins: [
    nodeResolve({ exportConditions: ['browser', 'production'] }),
    litInNode,
    reusePrivateNames,
    minify(banner),
  ],
};

/** @type {import('rollup').RollupOptions[]} With no import or export, each loads by either kind of script tag. */
const languageFiles = languages.map((language) => ({
  input: `dist/lib/i18n/languages/${language}.js`,
  output: { file: `dist/lang/${language}.js`, format: 'iife' },
  plugins: [minify()],
}));

export default [modules, singleFiles, ...languageFiles];
