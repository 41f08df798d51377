import MagicString from 'magic-string';

/**
 * Escapes every character outside ASCII, so that a script works on a page in any character set.
 * The minifier's own option is not enough, because it skips tagged templates, which hold our markup.
 * @type {import('rollup').Plugin}
 */
export const asciiOnly = {
  name: 'ascii-only',
  renderChunk: {
    order: 'post',
    handler(code) {
      const edited = new MagicString(code).replaceAll(
        /[\u0080-\uffff]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
      );
      if (!edited.hasChanged()) return null;
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  },
};
