import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { asciiOnly } from './scripts/build/ascii-only.js';
import { editorFiles } from './scripts/build/editor-files.js';
import { internalProperties } from './scripts/build/internal-properties.js';
import { minify, shrink } from './scripts/build/minify.js';
import { minifyLiterals } from './scripts/build/minify-literals.js';
import { fromRoot } from './scripts/root.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const banner = `/*! hedge-elements ${version} | MIT | includes Lit, (c) Google LLC, BSD-3-Clause */`;
const tomlNotice = '/*! includes smol-toml, (c) Squirrel Chat et al., BSD-3-Clause */';

const languages = readdirSync('src/i18n/languages').map((file) => basename(file, '.ts'));
const tagEntries = readdirSync('src/components')
  .map((name) => `src/components/${name}/define.ts`)
  .filter(existsSync);

/**
 * Lit's Node build uses the real DOM where there is one, so one file serves a page and a server.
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

/** What a host, or another copy of the package on its page, can reach. No name in these is shortened. */
const OPEN_MODULES = [
  'src/index.ts',
  'src/entry-points/replay.ts',
  'src/context/context.ts',
  'src/context/speed-context.ts',
  'src/events/events.ts',
  'src/i18n/registry.ts',
  'src/settings/saved-settings.ts',
  // The tests of host pages seek through it.
  'src/timing/timeline.ts',
];

/** @type {import('typescript').Program} The source, as compiled for the modules. */
let program;

/** @type {import('rollup').RollupOptions} For npm: a file a module, with Lit left to the host. */
const modules = {
  input: [
    'src/index.ts',
    ...readdirSync('src/entry-points').map((file) => `src/entry-points/${file}`),
    ...tagEntries,
    ...languages.map((language) => `src/i18n/languages/${language}.ts`),
  ],
  external: /^(lit|@lit\/context|smol-toml)(\/|$)/,
  output: {
    dir: 'dist/lib',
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
      transformers(compiled) {
        program = compiled;
        return {};
      },
    }),
    { name: 'minify-literals', transform: minifyLiterals },
    editorFiles,
    {
      name: 'stylesheet',
      writeBundle: () => copyFileSync('src/theme/reserve.css', 'dist/hedge-elements.css'),
    },
    asciiOnly,
  ],
  // A circle of imports fails the build. Imports of types alone are gone by now.
  onLog: (level, log, report) => report(log.code === 'CIRCULAR_DEPENDENCY' ? 'error' : level, log),
};

/** @type {import('rollup').RollupOptions} The whole game in one file, made from the modules. */
const gameModule = {
  input: 'dist/lib/index.js',
  output: { file: 'dist/hedge-elements.js' },
  plugins: [
    {
      name: 'decorate',
      resolveId: (id) => (id.endsWith('/tslib.js') ? fromRoot('scripts/build/decorate.js') : null),
    },
    {
      // The game and its tags talk in shortened names here, so no other build may join in.
      name: 'own-game-context',
      transform: (code) => code.replace(/'hedge-elements\.game\.\d+/, `$&-${version}`),
    },
    bundleLit,
    shrink(banner, () => internalProperties(program, OPEN_MODULES)),
    asciiOnly,
  ],
};

/** @type {import('rollup').RollupOptions} The same code as a classic script. */
const gameScript = {
  input: 'dist/hedge-elements.js',
  treeshake: false,
  output: { file: 'dist/hedge-elements.iife.js', format: 'iife', name: 'HedgeElements' },
  plugins: [minify(banner, { mangle: false }), asciiOnly],
};

/** @type {import('rollup').RollupOptions} The replay in one file, so that it costs the game nothing. */
const replayFiles = {
  input: 'dist/lib/entry-points/replay.js',
  output: [
    { file: 'dist/hedge-replay.js' },
    { file: 'dist/hedge-replay.iife.js', format: 'iife', name: 'HedgeReplay' },
  ],
  plugins: [bundleLit, minify(`${banner}\n${tomlNotice}`), asciiOnly],
  // smol-toml's own modules import each other. Ours were checked above.
  onLog(level, log, report) {
    if (log.code !== 'CIRCULAR_DEPENDENCY') report(level, log);
  },
};

/** @type {import('rollup').RollupOptions[]} With no import or export, each loads by either kind of script tag. */
const languageFiles = languages.map((language) => ({
  input: `dist/lib/i18n/languages/${language}.js`,
  output: { file: `dist/lang/${language}.js`, format: 'iife' },
  plugins: [minify(), asciiOnly],
}));

export default [modules, gameModule, gameScript, replayFiles, ...languageFiles];
