import { generate, parse, walk } from 'css-tree';

/**
 * Lists a sheet's declarations as text, with the conditions of the `@supports` blocks around each.
 * @param {string} sheet
 */
function declarationsOf(sheet) {
  /** @type {{ property: string, value: string, supports: string }[]} */
  const found = [];
  /** @type {string[]} */
  const conditions = [];
  walk(parse(sheet), {
    enter(/** @type {import('css-tree').CssNode} */ node) {
      if (node.type === 'Atrule') conditions.push(node.prelude ? generate(node.prelude) : '');
      if (node.type !== 'Declaration') return;
      const { property, value } = node;
      found.push({ property, value: generate(value), supports: conditions.join(' ') });
    },
    leave(/** @type {import('css-tree').CssNode} */ node) {
      if (node.type === 'Atrule') conditions.pop();
    },
  });
  return found;
}

/**
 * Finds CSS that Safari parses, so that no table of features warns of it, but then gets wrong:
 *
 * - Safari 16.4 and 16.5 crash when the `color` property mixes `currentColor` (WebKit bug 256171).
 *   They never enter a block that needs `light-dark()`.
 * - Safari 26.5 miscalculates `atan2()` of a container unit. Pass the length through a variable that
 *   is registered as a `<length>`, so that `atan2()` gets pixels.
 *
 * @param {string} sheet
 * @returns {string[]} Each such declaration.
 */
export function safariBugsIn(sheet) {
  const declarations = declarationsOf(sheet);
  const mixesCurrentColor = (/** @type {string} */ value) =>
    /color-mix\(.*currentcolor/is.test(value);
  const mixingVariables = declarations
    .filter(({ property, value }) => property.startsWith('--') && mixesCurrentColor(value))
    .map(({ property }) => new RegExp(`var\\(${property}[,)]`));

  return declarations
    .filter(({ property, value, supports }) => {
      if (/atan2\([^;]*\dcq/.test(value)) return true;
      if (property !== 'color' || /(?<!not ?)\(color: ?light-dark/.test(supports)) return false;
      return mixesCurrentColor(value) || mixingVariables.some((variable) => variable.test(value));
    })
    .map(({ property, value }) => `${property}: ${value}`);
}
