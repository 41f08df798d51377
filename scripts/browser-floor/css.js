import { parse, walk } from 'css-tree';
import { BROWSERS, browsersWithout, compatData, describeGap, featureAt } from './floor.js';

/** @typedef {import('css-tree').CssNode} CssNode */

/** These features are refinements. The game is still playable in a browser that ignores them. */
const HARMLESS_WHEN_IGNORED =
  /^css\.(properties|at-rules\.media)\.(scripting|cursor|font-size-adjust|forced-color-adjust|-webkit-tap-highlight-color|text-wrap|scrollbar-\w+)\b/;

/** Maps each CSS function's name to its MDN feature. MDN nests them under their types, at any depth. */
const FUNCTIONS = new Map();
for (const queue = [['css.types', compatData.css.types]]; queue.length;) {
  const [path, data] = /** @type {[string, object]} */ (queue.shift());
  for (const [name, child] of Object.entries(data).filter(([key]) => key !== '__compat')) {
    if (!FUNCTIONS.has(name)) FUNCTIONS.set(name, `${path}.${name}`);
    queue.push([`${path}.${name}`, child]);
  }
}

/**
 * @param {CssNode} node
 * @param {import('css-tree').WalkContext} context
 * @returns {string[]} The MDN features that this node may be using.
 */
function featuresOf(node, { declaration, rule, atrule }) {
  switch (node.type) {
    case 'Declaration':
      return [`css.properties.${node.property}`];
    case 'Identifier':
      // MDN lists no prefixes for keywords, so a prefixed property's keywords would look unsupported.
      return declaration && declaration.property !== 'print-color-adjust'
        ? [`css.properties.${declaration.property}.${node.name}`]
        : [];
    case 'Function': {
      const feature = FUNCTIONS.get(node.name);
      const { first } = node.children;
      const isRelative = first?.type === 'Identifier' && first.name === 'from';
      return feature ? [isRelative ? `${feature}.relative_syntax` : feature] : [];
    }
    case 'Dimension':
      return [`css.types.length.${node.unit}`];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      // A selector with a vendor prefix only has to work in that vendor's browser.
      return node.name.startsWith('-') ? [] : [`css.selectors.${node.name}`];
    case 'NestingSelector':
      return ['css.selectors.nesting'];
    case 'Rule':
    case 'Raw':
      // The parser leaves a nested rule that has no `&` as raw text.
      return rule && (node.type === 'Rule' || node.value.includes('{'))
        ? ['css.selectors.nesting']
        : [];
    case 'Atrule':
      return [`css.at-rules.${node.name}`, ...(rule ? ['css.selectors.nesting'] : [])];
    case 'Feature':
      return [`css.at-rules.${atrule?.name}.${node.name}`];
    case 'FeatureFunction':
    case 'GeneralEnclosed':
      return Object.values(node).includes('style')
        ? ['css.at-rules.container.style_queries_for_custom_properties']
        : [];
    default:
      return [];
  }
}

/**
 * Checks a style sheet against the oldest supported browsers. CSS inside `@supports` is checked only
 * for the browsers that pass the condition. A newer property is allowed if the same rule has its
 * `-webkit-` version, or if the sheet has a fallback under `@supports not (property: 1px)`.
 * @param {string} sheet
 * @returns {string[]} One line for each feature that one of those browsers lacks.
 */
export function cssBeyondFloor(sheet) {
  const gaps = new Set();
  const withFallback = [...sheet.matchAll(/@supports not ?\(([\w-]+): ?[\d.]+\w*\)/g)].map(
    ([, property]) => `css.properties.${property}`,
  );
  /** A stack with one entry for each open `@supports` block: the browsers that enter it. */
  const reached = [BROWSERS];

  /** @type {(this: import('css-tree').WalkContext, node: CssNode) => void} */
  function enter(node) {
    if (node.type === 'Atrule' && node.name === 'supports') reached.push(reached.at(-1) ?? []);
    const twin = `-webkit-${this.declaration?.property ?? Reflect.get(node, 'property')}`;
    const hasTwin = this.block?.children.some((other) => Reflect.get(other, 'property') === twin);
    const isCondition = this.atrulePrelude && this.atrule?.name === 'supports';
    // Under `not` or `or`, a browser can lack a feature and still enter the block.
    const isRequired = !this.atrulePrelude?.children.some(hasNotOrOr);

    for (const feature of featuresOf(node, this).filter(featureAt)) {
      const without = browsersWithout(feature, hasTwin ? '-webkit-' : undefined);
      const present = reached.at(-1) ?? [];
      const lacking = present.filter((browser) => without.includes(browser));
      if (isCondition) {
        if (isRequired)
          reached.splice(
            -1,
            1,
            present.filter((one) => !lacking.includes(one)),
          );
      } else if (
        lacking.length &&
        !withFallback.includes(feature) &&
        !HARMLESS_WHEN_IGNORED.test(feature)
      ) {
        gaps.add(describeGap(feature, lacking));
      }
    }
  }

  walk(parse(sheet, { parseCustomProperty: true }), {
    enter,
    leave: (/** @type {CssNode} */ node) => {
      if (node.type === 'Atrule' && node.name === 'supports') reached.pop();
    },
  });
  return [...gaps];
}

/** @param {CssNode} condition */
const hasNotOrOr = (condition) =>
  condition.type === 'Condition' &&
  condition.children.some((part) => part.type === 'Identifier' && part.name !== 'and');
