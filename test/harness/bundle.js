import { buildSync } from 'esbuild';
import { fromRoot } from '../../scripts/root.js';

/**
 * Bundles and minifies imports of the built package, as a host's bundler would.
 * @param {...string} entries Entry points without the package name, such as `card.js`.
 */
export function bundle(...entries) {
  const contents = entries.map((entry) => `import 'hedge-elements/${entry}';`).join('');
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: fromRoot() },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}
