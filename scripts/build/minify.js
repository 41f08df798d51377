import { minifySync as swc } from '@swc/core';
import { minifySync as oxc } from 'oxc-minify';
import { groupAlike } from './group-alike.js';
import { matchNames } from './match-names.js';
import { shortenCssVariables } from './shorten-css-variables.js';

/**
 * @param {string} code
 * @param {import('oxc-minify').MinifyOptions} options
 */
function minifyWithOxc(code, options) {
  const { code: minified, errors } = oxc('bundle.js', code, {
    compress: { target: ['safari16.4', 'chrome111', 'firefox115'] },
    ...options,
  });
  if (errors[0]) throw new Error(errors[0].codeframe ?? errors[0].message);
  return minified;
}

/**
 * @param {string} [notice] A comment to put first.
 * @param {import('oxc-minify').MinifyOptions} [options]
 * @returns {import('rollup').Plugin}
 */
export const minify = (notice, options) => ({
  name: 'minify',
  renderChunk(code, _chunk, { format }) {
    const minified = minifyWithOxc(code, { module: format === 'es', ...options });
    return notice ? `${notice}\n${minified}` : minified;
  },
});

/**
 * Makes a module about a tenth smaller, once gzipped, than `minify` does.
 * @param {string} notice
 * @param {() => string[]} internalProperties
 * @returns {import('rollup').Plugin}
 */
export const shrink = (notice, internalProperties) => ({
  name: 'shrink',
  renderChunk(code, { modules }) {
    const compressed = swc(code, {
      module: true,
      ecma: 2022,
      compress: { keep_fargs: false },
    }).code;
    // The types say nothing of the names that a library uses inside.
    const reserved = Object.entries(modules)
      .filter(([id]) => id.includes('node_modules'))
      .flatMap(([, library]) => library.code?.match(/[\w$]+/g) ?? []);
    const include = new RegExp(`^(${internalProperties().join('|')})$`);
    const renamed = minifyWithOxc(compressed, { module: true, mangleProps: { include, reserved } });
    const grouped = groupAlike(shortenCssVariables(renamed));
    return `${notice}\n${matchNames(minifyWithOxc(grouped, { module: true }))}`;
  },
});
