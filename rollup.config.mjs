import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { asciiOnly } from './scripts/build/ascii-only.js';
import { cli } from './scripts/build/cli.js';
import { editorFiles } from './scripts/build/editor-files.js';
import { minify } from './scripts/build/minify.js';
import { minifyLiterals } from './scripts/build/minify-literals.js';
import { SKINS, staticFiles } from './scripts/build/static-files.js';
import { LANGUAGES } from './scripts/languages.js';
import { fromRoot } from './scripts/root.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const banner = `/*! hedge-elements ${version} | MIT | includes Lit, (c) Google LLC, BSD-3-Clause */`;
const hashesNotice = '/*! includes @noble/hashes, (c) Paul Miller, MIT */';
const tomlNotice = '/*! includes smol-toml, (c) Squirrel Chat et al., BSD-3-Clause */';
/**
 * This asks Chromium to compile every function on a background thread while the file loads. Without
 * it, the main thread compiles each function at its first call. It must be the file's first line.
 */
const compileHint = '//# allFunctionsCalledOnLoad';

const tagEntries = readdirSync('src/components')
  .map((name) => `src/components/${name}/define.ts`)
  .filter(existsSync);

/**
 * Bundles Lit's Node build. It uses the real DOM where there is one, so the same file loads in a
 * browser and on a server.
 * @type {import('rollup').Plugin[]}
 */
const bundleLit = [
  {
    name: 'dom-shim',
    resolveId: (id) =>
      id === '@lit-labs/ssr-dom-shim' ? fromRoot('scripts/build/dom-shim.js') : null,
  },
  nodeResolve({ exportConditions: ['node', 'production'] }),
];

/**
 * Rollup ignores the source maps of its input files. This plugin reads them, so that the map of a
 * bundle leads to the TypeScript and not to dist/lib.
 * @type {import('rollup').Plugin}
 */
const inputSourceMaps = {
  name: 'input-source-maps',
  load: (id) =>
    existsSync(`${id}.map`)
      ? { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') }
      : null,
};

/**
 * The npm entry points: one output file for each source file, with Lit left as an import.
 * All the bundles below are made from these files, so TypeScript runs only once.
 * @type {import('rollup').RollupOptions}
 */
const modules = {
  input: [
    'src/index.ts',
    ...readdirSync('src/entry-points').map((file) => `src/entry-points/${file}`),
    'src/embed/embed.ts',
    'src/theme/tokens-stylesheet.ts',
    ...tagEntries,
    ...LANGUAGES.map((language) => `src/i18n/languages/${language}.ts`),
  ],
  external: /^(lit|@lit\/context|smol-toml|@noble\/hashes)(\/|$)/,
  output: {
    dir: 'dist/lib',
    sourcemap: true,
    preserveModules: true,
    preserveModulesRoot: 'src',
    // npm leaves any folder named node_modules out of a package.
    entryFileNames: ({ name }) => (name.includes('tslib') ? 'tslib.js' : '[name].js'),
  },
  plugins: [
    { name: 'clean', buildStart: () => rmSync('dist/lib', { recursive: true, force: true }) },
    typescript({
      module: 'nodenext',
      noEmit: false,
      declaration: true,
      outDir: 'dist/lib',
      inlineSources: true,
      // Without this, the paths in the maps are relative to outDir, and Rollup misreads them.
      sourceRoot: fromRoot('src'),
    }),
    { name: 'minify-literals', transform: minifyLiterals },
    editorFiles,
    cli,
    staticFiles,
    asciiOnly,
  ],
  // A circular import fails the build. Type-only imports do not count: TypeScript has removed them.
  onLog: (level, log, report) => report(log.code === 'CIRCULAR_DEPENDENCY' ? 'error' : level, log),
};

/**
 * One entry point and its dependencies in a single file, as a module and as a classic script.
 * @param {{ input: string, file: string, global: string, comments: string[] }} options
 * @returns {import('rollup').RollupOptions}
 */
const singleFile = ({ input, file, global, comments }) => ({
  input,
  output: [
    { file: `dist/${file}.js`, sourcemap: true },
    { file: `dist/${file}.iife.js`, sourcemap: true, format: 'iife', name: global },
  ],
  plugins: [inputSourceMaps, bundleLit, minify(...comments), asciiOnly],
  // smol-toml has circular imports of its own. Ours were checked when the modules were built.
  onLog(level, log, report) {
    if (log.code !== 'CIRCULAR_DEPENDENCY') report(level, log);
  },
});

const game = singleFile({
  input: 'dist/lib/index.js',
  file: 'hedge-elements',
  global: 'HedgeElements',
  comments: [compileHint, banner, hashesNotice],
});

const replay = singleFile({
  input: 'dist/lib/entry-points/replay.js',
  file: 'hedge-replay',
  global: 'HedgeReplay',
  comments: [banner, tomlNotice],
});

/**
 * A language file has no import or export, so it loads as a module or as a classic script.
 * @type {import('rollup').RollupOptions[]}
 */
const languageFiles = LANGUAGES.map((language) => ({
  input: `dist/lib/i18n/languages/${language}.js`,
  output: { file: `dist/lang/${language}.js`, sourcemap: true, format: 'iife' },
  plugins: [inputSourceMaps, minify(), asciiOnly],
}));

/**
 * The script of the iframe page. It imports the single files when it runs, so it stays small.
 * @type {import('rollup').RollupOptions}
 */
const embed = {
  input: 'dist/lib/embed/embed.js',
  output: {
    file: 'dist/embed.js',
    sourcemap: true,
    intro: `const LANGUAGES = ${JSON.stringify(LANGUAGES)}, SKINS = ${JSON.stringify(SKINS)};`,
  },
  plugins: [inputSourceMaps, minify(), asciiOnly],
};

export default [modules, game, replay, embed, ...languageFiles];
