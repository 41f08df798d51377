import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/**
 * Each folder of `src`, and the folders that it may import. Imports are transitive: `game` may
 * import `poker`, so it may also import `input`.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  errors: [],
  data: [],
  subscriptions: [],
  browser: [],
  theme: ['timing'],
  input: ['errors', 'data'],
  poker: ['input'],
  game: ['poker'],
  history: ['game'],
  store: ['game', 'subscriptions'],
  timing: ['input', 'browser'],
  settings: ['timing', 'subscriptions'],
  sound: ['browser', 'data'],
  i18n: ['store', 'browser'],
  cli: ['i18n'],
  templates: ['game'],
  events: ['store', 'settings', 'sound'],
  context: ['events'],
  controllers: ['context'],
  element: ['controllers', 'i18n', 'templates', 'theme'],
  race: ['controllers', 'i18n', 'templates', 'theme'],
  components: ['element', 'race', 'history'],
  embed: ['events', 'i18n', 'theme'],
  'entry-points': ['components'],
};
const FREE_OF_THE_DOM = ['errors', 'data', 'subscriptions', 'input', 'poker', 'game', 'store'];

/** @type {(folder: string) => string[]} */
const allowedImports = (folder) => [
  ...new Set(MAY_IMPORT[folder]?.flatMap((other) => [other, ...allowedImports(other)])),
];

/** @type {import('eslint').Linter.Config[]} */
const importDirection = Object.keys(MAY_IMPORT).map((folder) => {
  const allowed = allowedImports(folder);
  const banned = Object.keys(MAY_IMPORT).filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const patterns = [
    {
      regex: `^(\\.\\./)+((${banned.join('|')})/|index\\.js)`,
      message: `src/${folder} may import ${allowed.join(', ') || 'no other folder'}.`,
    },
  ];
  if (FREE_OF_THE_DOM.includes(folder)) {
    const message = `src/${folder} imports no package but @noble/hashes.`;
    patterns.push({ regex: '^(?!\\.|@noble/hashes/)', message });
  }
  return {
    files: [`src/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
});

/** @type {(files: string, regex: string, message: string) => import('eslint').Linter.Config} */
const forbidImports = (files, regex, message) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const STARTS_AN_ANIMATION = {
  selector:
    'CallExpression[callee.property.name="animate"], NewExpression[callee.name="Animation"]',
  message: 'Only the timeline starts animations.',
};
const NEVER_IN_SOURCE = [
  {
    selector: 'Identifier[name=/^(requestAnimationFrame|setInterval)$/]',
    message: 'No script runs per frame or polls (GU-7). Pass a plan to the timeline instead.',
  },
  {
    selector: 'Identifier[name=/^(innerHTML|unsafeHTML|unsafeSVG|styleMap)$/]',
    message: 'A strict content security policy blocks this (GU-3).',
  },
  {
    selector:
      'MemberExpression[object.name="Array"][property.name="from"], CallExpression[callee.property.name="entries"][arguments.length=0]',
    message: 'Old libraries such as Prototype replace this (GU-14). Spread it, or use forEach.',
  },
  {
    selector: 'SpreadElement MemberExpression[property.name="adoptedStyleSheets"]',
    message: 'In Safari 16 this copy can come out empty (GU-11).',
  },
  {
    selector: 'Identifier[name="structuredClone"]',
    message: 'jsdom and happy-dom may lack this (GU-13).',
  },
];

export default defineConfig(
  globalIgnores(['examples/*/{.next,.svelte-kit}/', '**/next-env.d.ts']),
  globalIgnores(['**/dist/', 'storybook-static/', 'examples/html/*.iife.js']),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts', 'stories/**/*.ts'],
    extends: [lit['flat/recommended'], wc['flat/recommended']],
  },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-lines': ['error', 300],
      'no-restricted-syntax': ['error', STARTS_AN_ANIMATION, ...NEVER_IN_SOURCE],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // `async` also turns a throw into a rejection, which a dealer's callers rely on.
      '@typescript-eslint/require-await': 'off',
      // Lit calls a template's listeners with the host as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    files: ['src/timing/{timeline,sequence}.ts', 'src/context/animate-in-step.ts'],
    rules: { 'no-restricted-syntax': ['error', ...NEVER_IN_SOURCE] },
  },
  // A list of texts has one job, however long it is.
  { files: ['src/i18n/{english*,languages/*}.ts'], rules: { 'max-lines': 'off' } },
  importDirection,
  forbidImports('test/**', '/bench/', 'Move what the tests need from bench to test/harness.'),
  forbidImports('bench/**', '/test/(?!harness/)', 'Of test, bench may import only test/harness.'),
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    rules: {
      // Chai's assertions are getters, and tests pass wrong types on purpose.
      '@typescript-eslint/no-unused-expressions': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
    },
  },
);
