import { minifySync } from 'oxc-minify';

/**
 * Minifies each output file with Oxc.
 * @param {...string} comments The comments to put at the top of the file, one to a line.
 * @returns {import('rollup').Plugin}
 */
export const minify = (...comments) => ({
  name: 'minify',
  renderChunk(source, { fileName }, { format }) {
    const { code, map, errors } = minifySync(fileName, source, {
      module: format === 'es',
      compress: { target: ['safari16.4', 'chrome111', 'firefox115'] },
      sourcemap: true,
    });
    if (errors[0]) throw new Error(errors[0].codeframe ?? errors[0].message);
    return {
      code: [...comments, code].join('\n'),
      // In a source map, a semicolon skips one line of the output.
      map: map && { ...map, mappings: ';'.repeat(comments.length) + map.mappings },
    };
  },
});
