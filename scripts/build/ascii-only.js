/**
 * Escapes every character outside ASCII, so that a script reads the same in any character set.
 * A minifier must leave tagged templates alone, and those hold our markup.
 * @type {import('rollup').Plugin}
 */
export const asciiOnly = {
  name: 'ascii-only',
  renderChunk: {
    order: 'post',
    handler: (code) =>
      code.replace(
        /[\u0080-\uffff]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
      ),
  },
};
