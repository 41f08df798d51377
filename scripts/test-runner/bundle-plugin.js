import { build } from 'esbuild';
import { LANGUAGES } from '../languages.js';
import { fromRoot } from '../root.js';

/** @param {string} path The URL path of a test file. */
async function bundle(path) {
  const { outputFiles } = await build({
    entryPoints: [fromRoot(path)],
    outfile: fromRoot(`${path}.js`),
    tsconfig: fromRoot('tsconfig.json'),
    bundle: true,
    format: 'esm',
    conditions: ['production'],
    // The test runner serves the web socket itself. axe-core is large, and few tests need it.
    external: ['/__web-dev-server__web-socket.js', 'axe-core/axe.min.js'],
    define: {
      // Without this, axe's loader thinks that the page was built with webpack.
      require: 'undefined',
      SHIPPED_LANGUAGES: JSON.stringify(LANGUAGES),
    },
    sourcemap: true,
    sourcesContent: false,
    write: false,
  });
  const [map, code] = outputFiles.map((file) => file.text);
  return { code, map };
}

/**
 * Serves each test file as one bundle. This saves about 200 requests for each test page.
 * @returns {NonNullable<import('@web/test-runner').TestRunnerConfig['plugins']>[0]}
 */
export function bundleTests() {
  /** @type {Map<string, ReturnType<typeof bundle>>} */
  const bundles = new Map();
  return {
    name: 'bundle-tests',
    async serve({ path }) {
      const [, test, map] = /^(\/test\/.*\.test\.ts)(\.js\.map)?$/.exec(path) ?? [];
      if (!test) return undefined;
      if (!bundles.has(test)) bundles.set(test, bundle(test));
      const files = await bundles.get(test);
      return { body: (map ? files?.map : files?.code) ?? '', type: map ? 'json' : 'js' };
    },
  };
}
